//! What a run of factorisations has measured: its table, its means and its chart.

use super::{Case, Kind};
use crate::bench::summary::geometric_mean;
use crate::bench::timing::Outcome;
use crate::chart::{Chart, Series};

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
    fn ratio(&self, peer: usize) -> Option<f64> {
        Some(self.gflops(0)? / self.gflops(peer)?)
    }

    fn microseconds(&self, library: usize) -> String {
        match self.outcomes[library] {
            Outcome::Timed(seconds) => format!("{:.0}", seconds * 1e6),
            Outcome::Wrong => "WRONG".into(),
            Outcome::Failed(_) => "failed".into(),
        }
    }

    /// Its line of the table, and why ferroblas failed if it did.
    pub fn lines(&self) -> String {
        let cell = |value: Option<f64>, digits| value.map_or("-".into(), |value| format!("{value:.digits$}"));
        let mut text = format!("{:<30} {:>12} {:>9}", self.case, self.microseconds(0), cell(self.gflops(0), 1));
        for peer in 1..self.outcomes.len() {
            text += &format!(" {:>14} {:>6}", self.microseconds(peer), cell(self.ratio(peer), 2));
        }
        if let Outcome::Failed(error) = &self.outcomes[0] {
            text += &format!("\n  {error:#}");
        }
        text
    }
}

/// A whole run. The first library is ours.
pub struct Report {
    pub libraries: Vec<&'static str>,
    pub rows: Vec<Row>,
}

impl Report {
    pub fn header(&self) -> String {
        let peer = |name: &&str| format!(" {:>14} {:>6}", format!("{name} µs"), "ratio");
        let peers: String = self.libraries[1..].iter().map(peer).collect();
        format!("{:<30} {:>12} {:>9}{peers}", "case", "µs", "GFLOP/s")
    }

    pub fn summary(&self) -> String {
        let group = |case: &Case| if case.count > 1 { "batches".into() } else { case.kind.name() };
        let mut text = String::new();
        for (peer, library) in self.libraries.iter().enumerate().skip(1) {
            text += &format!("\nOur speed over {library}'s:\n");
            for name in ["potrf", "getrf", "geqrf", "batches", "all"] {
                let rows = self.rows.iter().filter(|row| name == "all" || group(&row.case) == name);
                let ratios: Vec<f64> = rows.filter_map(|row| row.ratio(peer)).collect();
                if let Some(lowest) = ratios.iter().copied().reduce(f64::min) {
                    let (mean, count) = (geometric_mean(&ratios), ratios.len());
                    text += &format!("  {name}: geometric mean {mean:.2}, lowest {lowest:.2}, over {count} cases\n");
                }
            }
        }
        text
    }

    /// The checked results that a chart can show, if there are any. A routine's layouts and triangles share a colour.
    pub fn chart(&self, device_name: &str) -> Option<Chart> {
        let mut rows: Vec<&Row> = self.rows.iter().filter(|row| is_charted(&row.case)).collect();
        let variant = |row: &&Row| (row.case.routine(), row.case.is_row_major, row.case.is_upper);
        rows.sort_by_key(variant);
        let mut series = Vec::new();
        for routine in rows.chunk_by(|a, b| a.case.routine() == b.case.routine()) {
            for (index, library) in self.libraries.iter().enumerate() {
                let point = |row: &&Row| Some((row.case.n as f64, row.gflops(index)?));
                let variants = routine.chunk_by(|a, b| variant(a) == variant(b));
                let lines = variants.map(|rows| rows.iter().filter_map(point).collect()).collect();
                series.push(Series { label: format!("{library} {}", routine[0].case.routine()), lines });
            }
        }
        series.retain(|series| series.lines.iter().any(|line| !line.is_empty()));
        let title = format!("Factorisations on {device_name}");
        (!series.is_empty()).then_some(Chart { title, unit: "GFLOP/s", series, peaks: Vec::new() })
    }
}

/// One size describes only a single square matrix.
pub fn is_charted(case: &Case) -> bool {
    case.count == 1 && case.m == case.n && case.kind != Kind::Trsm
}

#[cfg(test)]
mod tests {
    use super::*;
    use Outcome::{Timed, Wrong};

    #[test]
    fn means_and_curves_hold_only_right_results_and_curves_only_square_matrices() {
        let rows = [
            ("dpotrf:3000", [Timed(1.0), Timed(2.0)]),
            ("dgetrf:3000", [Timed(1.0), Wrong]),
            ("dpotrf:6000", [Timed(1.0), Timed(8.0)]),
            ("dpotrf:3000:upper", [Timed(3.0), Timed(12.0)]),
            ("dgeqrf:9000x64", [Timed(1.0), Timed(4.0)]),
            ("dgetrf:8:100", [Timed(2.0), Timed(1.0)]),
        ];
        let rows = rows.map(|(case, outcomes)| Row { case: case.parse().unwrap(), outcomes: outcomes.into() });
        let report = Report { libraries: vec!["ferroblas", "Peer"], rows: rows.into() };
        let wanted = "
Our speed over Peer's:
  potrf: geometric mean 4.00, lowest 2.00, over 3 cases
  geqrf: geometric mean 4.00, lowest 4.00, over 1 cases
  batches: geometric mean 0.50, lowest 0.50, over 1 cases
  all: geometric mean 2.64, lowest 0.50, over 5 cases
";
        assert_eq!(report.summary(), wanted);

        let chart = report.chart("Card").unwrap();
        let curves: Vec<_> = chart.series.iter().map(|series| (series.label.as_str(), series.lines.clone())).collect();
        let wanted = [
            ("ferroblas dgetrf", vec![vec![(3000.0, 18.0)]]),
            ("ferroblas dpotrf", vec![vec![(3000.0, 9.0), (6000.0, 72.0)], vec![(3000.0, 3.0)]]),
            ("Peer dpotrf", vec![vec![(3000.0, 4.5), (6000.0, 9.0)], vec![(3000.0, 0.75)]]),
        ];
        assert_eq!(curves, wanted);
    }
}
