//! What a run has measured.

use ferroblas::Device;

use super::case::{Case, Variant};
use super::timing::Outcome;

/// One case, with an outcome for each library.
pub struct Row {
    pub case: Case,
    pub outcomes: Vec<Outcome>,
}

impl Row {
    pub fn gflops(&self, library: usize) -> Option<f64> {
        Some(self.case.flops() / self.outcomes[library].seconds()? / 1e9)
    }
}

/// A whole run. The first library is ours.
pub struct Report {
    pub device: Device,
    pub libraries: Vec<String>,
    pub rows: Vec<Row>,
}

/// One library's checked results for one variant, in GFLOP/s.
pub struct Curve {
    pub library: usize,
    pub variant: Variant,
    pub points: Vec<(Case, f64)>,
}

impl Report {
    pub fn curves(&self) -> Vec<Curve> {
        let mut curves: Vec<Curve> = Vec::new();
        for library in 0..self.libraries.len() {
            for row in &self.rows {
                let Some(gflops) = row.gflops(library) else { continue };
                let (variant, point) = (row.case.variant, (row.case, gflops));
                match curves.iter_mut().find(|curve| (curve.library, curve.variant) == (library, variant)) {
                    Some(curve) => curve.points.push(point),
                    None => curves.push(Curve { library, variant, points: vec![point] }),
                }
            }
        }
        curves
    }
}
