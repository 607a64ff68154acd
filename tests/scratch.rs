//! With the lowest scratch limit, routines work in pieces and stay right.

mod common;

use common::properties::{extra, level3};
use common::{Gemm, Op, Placement, Rig, Trial};
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use ferroblas::{
    Axis, Backend, Banded, Complex64, Convolution, Diagonal, Element, Error, Layout, Operand, Triangle, f16,
};

const LIMIT: usize = 4 << 20;

fn on_each_backend<T: Element>(rounds: usize, largest: usize, property: impl Fn(&mut Trial)) {
    assert!(ferroblas::set_scratch_limit(LIMIT - 1).is_err());
    ferroblas::set_scratch_limit(LIMIT).unwrap();
    let rig = Rig::shared();
    rig.backends_for::<T>().into_iter().for_each(|backend| Trial::run(rig, backend, rounds, largest, &property));
}

#[test]
fn structured_products_go_piece_by_piece() {
    on_each_backend::<Complex64>(16, 600, level3::symmetric_products::<Complex64>);
    on_each_backend::<Complex64>(1, 600, level3::rank_k_updates::<Complex64>);
    on_each_backend::<Complex64>(16, 450, level3::triangular_products::<Complex64>);
}

#[test]
fn in_half_precision_they_go_panel_by_panel() {
    on_each_backend::<f16>(1, 1600, level3::symmetric_products::<f16>);
    on_each_backend::<f16>(2, 1200, level3::triangular_products::<f16>);
}

#[test]
fn a_convolution_goes_through_images_and_patches_or_is_summed_directly() {
    on_each_backend::<f64>(3, 1, |trial| {
        let (channels, side, images) = trial.each(&[(4, 50, 11), (16, 90, 2), (8000, 4, 2)]);
        let axis = Axis { padding: 1, ..Axis::new(side, 3) };
        extra::convolve::<f64>(trial, Convolution { channels, y: axis, x: axis, flip: channels > 16 }, images, 3);
    });
}

/// The first half of the channels sums to more than half precision holds, and the second half cancels it.
#[test]
fn a_convolution_in_half_precision_is_rounded_once() {
    on_each_backend::<f16>(2, 1, |trial| {
        let (rig, channels) = (trial.rig, trial.each(&[32_768, 4096]));
        let shape = Convolution { channels, y: Axis::new(3, 3), x: Axis::new(3, 3), flip: false };
        let terms = shape.filter_elements();
        let signs: Vec<f64> = (0..terms).map(|term| if term < terms / 2 { 4.0 } else { -4.0 }).collect();
        let [image, filter, result] =
            [&vec![1.0; terms], &signs, &vec![f64::NAN]].map(|values| rig.vector::<f16>(values));
        ferroblas::convgemm(&mut trial.stream(), shape, (image.slot(), 1), (filter.slot(), 1), result.slot()).unwrap();
        assert_eq!(result.reals(rig), [0.0]);
    });
}

#[test]
fn a_triangular_product_in_place_orders_its_pieces() {
    on_each_backend::<f64>(2, 1, |trial| {
        let (n, rig, triangle) = (1_200_000, trial.rig, trial.each(&[Triangle::Lower, Triangle::Upper]));
        let (band, x) = (rig.upload(&vec![1.0; 3 * n]), rig.vector::<f64>(&vec![1.0; n]));
        let a = Banded::new(&band, Layout::ColumnMajor, n, n, 1, 1).triangle(triangle, Diagonal::Unit);
        ferroblas::trmv(&mut trial.stream(), a, x.vector()).unwrap();
        let alone = if triangle == Triangle::Lower { 0 } else { n - 1 };
        assert!(
            x.reals(rig).into_iter().enumerate().all(|(index, value)| value == if index == alone { 1.0 } else { 2.0 })
        );
    });
}

#[test]
fn a_product_can_work_in_the_callers_memory() {
    on_each_backend::<f32>(1, 1, |trial| {
        let (rig, stream) = (trial.rig, &mut trial.stream());
        let case = Gemm { alpha: Complex64::ONE, beta: Complex64::ZERO, ..Gemm::new([1100, 900, 850], Placement::ODD) };
        let product = case.prepare::<f32>(rig);
        let [a, b, c] = [&product.a, &product.b, &product.c].map(|operand| operand.view(Op::Plain));
        let bytes = ferroblas::gemm_scratch_bytes(stream, a, b, c).unwrap();
        assert!(bytes <= LIMIT && (bytes > 0 || trial.backend != Backend::Portable));
        let scratch = |bytes: usize| {
            // SAFETY: no host pointer is passed.
            unsafe { Buffer::create(&rig.context, CL_MEM_READ_WRITE, bytes.max(1), std::ptr::null_mut()) }.unwrap()
        };
        if bytes > 0 {
            let refusal = ferroblas::gemm_with_scratch(stream, 1.0, a, b, 0.0, c, &scratch(bytes - 1));
            assert_eq!(refusal, Err(Error::BufferTooSmall(Operand::Temporary)));
        }
        ferroblas::gemm_with_scratch(stream, 1.0, a, b, 0.0, c, &scratch(bytes)).unwrap();
        product.verify(rig);
    });
}
