//! The options of `ferroblas bench`, and the cases that they stand for.

use std::path::PathBuf;
use std::str::FromStr;

use clap::value_parser;
use ferroblas::{Device, DeviceKind, Precision};

use super::case::{Case, Diag, Order, Side, Transpose, Uplo, Variant};
use super::factor;
use super::library::Peer;
use super::routine::{Kind, Parameter, Routine};
use super::timing::Effort;

/// The peers take sizes as C `int`s, with room left for padding.
const LARGEST_SIZE: usize = 1 << 30;
const MOST_SIZES: usize = 10_000;
const SWEEP_STEP: usize = 192;
const CONVOLUTION_STEP: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "Options marked LIST take several values, separated by commas; every combination is timed.

Examples:
  ferroblas bench dtrsm --against cublas,clblast --chart dtrsm.svg
  ferroblas bench sgemm dgemm --sizes 1024,4096 --transa n,t --transb n,t
  ferroblas bench gemv --sizes 4096,256x65536 --against auto")]
pub struct Options {
    /// Routines such as dtrsm, sgemv or icamax; a name without its precision, for all of them; or
    /// all [default: dtrsm, or strsm without double precision]. With a mix, only its cases of these
    routines: Vec<Routines>,

    /// N, FIRST:LAST:STEP, or the routine's sizes in order, as in MxNxK [default: 192, 384, ... as
    /// far as suits the device; for vectors, their squares]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    sizes: Vec<Sizes>,

    /// Time a fixed mix of 59 cases instead
    #[arg(long, conflicts_with = "sizes")]
    pub suite: bool,

    /// Time 30 everyday cases instead, or as well: thin, small and batched products, and solves
    #[arg(long, conflicts_with = "sizes")]
    pub everyday: bool,

    /// Time 100 cases that are drawn with this seed instead, or as well
    #[arg(long, value_name = "SEED", conflicts_with = "sizes")]
    pub random: Option<u64>,

    /// Time factorisations instead: the usual 37, or cases such as dgetrf:4096, sgeqrf:9000x64:row or
    /// zpotrf:32:1000:upper, where 1000 is the batch. The peer cublas brings in cuSOLVER
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1,
          conflicts_with_all = ["routines", "sizes", "suite", "everyday", "random", "csv"])]
    pub factorisations: Option<Vec<factor::Case>>,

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

    /// The side of the triangular or symmetric matrix
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "left,right")]
    side: Vec<Side>,

    /// The stored triangle
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "lower,upper")]
    uplo: Vec<Uplo>,

    /// A triangle's diagonal
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "unit")]
    diag: Vec<Diag>,

    /// Elements added to every leading dimension
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..1 << 30))]
    padding: u32,

    /// Elements before every matrix in its buffer
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: u32,

    /// The diagonals on each stored side of a band
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = value_parser!(u32).range(..1 << 28))]
    band: u32,

    /// The calls of a batch, or the images of a convolution
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..1 << 30))]
    batch: u32,

    /// Time each library's first call, with its compiling, instead of a warm one
    #[arg(long)]
    pub first_call: bool,

    /// Let the libraries take this many turns at each case, and keep the best of each; for a busy machine
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100), conflicts_with = "first_call")]
    pub rounds: u32,

    /// First compile the cases' programs in this many processes at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=64), conflicts_with = "first_call")]
    pub jobs: Option<u32>,

    /// Makes this process one of those that --jobs starts
    #[arg(long, hide = true, requires = "jobs")]
    compile_share: Option<usize>,

    /// Write the results in the clBLAS benchmark format
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,

    /// Text to put before each label in the CSV, such as the machine's name
    #[arg(long, value_name = "TEXT", requires = "csv", allow_hyphen_values = true, value_parser = one_line)]
    pub label: Option<String>,

    /// Write an SVG chart of GFLOP/s over size
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
}

impl Options {
    /// Whether the sizes are ours to choose, and so to cut short.
    pub fn sizes_suit_device(&self) -> bool {
        self.sizes.is_empty() && !self.is_mix()
    }

    pub fn effort(&self) -> Effort {
        if self.first_call { Effort::Check } else { Effort::Full }
    }

    /// This process's part of the `cases`, if `--jobs` started it.
    pub fn share_of<Cases: Iterator>(&self, cases: Cases) -> Option<impl Iterator<Item = Cases::Item>> {
        Some(cases.skip(self.compile_share?).step_by(self.jobs? as usize))
    }

    pub fn is_mix(&self) -> bool {
        self.suite || self.everyday || self.random.is_some()
    }

    /// Whether a mix keeps its cases of `routine`.
    pub fn wants(&self, routine: Routine) -> bool {
        self.routines.is_empty() || self.routines.iter().any(|Routines(list)| list.contains(&routine))
    }

