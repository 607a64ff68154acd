//! Plans for described devices, and what their tests share.

mod arguments;
mod cards;
mod composition;
mod plans;
mod ptx;
mod substitution;

use super::Backend;
use crate::cl::Device;
use crate::params::look_up;
use crate::plan::{Plan, Planner, Problem, Product, System, Target, factor};
use crate::runtime::scratch_limit;
use crate::types::{Arrays, Diagonal, Layout, Mem, Precision, Scalar, Side, Stack, Structure, Triangle, View};

fn view(layout: Layout, rows: usize, cols: usize) -> View {
    View::new(Mem::NONE, 0, rows.max(cols), layout, (rows, cols))
}

fn product([m, n, k]: [usize; 3], layout: Layout) -> Product<'static> {
    Product::new(Scalar::ONE, view(layout, m, k), view(layout, k, n), Scalar::ZERO, view(Layout::ColumnMajor, m, n))
}

/// Both inputs run along k, as a language model's weights and activations do.
fn product_along_k(sizes @ [_, n, k]: [usize; 3]) -> Product<'static> {
    let Product { a, c, .. } = product(sizes, Layout::RowMajor);
    Product::new(Scalar::ONE, a, view(Layout::ColumnMajor, k, n), Scalar::ZERO, c)
}

fn system(size: usize, side: Side, triangle: Triangle, diagonal: Diagonal) -> System {
    let square = view(Layout::ColumnMajor, size, size);
    let [t, x] = [square.with_structure(Structure::Triangular(triangle, diagonal)), square]
        .map(|view| view.transposed_if(side == Side::Right));
    System { alpha: Scalar::ONE, t, x }
}

/// Problems that reach every kernel of the factorisations.
fn each_factorisation(precision: Precision, visit: &mut dyn FnMut(&dyn Problem)) {
    for (size, count) in [(12, 50), (40, 50), (131, 50), (3000, 1)].into_iter().filter(|_| precision != Precision::Half)
    {
        let a = Stack { view: view(Layout::ColumnMajor, size, size), stride: size * size };
        let arrays = Arrays { buffer: Mem::NONE, offset: 0, stride: size };
        visit(&factor::Cholesky { count, a, info: arrays });
        visit(&factor::Lu { count, a, pivots: arrays, info: arrays });
        visit(&factor::Inverse { count, factors: a, pivots: arrays, b: a });
        visit(&factor::LeastSquares { count, a, b: a, info: arrays });
    }
}

/// The plan of the device's preferred back end.
fn plan(problem: &dyn Problem, device: &Device, precision: Precision, is_fallback: bool) -> Plan {
    let (tuning, kernels) = (&look_up(device, precision), Backend::available(device)[0].kernels());
    let mut plan = Plan::default();
    let mut planner =
        Planner::new(Target { kernels, is_fallback, device, precision, tuning }, scratch_limit(), &mut plan);
    planner.add(problem).expect("the preferred back end has a kernel");
    plan
}
