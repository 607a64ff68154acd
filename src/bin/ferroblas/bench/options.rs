//! The options of `ferroblas bench`, and the cases that they stand for.

use std::path::PathBuf;
use std::str::FromStr;

use clap::value_parser;
use ferroblas::{Device, DeviceKind, Precision};

use super::case::{Case, Diag, Operation, Order, Routine, Side, Size, Transpose, Uplo, Variant};
use super::library::Peer;

/// The peers take sizes as C `int`s, with room left for padding.
const LARGEST_SIZE: usize = 1 << 30;
const MOST_SIZES: usize = 10_000;
const SWEEP_STEP: usize = 192;

#[derive(clap::Args)]
#[command(after_help = "Options marked LIST take several values, separated by commas; every combination is timed.

Examples:
  ferroblas bench dtrsm --against cublas,clblast --chart dtrsm.svg
  ferroblas bench sgemm dgemm --sizes 1024,4096 --transa n,t --transb n,t")]
pub struct Options {
    /// Routines such as dtrsm or sgemm [default: dtrsm, or strsm without double precision]
    routines: Vec<Routine>,

    /// N, FIRST:LAST:STEP, MxN or MxNxK [default: 192, 384, ... as far as suits the device]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    sizes: Vec<Sizes>,

    /// Peers: cublas, openblas or clblast, each with an optional =PATH; the path of a CLBlast; or
    /// auto, for the device's own library if it is installed
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub against: Vec<Peer>,

    /// The layout of the matrices
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "column")]
    order: Vec<Order>,

    /// What is applied to A
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "none")]
    transa: Vec<Transpose>,

    /// What is applied to GEMM's B
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "none")]
    transb: Vec<Transpose>,

    /// TRSM's side
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "left,right")]
    side: Vec<Side>,

    /// TRSM's triangle
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "lower,upper")]
    uplo: Vec<Uplo>,

    /// TRSM's diagonal
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "unit")]
    diag: Vec<Diag>,

    /// Elements added to every leading dimension
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..1 << 30))]
    padding: u32,

    /// Elements before every matrix in its buffer
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: u32,

    /// Write the results in the clBLAS benchmark format
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,

    /// Write an SVG chart of GFLOP/s over size
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
}

impl Options {
    /// Whether the sizes are ours to choose, and so to cut short.
    pub fn sizes_suit_device(&self) -> bool {
        self.sizes.is_empty()
    }

    pub fn routines(&self, device: &Device) -> Vec<Routine> {
        if !self.routines.is_empty() {
            return self.routines.clone();
        }
        let precision = if device.supports(Precision::Double) { Precision::Double } else { Precision::Single };
        vec![Routine { operation: Operation::Trsm, precision }]
    }

    /// One routine's cases, size by size.
    pub fn cases(&self, routine: Routine, device: &Device) -> Vec<Case> {
        let mut sizes: Vec<Size> = self.sizes.iter().flat_map(|sizes| sizes.0.clone()).collect();
        if self.sizes_suit_device() {
            let steps = if device.kind == DeviceKind::Cpu { 10 } else { 30 };
            sizes.extend((1..=steps).map(|step| Size::square(step * SWEEP_STEP)));
        }
        let (variants, padding, offset) = (self.variants(routine), self.padding as usize, self.offset as usize);
        sizes
            .iter()
            .flat_map(|&size| variants.iter().map(move |&variant| Case { variant, size, padding, offset }))
            .collect()
    }

    fn variants(&self, routine: Routine) -> Vec<Variant> {
        let (transa, transb) = (Transpose::None, Transpose::None);
        let plain = Variant {
            routine,
            order: Order::Column,
            transa,
            transb,
            side: Side::Left,
            uplo: Uplo::Upper,
            diag: Diag::Unit,
        };
        let variants = cross(vec![plain], &self.order, |variant, order| variant.order = order);
        let variants = cross(variants, &self.transa, |variant, transa| variant.transa = transa);
        if routine.operation == Operation::Gemm {
            return cross(variants, &self.transb, |variant, transb| variant.transb = transb);
        }
        let variants = cross(variants, &self.side, |variant, side| variant.side = side);
        let variants = cross(variants, &self.uplo, |variant, uplo| variant.uplo = uplo);
        cross(variants, &self.diag, |variant, diag| variant.diag = diag)
    }
}

fn cross<T: Copy>(variants: Vec<Variant>, values: &[T], set: impl Fn(&mut Variant, T)) -> Vec<Variant> {
    let with = |mut variant, value| {
        set(&mut variant, value);
        variant
    };
    variants.into_iter().flat_map(|variant| values.iter().map(move |&value| with(variant, value))).collect()
}

/// One item of `--sizes`.
#[derive(Clone)]
struct Sizes(Vec<Size>);

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| {
            let size = part.trim().parse().ok().filter(|size| (1..=LARGEST_SIZE).contains(size));
            size.ok_or_else(|| format!("{part:?} is not a size from 1 to {LARGEST_SIZE}"))
        };
        let is_range = text.contains(':');
        let separators: &[char] = if is_range { &[':'] } else { &['x', 'X'] };
        let numbers: Vec<usize> = text.split(separators).map(number).collect::<Result<_, _>>()?;
        match (is_range, &numbers[..]) {
            (true, &[first, last, step]) if first <= last && (last - first) / step < MOST_SIZES => {
                Ok(Self((first..=last).step_by(step).map(Size::square).collect()))
            }
            (true, _) => Err(format!("a range is FIRST:LAST:STEP, rising, with at most {MOST_SIZES} sizes")),
            (false, &[n]) => Ok(Self(vec![Size::square(n)])),
            (false, &[m, n]) => Ok(Self(vec![Size { m, n, k: m }])),
            (false, &[m, n, k]) => Ok(Self(vec![Size { m, n, k }])),
            _ => Err("a shape is MxN or MxNxK".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_squares_ranges_or_shapes() {
        let parse = |text: &str| text.parse::<Sizes>().map(|sizes| sizes.0);
        assert_eq!(parse("7"), Ok(vec![Size::square(7)]));
        assert_eq!(parse("192:600:192"), Ok([192, 384, 576].map(Size::square).into()));
        assert_eq!(parse("4x5x6"), Ok(vec![Size { m: 4, n: 5, k: 6 }]));
        for bad in ["", "0", "-3", "9:3:1", "1:9", "1:9:0", "1x2x3x4", "1:99999999:1", "1.5"] {
            assert!(parse(bad).is_err(), "{bad:?}");
        }
    }
}
