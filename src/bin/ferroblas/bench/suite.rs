//! Mixes of cases: two fixed ones, and random ones.

use clap::{Parser, ValueEnum};
use ferroblas::{Device, Precision};

use super::Options;
use super::case::{Case, Order, Transpose, Variant};
use super::routine::{Kind, Parameter, Routine};

/// The suite's 59 cases, as the arguments that give them.
const SUITE: [&str; 18] = [
    "dtrsm --sizes 192,576,1152,2112,3840,5760",
    "dtrsm --sizes 4096x32 --side left --uplo lower",
    "strsm --sizes 4096 --side left --uplo lower",
    "dgemm sgemm --sizes 64,256,1031,4096",
    "dgemm sgemm --sizes 5760 --transb t",
    "hgemm --sizes 4096 --transa t,n",
    "sgemm --sizes 4096x32x4096,4096x512x4096 --transa t",
    "dgemm --sizes 64x64x65536 --transa t",
    "cgemm zgemm --sizes 2048",
    "sgemmStridedBatched --sizes 32 --batch 4096",
    "dsyrk --sizes 4096 --uplo lower",
    "sgemv --sizes 16384,256x65536 --transa n,t",
    "dgemv --sizes 4096 --transa n,t",
    "strsv --sizes 4096 --uplo lower --diag nonunit",
    "dtrsv --sizes 4096 --uplo upper --diag nonunit",
    "somatcopy --sizes 8192 --transa t",
    "domatcopy --sizes 4097 --transa t",
    "saxpy sdot --sizes 67108864,1024",
];
/// The 30 everyday cases: the shapes of language models, attention, convolutions and small dense solvers.
const EVERYDAY: [&str; 14] = [
    "sgemm hgemm --sizes 4096x1x4096,4096x8x4096,4096x32x4096,4096x128x4096,4096x512x4096 --transa t",
    "sgemm --sizes 11008x64x4096 --transa t",
    "hgemm --sizes 4096x64x11008 --transa t",
    "sgemmStridedBatched --sizes 1500x1500x64 --transa t --batch 8",
    "sgemmStridedBatched --sizes 64x512x512 --batch 32",
    "sgemmStridedBatched --sizes 256x400x256 --transb t --batch 36",
    "sgemm --sizes 3136x64x576,49x512x4608",
    "sgemmStridedBatched --sizes 4 --batch 100000",
    "sgemm --sizes 128,384,768,1500",
    "strsm --sizes 128,384,768,1500 --side left --uplo lower",
    "strsm --sizes 2000x8 --side left --uplo lower",
    "strsm --sizes 2000 --side right --uplo upper",
    "strsv --sizes 2000 --uplo lower",
    "ssyrk --sizes 1000 --uplo lower",
];
const RANDOM_CASES: usize = 100;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Line {
    #[command(flatten)]
    options: Options,
}

pub fn fixed(device: &Device) -> Vec<Case> {
    listed(&SUITE, device)
}

pub fn everyday(device: &Device) -> Vec<Case> {
    listed(&EVERYDAY, device)
}

/// The cases that `bench` would time with each line as its arguments, in the precisions that the device has.
pub fn listed(lines: &[&str], device: &Device) -> Vec<Case> {
    let cases = |arguments: &&str| -> Vec<Case> {
        let Line { options } = Line::parse_from(arguments.split(' '));
        options.routines(device).into_iter().flat_map(|routine| options.cases(routine, device)).collect()
    };
    lines.iter().flat_map(cases).filter(|case| device.supports(case.routine().precision)).collect()
}

/// Routines that cuBLAS has too, on sizes whose logarithms are spread evenly.
pub fn random(seed: u64, device: &Device) -> Vec<Case> {
    let is_common = |routine: &Routine| {
        let is_clblasts_own = matches!(routine.kind, Kind::Rotation | Kind::Convolution)
            || matches!(routine.stem, "had" | "sum" | "max" | "min");
        let is_variant = routine.is_listed() || routine.stem == "gemmWithTempBuffer";
        !is_clblasts_own && !is_variant && (routine.precision != Precision::Half || routine.kind == Kind::Gemm)
    };
    let routines: Vec<Routine> =
        Routine::all().filter(is_common).filter(|routine| device.supports(routine.precision)).collect();
    let mut random = fastrand::Rng::with_seed(seed);
    (0..RANDOM_CASES).map(|_| random_case(routines[random.usize(..routines.len())], &mut random)).collect()
}

fn any<T: ValueEnum>(random: &mut fastrand::Rng) -> T {
    T::value_variants()[random.usize(..T::value_variants().len())].clone()
}

fn random_case(routine: Routine, random: &mut fastrand::Rng) -> Case {
    let mut variant = Variant::plain(routine);
    let op = |random: &mut fastrand::Rng| match any(random) {
        Transpose::Conj if !routine.precision.is_complex() => Transpose::None,
        op => op,
    };
    for parameter in routine.parameters {
        match parameter {
            // cuBLAS cannot run every row-major case of complex level 2.
            Parameter::Layout if routine.precision.is_complex() && routine.takes(Parameter::Vector) => {
                variant.order = Order::Column
            }
            Parameter::Layout => variant.order = any(random),
            Parameter::TransA => variant.transa = op(random),
            Parameter::TransB => variant.transb = op(random),
            Parameter::Side => variant.side = any(random),
            Parameter::Uplo => variant.uplo = any(random),
            Parameter::Diag => variant.diag = any(random),
            _ => (),
        }
    }
    let mut between = |low: f64, high: f64| (low * (high / low).powf(random.f64())) as usize;
    let (low, high) = match routine.kind {
        Kind::Map | Kind::Reduction => (1e3, 2e7),
        _ if routine.takes(Parameter::Count) => (8.0, 128.0),
        _ => (32.0, 4096.0),
    };
    let sizes = [(); 3].map(|()| between(low, high));
    let (band, count) = (between(1.0, 128.0), if routine.takes(Parameter::Count) { between(8.0, 512.0) } else { 1 });
    let [padding, offset] = [(); 2].map(|()| if random.bool() { random.usize(1..8) } else { 0 });
    Case { padding, offset, band, count, ..Case::new(variant.as_taken(), &sizes) }
}

#[cfg(test)]
mod tests {
    use ferroblas::DeviceKind;

    use super::*;

    #[test]
    fn the_suite_has_its_cases_and_a_seed_repeats_its_own() {
        let device = Device::described(DeviceKind::Gpu, "AMD", "", "Card");
        assert_eq!([fixed(&device).len(), everyday(&device).len()], [59, 30]);
        assert!(random(1, &device) == random(1, &device) && random(1, &device) != random(2, &device));
    }
}
