//! Solves a triangular system: `cargo run --example solve`.

#![forbid(unsafe_code)]

use ferroblas::owned::{Diagonal, Layout, Matrix, Queue, Side, Triangle, trsm};

fn main() -> ferroblas::Result<()> {
    let queue = Queue::open()?;
    let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
    let mut b = Matrix::from_rows(&queue, &[[2.0], [9.0]])?;

    trsm(Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut b)?;

    let x = b.to_vec(Layout::ColumnMajor)?;
    println!("x = {} {}", x[0], x[1]);
    Ok(())
}
