use ferroblas::{Axis, AxpyMember, Complex64, Convolution, Element, GemmMember, Layout, Matrix, StridedBatch, Vector};

use super::{ONE, ZERO};
use crate::common::{Form, Host, Op, Placement, Stored, Trial, uniform};

pub fn copies<T: Element>(trial: &mut Trial) {
    let (from, to, op, shape, alpha) =
        (trial.layout(), trial.layout(), trial.op::<T>(), (trial.size(), trial.size()), trial.scalar::<T>());
    let (a, b) =
        (trial.random_matrix::<T>(from, op, shape, alpha), trial.random_matrix::<T>(to, Op::Plain, shape, ZERO));
    ferroblas::omatcopy(&mut trial.stream(), T::narrow(alpha), a.matrix(op), b.matrix(Op::Plain)).unwrap();
    b.assert_holds(trial.rig, &a.host().op(op).scaled(alpha));
}

/// The pixel behind each element of the unfolded image in turn, unless that is padding.
fn unfolding(shape: Convolution) -> Vec<Option<usize>> {
    let Convolution { channels, y, x, flip } = shape;
    let places = |axis: Axis| {
        let room = (axis.size + 2 * axis.padding) as isize - (axis.dilation * (axis.taps - 1) + 1) as isize;
        0..=room.max(0) as usize / axis.stride
    };
    let pixel = |axis: Axis, place: usize, tap: usize| {
        let tap = if flip { axis.taps - 1 - tap } else { tap };
        (place * axis.stride + tap * axis.dilation).checked_sub(axis.padding).filter(|&at| at < axis.size)
    };
    let mut pixels = Vec::new();
    for (channel, i, j) in
        (0..channels * y.taps * x.taps).map(|line| (line / x.taps / y.taps, line / x.taps % y.taps, line % x.taps))
    {
        for row in places(y) {
            pixels
                .extend(places(x).map(|col| Some((channel * y.size + pixel(y, row, i)?) * x.size + pixel(x, col, j)?)));
        }
    }
    pixels
}

pub fn convolutions<T: Element>(trial: &mut Trial) {
    let [y, x] = [trial.size(), trial.size()].map(|size| {
        let [taps, padding, stride, dilation] = [1..5, 0..3, 1..4, 1..3].map(|range| trial.random.usize(range));
        Axis { size, taps, padding, stride, dilation }
    });
    let shape = Convolution { channels: trial.random.usize(1..5), y, x, flip: trial.each(&[false, true]) };
    let (images, filters) = (trial.random.usize(1..4), trial.random.usize(1..9));
    convolve::<T>(trial, shape, images, filters);

    let (rig, pixels) = (trial.rig, unfolding(shape));
    let (image, columns) =
        (trial.random_array::<T>(shape.image_elements(), ONE), trial.random_array::<T>(pixels.len(), ZERO));
    ferroblas::im2col(&mut trial.stream(), shape, image.slot(), columns.slot()).unwrap();
    let values = image.host();
    assert!(
        columns.download(rig).values().eq(pixels.iter().map(|pixel| pixel.map_or(ZERO, |pixel| values.at(pixel, 0).0))),
        "{shape:?}"
    );

    let columns = trial.random_array::<T>(pixels.len(), ONE);
    ferroblas::col2im(&mut trial.stream(), shape, columns.slot(), image.slot()).unwrap();
    let (terms, patches) = (columns.host(), shape.patches());
    // One tap reaches a pixel at most once.
    let one_tap = |tap: usize| {
        let mut added = vec![ZERO; values.rows];
        let own = pixels.iter().enumerate().filter(|(index, _)| index / patches % (y.taps * x.taps) == tap);
        own.for_each(|(index, pixel)| pixel.iter().for_each(|&pixel| added[pixel] = terms.at(index, 0).0));
        Host::new(values.rows, 1, |pixel, _| added[pixel])
    };
    image.assert_holds(rig, &(0..y.taps * x.taps).map(one_tap).fold(values.clone(), |sum, term| sum + term));
}

