//! Operands of more than 2^32 elements, or as near as one buffer allows. `make test-huge` runs this.
//!
//! Each is a constant but for a few marked entries, so the exact result is known, and all of it is compared.

mod common;

use std::collections::BTreeMap;

use common::Rig;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Diagonal, Matrix, Side, Slot, Stream, Triangle, Vector};

const PIECE: usize = 1 << 24;

type Marks = BTreeMap<usize, f32>;

struct Huge<'a> {
    rig: &'a Rig,
    buffer: Buffer<f32>,
    side: usize,
}

impl<'a> Huge<'a> {
    fn new(rig: &'a Rig, side: usize) -> Self {
        // SAFETY: no host pointer is passed.
        let buffer = unsafe { Buffer::create(&rig.context, CL_MEM_READ_WRITE, side * side, std::ptr::null_mut()) };
        Self { rig, buffer: buffer.unwrap(), side }
    }

    fn pieces(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let len = self.side * self.side;
        (0..len).step_by(PIECE).map(move |start| (start, PIECE.min(len - start)))
    }

    fn set(&mut self, constant: f32, marks: &Marks) {
        let piece = self.rig.upload(&vec![constant; PIECE]);
        for (start, len) in self.pieces() {
            // SAFETY: both ranges lie inside their buffers.
            unsafe { self.rig.queue.enqueue_copy_buffer(&piece, &mut self.buffer, 0, 4 * start, 4 * len, &[]) }
                .unwrap();
        }
        for (&index, &value) in marks {
            // SAFETY: the write blocks, so the value outlives it.
            unsafe { self.rig.queue.enqueue_write_buffer(&mut self.buffer, CL_BLOCKING, 4 * index, &[value], &[]) }
                .unwrap();
        }
    }

    fn assert_is(&self, constant: f32, marks: &Marks) {
        let mut values = vec![0.0; PIECE];
        for (start, len) in self.pieces() {
            // SAFETY: the read blocks, so `values` outlives it.
            unsafe {
                self.rig.queue.enqueue_read_buffer(&self.buffer, CL_BLOCKING, 4 * start, &mut values[..len], &[])
            }
            .unwrap();
            for (&index, &value) in marks.range(start..start + len) {
                assert_eq!(std::mem::replace(&mut values[index - start], constant), value, "at {index}");
            }
            assert!(values[1..len] == values[..len - 1] && values[0] == constant, "from {start} on");
        }
    }

    /// Small numbers at the ends, and on each side of the places where narrower indices wrap.
    fn marks(&self) -> Marks {
        let len = self.side * self.side;
        let edges = [1, 1 << 29, 1 << 30, 1 << 31, 1 << 32, len / 3, len - 2 * self.side, len - 1];
        edges
            .into_iter()
            .filter(|&edge| edge < len)
            .flat_map(|edge| [edge - 1, edge])
            .zip((3u8..).map(f32::from))
            .collect()
    }

    fn vector(&self) -> Vector<'_, f32> {
        Vector::new(&self.buffer, self.side * self.side)
    }

    fn matrix(&self) -> Matrix<'_, f32> {
        Matrix::column_major(&self.buffer, self.side, self.side)
    }
}

fn axpy_and_dot(stream: &mut Stream, x: &mut Huge, y: &mut Huge) {
    let marks = x.marks();
    x.set(1.0, &marks);
    y.set(0.0, &marks);
    let result = x.rig.upload(&[0.0f32]);
    ferroblas::dot(stream, x.vector(), y.vector(), Slot::new(&result, 0)).unwrap();
    assert_eq!(x.rig.download(&result, 0, 1), [marks.values().map(|value| value * value).sum()]);
    ferroblas::axpy(stream, 2.0, x.vector(), y.vector()).unwrap();
    y.assert_is(2.0, &marks.into_iter().map(|(index, value)| (index, 3.0 * value)).collect());
}

