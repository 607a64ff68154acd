//! What a run has measured.

use ferroblas::{Device, Precision};

use super::case::{Case, Size, mean_size, name_of};
use super::routine::{Kind, Parameter, Routine};
use super::timing::Outcome;
use crate::chart::{Chart, Series};
use crate::results::Point;

/// One case, with an outcome for each library.
pub struct Row {
    pub case: Case,
    pub outcomes: Vec<Outcome>,
}

impl Row {
    pub fn gflops(&self, library: usize) -> Option<f64> {
        Some(self.case.flops() / self.outcomes[library].seconds()? / 1e9)
    }

    /// Our speed over a peer's.
    pub fn ratio(&self, peer: usize) -> Option<f64> {
        Some(self.gflops(0)? / self.gflops(peer)?)
    }
}

/// A whole run. The first library is ours.
pub struct Report {
    pub device: Device,
    pub libraries: Vec<String>,
    pub rows: Vec<Row>,
    /// Our own SGEMMs that were timed only to be compared with an HGEMM. They count in no mean or file.
    pub yardsticks: Vec<Row>,
}

impl Report {
    /// One library's checked results, variant by variant.
    fn curves(&self, library: usize) -> Vec<Vec<(Case, f64)>> {
        let mut curves: Vec<Vec<(Case, f64)>> = Vec::new();
        for point in self.rows.iter().filter_map(|row| Some((row.case, row.gflops(library)?))) {
            match curves.iter_mut().find(|curve| curve[0].0.variant == point.0.variant) {
                Some(curve) => curve.push(point),
                None => curves.push(vec![point]),
            }
        }
        curves
    }

    /// Each label starts with `prefix`, if there is one.
    pub fn points(&self, prefix: Option<&str>) -> Vec<Point> {
        let of_library = |(index, name): (usize, &String)| -> Vec<Point> {
            self.curves(index)
                .concat()
                .into_iter()
                .map(|(case, gflops)| self.point(&name.to_lowercase(), prefix, case, gflops))
                .collect()
        };
        self.libraries.iter().enumerate().flat_map(of_library).collect()
    }

    fn point(&self, library: &str, prefix: Option<&str>, case: Case, gflops: f64) -> Point {
        let (variant, operands, Size { m, n, k }) = (case.variant, case.operands(), case.size);
        let mut numbers = vec![m, n, if variant.routine.takes(Parameter::Side) { case.order_of_a() } else { k }];
        // A leading dimension of 0 means a tight one.
        numbers.extend(
            (0..3).map(|index| operands.get(index).filter(|_| case.padding > 0).map_or(0, |operand| operand.ld)),
        );
        numbers.extend((0..3).map(|index| operands.get(index).map_or(0, |operand| operand.offset)));
        let scalars = [Parameter::Alpha, Parameter::Beta].map(|scalar| format!("{:.1}", case.scalar(scalar).re));
        let device =
            if library.starts_with("openblas") { "cpu".into() } else { self.device.kind.name().to_lowercase() };
        let words = [
            name_of(variant.order),
            name_of(variant.transa),
            name_of(variant.transb),
            name_of(variant.side),
            name_of(variant.uplo),
            name_of(variant.diag),
            variant.routine.to_string(),
            device,
            library.into(),
        ];
        let label = format!("{library} {variant}").replace(' ', "_");
        Point {
            fields: numbers.iter().map(usize::to_string).chain(scalars).chain(words).collect(),
            label: prefix.map_or(label.clone(), |prefix| format!("{prefix} {label}")),
            size: size_of_case(&case),
            gflops,
        }
    }

    /// The variants of one library's routine share a colour.
    pub fn chart(&self) -> Chart {
        let mut routines: Vec<Routine> = self.rows.iter().map(|row| row.case.routine()).collect();
        routines.dedup();
        let mut peaks: Vec<f64> = routines.iter().filter_map(|&routine| peak_gflops(&self.device, routine)).collect();
        peaks.sort_by(f64::total_cmp);
        peaks.dedup();
        let mut series = Vec::new();
        for (index, library) in self.libraries.iter().enumerate() {
            for curves in self.curves(index).chunk_by(|a, b| a[0].0.routine() == b[0].0.routine()) {
                let label = if routines.len() > 1 {
                    format!("{library} {}", curves[0][0].0.routine())
                } else {
                    library.clone()
                };
                let line = |curve: &Vec<(Case, f64)>| {
                    curve.iter().map(|(case, gflops)| (size_of_case(case), *gflops)).collect()
                };
                series.push(Series { label, lines: curves.iter().map(line).collect() });
            }
        }
        let names: Vec<String> = routines.iter().map(|routine| routine.to_string().to_uppercase()).collect();
        Chart { title: format!("{} on {}", names.join(", "), self.device.name), unit: "GFLOP/s", series, peaks }
    }
}

fn size_of_case(case: &Case) -> f64 {
    mean_size(case.routine(), [case.size.m, case.size.n, case.size.k].map(|size| size as f64))
}

/// The data sheet's rate at the highest clock, where the architecture tells it.
fn peak_gflops(device: &Device, routine: Routine) -> Option<f64> {
    let (precision, is_level_3) =
        (routine.precision, matches!(routine.kind, Kind::Gemm | Kind::Symm | Kind::RankK | Kind::TriangleMatrix));
    // Operations per clock and multiprocessor, single and double, counting full-precision tensor cores.
    let (single, double) = match device.architecture.as_str() {
        "SM6.0" | "SM7.0" => (128, 64),
        "SM5.0" | "SM5.2" | "SM6.1" => (256, 8),
        "SM7.5" => (128, 4),
        "SM8.0" => (128, 128),
        "SM8.6" | "SM8.9" | "SM12.0" => (256, 4),
        "SM9.0" => (256, 256),
        _ => return None,
    };
    let per_clock = if precision.is_double() { double } else { single };
    (is_level_3 && precision != Precision::Half)
        .then_some((per_clock * device.compute_units * device.megahertz) as f64 / 1e3)
}