    pub fn routines(&self, device: &Device) -> Vec<Routine> {
        let precision = if device.supports(Precision::Double) { Precision::Double } else { Precision::Single };
        if self.routines.is_empty() {
            return Routine::of("trsm", precision).into_iter().collect();
        }
        // Of several precisions, those that the device lacks are left out.
        let chosen = |Routines(list): &Routines| -> Vec<Routine> {
            list.iter().copied().filter(|routine| list.len() == 1 || device.supports(routine.precision)).collect()
        };
        self.routines.iter().flat_map(chosen).collect()
    }

    /// One routine's cases, size by size.
    pub fn cases(&self, routine: Routine, device: &Device) -> Vec<Case> {
        let mut sizes: Vec<Vec<usize>> = self.sizes.iter().flat_map(|sizes| sizes.0.clone()).collect();
        if self.sizes_suit_device() {
            let steps = if device.kind == DeviceKind::Cpu { 10 } else { 30 };
            sizes.extend((1..=steps).map(|step| match routine.kind {
                Kind::Map | Kind::Reduction => vec![(step * SWEEP_STEP).pow(2)],
                Kind::Convolution => vec![step * CONVOLUTION_STEP],
                _ => vec![step * SWEEP_STEP],
            }));
        }
        if routine.kind == Kind::Rotation {
            sizes.truncate(1);
        }
        let (variants, padding, offset) = (self.variants(routine), self.padding as usize, self.offset as usize);
        let (band, count) = (self.band as usize, if routine.takes(Parameter::Count) { self.batch as usize } else { 1 });
        let case = |variant, size| Case { padding, offset, band, count, ..Case::new(variant, size) };
        sizes.iter().flat_map(|size| variants.iter().map(move |&variant| case(variant, size))).collect()
    }

    fn variants(&self, routine: Routine) -> Vec<Variant> {
        let mut variants = vec![Variant::plain(routine)];
        for parameter in routine.parameters {
            variants = match parameter {
                Parameter::Layout => cross(variants, &self.order, |variant, order| variant.order = order),
                Parameter::TransA => cross(variants, &self.transa, |variant, op| variant.transa = op),
                Parameter::TransB => cross(variants, &self.transb, |variant, op| variant.transb = op),
                Parameter::Side => cross(variants, &self.side, |variant, side| variant.side = side),
                Parameter::Uplo => cross(variants, &self.uplo, |variant, uplo| variant.uplo = uplo),
                Parameter::Diag => cross(variants, &self.diag, |variant, diag| variant.diag = diag),
                _ => variants,
            };
        }
        let mut variants: Vec<Variant> = variants.into_iter().map(Variant::as_taken).collect();
        variants.dedup();
        variants
    }
}

fn one_line(text: &str) -> Result<String, &'static str> {
    if text.contains(char::is_control) { Err("it cannot hold a line break or a tab") } else { Ok(text.trim().into()) }
}

fn cross<T: Copy>(variants: Vec<Variant>, values: &[T], set: impl Fn(&mut Variant, T)) -> Vec<Variant> {
    let with = |mut variant, value| {
        set(&mut variant, value);
        variant
    };
    variants.into_iter().flat_map(|variant| values.iter().map(move |&value| with(variant, value))).collect()
}

/// The routines that one name stands for.
#[derive(Clone)]
pub struct Routines(pub Vec<Routine>);

impl FromStr for Routines {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        name.parse().map(|routine| Self(vec![routine])).or_else(|error| {
            let wanted =
                |routine: &Routine| name == "all" || routine.stem.eq_ignore_ascii_case(&name.replace(['-', '_'], ""));
            Some(Self(Routine::all().filter(wanted).collect())).filter(|found| !found.0.is_empty()).ok_or(error)
        })
    }
}

/// One item of `--sizes`.
#[derive(Clone)]
struct Sizes(Vec<Vec<usize>>);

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
                Ok(Self((first..=last).step_by(step).map(|size| vec![size]).collect()))
            }
            (true, _) => Err(format!("a range is FIRST:LAST:STEP, rising, with at most {MOST_SIZES} sizes")),
            (false, shape) if shape.len() <= 3 => Ok(Self(vec![numbers])),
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
        assert_eq!(parse("7"), Ok(vec![vec![7]]));
        assert_eq!(parse("192:600:192"), Ok(vec![vec![192], vec![384], vec![576]]));
        assert_eq!(parse("4x5x6"), Ok(vec![vec![4, 5, 6]]));
        for bad in ["", "0", "-3", "9:3:1", "1:9", "1:9:0", "1x2x3x4", "1:99999999:1", "1.5"] {
            assert!(parse(bad).is_err(), "{bad:?}");
        }
    }
}