fn products_of_a_huge_input(stream: &mut Stream, a: &mut Huge) {
    let (rig, n, marks) = (a.rig, a.side, a.marks());
    a.set(0.0, &marks);
    let x: Vec<f32> = (0..2 * n).map(|index| (index % 251) as f32).collect();
    for transposed in [false, true] {
        let mut wanted = vec![0.0; 2 * n];
        for (&index, value) in &marks {
            let (row, col) = if transposed { (index / n, index % n) } else { (index % n, index / n) };
            [0, n].into_iter().for_each(|start| wanted[start + row] += value * x[start + col]);
        }
        let (matrix, [x, y, c]) =
            (if transposed { a.matrix().transposed() } else { a.matrix() }, [&x; 3].map(|x| rig.upload(x)));
        ferroblas::gemv(stream, 1.0, matrix, Vector::new(&x, n), 0.0, Vector::new(&y, n)).unwrap();
        ferroblas::gemm(stream, 1.0, matrix, Matrix::column_major(&x, n, 2), 0.0, Matrix::column_major(&c, n, 2))
            .unwrap();
        assert!(rig.download(&y, 0, n) == wanted[..n] && rig.download(&c, 0, 2 * n) == wanted);
    }
}

fn a_product_with_a_huge_output(stream: &mut Stream, c: &mut Huge) {
    let (n, marks) = (c.side, c.marks());
    c.set(1.0, &marks);
    let ones = c.rig.upload(&vec![1.0; 4 * n]);
    let factor = Matrix::column_major(&ones, n, 4);
    ferroblas::gemm(stream, 1.0, factor, factor.transposed(), 2.0, c.matrix()).unwrap();
    c.assert_is(6.0, &marks.into_iter().map(|(index, value)| (index, 4.0 + 2.0 * value)).collect());
}

fn solves_with_a_huge_triangle(stream: &mut Stream, a: &mut Huge) {
    let (n, marks) = (a.side, a.marks());
    a.set(0.0, &marks);
    for triangle in [Triangle::Lower, Triangle::Upper] {
        let x: Vec<f32> = (0..n).map(|index| (index % 7) as f32).collect();
        let mut b = x.clone();
        let is_stored =
            |index: usize| if triangle == Triangle::Lower { index % n > index / n } else { index % n < index / n };
        marks
            .iter()
            .filter(|(index, _)| is_stored(**index))
            .for_each(|(index, value)| b[index % n] += value * x[index / n]);
        let (b, t) = (a.rig.upload(&b), a.matrix().triangle(triangle, Diagonal::Unit));
        ferroblas::trsm(stream, Side::Left, 1.0, t, Matrix::column_major(&b, n, 1)).unwrap();
        assert!(a.rig.download(&b, 0, n) == x);
    }
}

/// Each equation is `x_i + the earlier unknowns = b_i`, so the solution is the differences of B.
fn a_solve_with_huge_right_hand_sides(stream: &mut Stream, b: &mut Huge) {
    let (marks, ones) = (b.marks(), b.rig.upload(&[1.0; 64 * 64]));
    b.set(0.0, &marks);
    let t = Matrix::column_major(&ones, 64, 64).triangle(Triangle::Lower, Diagonal::NonUnit);
    ferroblas::trsm(stream, Side::Left, 1.0, t, Matrix::column_major(&b.buffer, 64, b.side * b.side / 64)).unwrap();
    let mut wanted = marks.clone();
    marks
        .into_iter()
        .filter(|(index, _)| index % 64 < 63)
        .for_each(|(index, value)| *wanted.entry(index + 1).or_default() -= value);
    b.assert_is(0.0, &wanted);
}

#[test]
#[ignore = "needs a device that holds two buffers of over 8 GiB"]
fn operands_past_the_reach_of_32_bits() {
    let rig = Rig::shared();
    let side = (rig.device.max_buffer_bytes as usize / 4).isqrt().min(65_608) / 8 * 8;
    let (mut first, mut second) = (Huge::new(rig, side), Huge::new(rig, side));
    for backend in rig.backends() {
        let stream = &mut rig.stream(backend);
        axpy_and_dot(stream, &mut first, &mut second);
        products_of_a_huge_input(stream, &mut first);
        a_product_with_a_huge_output(stream, &mut first);
        solves_with_a_huge_triangle(stream, &mut first);
        a_solve_with_huge_right_hand_sides(stream, &mut first);
        println!("{backend}: right on {} elements", side * side);
    }
    assert!(side * side > 1 << 31, "the device's buffers are too small to show anything");
}