pub fn convolve<T: Element>(trial: &mut Trial, shape: Convolution, count: usize, filters: usize) {
    let (pixels, depth) = (unfolding(shape), shape.filter_elements());
    let patches = pixels.len() / depth;
    let [images, weights, results] =
        [(count, shape.image_elements(), ONE), (filters, depth, ONE), (count * filters, patches, ZERO)].map(
            |(rows, cols, factor)| {
                let form = trial.general(Layout::RowMajor, Op::Plain, rows, cols);
                trial.fill::<T>(Form { placement: Placement { gap: 0, ..form.placement }, ..form }, factor)
            },
        );
    ferroblas::convgemm(&mut trial.stream(), shape, (images.slot(), count), (weights.slot(), filters), results.slot())
        .unwrap();
    let values = images.host();
    let unfolded = |image| {
        Host::new(depth, patches, |row, col| {
            pixels[row * patches + col].map_or(ZERO, |pixel| values.at(image, pixel).0)
        })
    };
    results.assert_holds(
        trial.rig,
        &Host::stacked(&(0..count).map(|image| weights.host() * unfolded(image)).collect::<Vec<_>>()),
    );
}

/// Members that lie one under another in a row-major matrix, or side by side in a column-major one.
struct Stack<T> {
    whole: Stored<T>,
    rows: usize,
    cols: usize,
}

impl<T: Element> Stack<T> {
    /// A member for each factor, of NaNs where that is 0.
    fn new(trial: &mut Trial, layout: Layout, op: Op, (rows, cols): (usize, usize), factors: &[Complex64]) -> Self {
        let one = trial.general(layout, op, rows, cols);
        let by_rows = layout == Layout::RowMajor;
        let form = if by_rows {
            Form { rows: one.rows * factors.len(), ..one }
        } else {
            Form { cols: one.cols * factors.len(), ..one }
        };
        let whole = Stored::new(trial.rig, form, |row, col| {
            if factors[row / one.rows + col / one.cols] == ZERO { f64::NAN.into() } else { uniform(&mut trial.random) }
        });
        Self { whole, rows: one.rows, cols: one.cols }
    }

    fn is_row_major(&self) -> bool {
        self.whole.form.placement.layout == Layout::RowMajor
    }

    fn stride(&self) -> usize {
        self.whole.form.ld() * if self.is_row_major() { self.rows } else { self.cols }
    }

    fn first(&self, op: Op) -> Matrix<'_, T> {
        let Placement { layout, offset, .. } = self.whole.form.placement;
        let view = Matrix::new(&self.whole.buffer, layout, self.rows, self.cols)
            .with_offset(offset)
            .with_leading_dimension(self.whole.form.ld());
        [view, view.transposed(), view.adjoint()][op as usize]
    }

    fn member(&self, index: usize) -> Host {
        let (whole, [down, across]) =
            (self.whole.host(), if self.is_row_major() { [index * self.rows, 0] } else { [0, index * self.cols] });
        Host::new(self.rows, self.cols, |row, col| whole.at(down + row, across + col).0)
    }

    fn assert_holds(&self, trial: &Trial, members: impl Iterator<Item = Host>) {
        let op = if self.is_row_major() { Op::Plain } else { Op::Transposed };
        self.whole
            .assert_holds(trial.rig, &Host::stacked(&members.map(|member| member.op(op)).collect::<Vec<_>>()).op(op));
    }
}

pub fn batched_products<T: Element>(trial: &mut Trial) {
    batched_products_beyond::<T>(0, 0, trial);
}

/// A GPU shares the tiles of these among several groups.
pub fn deep_batched_products<T: Element>(trial: &mut Trial) {
    batched_products_beyond::<T>(2000, 0, trial);
}

/// A GPU takes these without tiles, if they are small.
pub fn many_batched_products<T: Element>(trial: &mut Trial) {
    batched_products_beyond::<T>(0, 70, trial);
}

fn batched_products_beyond<T: Element>(depth: usize, count: usize, trial: &mut Trial) {
    let (listed, layout, ops) = (trial.each(&[false, true]), trial.layout(), [trial.op::<T>(), trial.op::<T>()]);
    let ([m, n, k], count) = ([0, 0, depth].map(|least| least + trial.size()), count + trial.random.usize(1..6));
    let [alphas, betas] = [(); 2].map(|()| {
        let scalars: Vec<Complex64> = (0..count).map(|_| trial.scalar::<T>()).collect();
        if listed { scalars } else { vec![scalars[0]; count] }
    });
    // A strided batch may share its A.
    let shared = !listed && trial.random.bool();
    let (a, b) = (
        Stack::<T>::new(trial, layout, ops[0], (m, k), &alphas),
        Stack::<T>::new(trial, layout, ops[1], (k, n), &alphas),
    );
    let c = Stack::<T>::new(trial, layout, Op::Plain, (m, n), &betas);
    let strides = [if shared { 0 } else { a.stride() }, b.stride(), c.stride()];
    let (stream, views) = (&mut trial.stream(), (a.first(ops[0]), b.first(ops[1]), c.first(Op::Plain)));
    if listed {
        let member = |i: usize| GemmMember {
            alpha: T::narrow(alphas[i]),
            beta: T::narrow(betas[i]),
            offsets: strides.map(|stride| i * stride),
        };
        ferroblas::gemm_batched(stream, views.0, views.1, views.2, &(0..count).rev().map(member).collect::<Vec<_>>())
            .unwrap();
    } else {
        let (alpha, beta) = (T::narrow(alphas[0]), T::narrow(betas[0]));
        ferroblas::gemm_strided_batched(
            stream,
            alpha,
            views.0,
            views.1,
            beta,
            views.2,
            StridedBatch { count, strides },
        )
        .unwrap();
    }
    let product = |i: usize| a.member(if shared { 0 } else { i }).op(ops[0]) * b.member(i).op(ops[1]);
    c.assert_holds(trial, (0..count).map(|i| product(i).scaled(alphas[i]) + c.member(i).scaled(betas[i])));
}

/// The members are the rows of a matrix, so their increment depends on its layout.
pub fn batched_axpys<T: Element>(trial: &mut Trial) {
    let (n, count) = (trial.size(), trial.random.usize(1..6));
    let alphas: Vec<Complex64> = (0..count).map(|_| trial.scalar::<T>()).collect();
    let [x, y] = [alphas.clone(), vec![ONE; count]].map(|factors| {
        let layout = trial.layout();
        let form = trial.general(layout, Op::Plain, count, n);
        Stored::<T>::new(trial.rig, form, |row, _| {
            if factors[row] == ZERO { f64::NAN.into() } else { uniform(&mut trial.random) }
        })
    });
    let steps = |form: Form| if form.placement.layout == Layout::RowMajor { (form.ld(), 1) } else { (1, form.ld()) };
    let [x_view, y_view] = [&x, &y].map(|rows| {
        Vector::new(&rows.buffer, n).with_offset(rows.form.placement.offset).with_increment(steps(rows.form).1 as isize)
    });
    let member =
        |i: usize| AxpyMember { alpha: T::narrow(alphas[i]), offsets: [x.form, y.form].map(|form| i * steps(form).0) };
    ferroblas::axpy_batched(&mut trial.stream(), x_view, y_view, &(0..count).map(member).collect::<Vec<_>>()).unwrap();
    let values = x.host();
    let row = |i: usize| Host::new(1, n, |_, col| values.at(i, col).0).scaled(alphas[i]);
    y.assert_holds(trial.rig, &(Host::stacked(&(0..count).map(row).collect::<Vec<_>>()) + y.host()));
}
