//! The lines under the table: mean and lowest ratios, and why a library failed.

use ferroblas::Precision;

use super::case::Case;
use super::report::{Report, Row};
use super::timing::Outcome;

/// A case, and our speed on it over that of something else.
type Ratio = (Case, f64);

pub fn summary(report: &Report) -> String {
    let mut lines = Vec::new();
    for (index, name) in report.libraries.iter().enumerate() {
        if index > 0 {
            let all: Vec<Ratio> = report.rows.iter().filter_map(|row| Some((row.case, row.ratio(index)?))).collect();
            let mut without_halves = all.clone();
            without_halves.retain(|(case, _)| case.routine().precision != Precision::Half);
            lines.extend(mean_and_lowest(&format!("Against {name}"), &all));
            if without_halves.len() < all.len() {
                lines.extend(mean_and_lowest(&format!("Against {name}, without half precision"), &without_halves));
            }
        }
        lines.extend(report.rows.iter().find_map(|row| match &row.outcomes[index] {
            Outcome::Failed(error) => Some(format!("{name} failed: {error:#}")),
            _ => None,
        }));
    }
    let halves: Vec<Ratio> = report.rows.iter().filter_map(|row| half_over_single(report, row)).collect();
    lines.extend(mean_and_lowest("Our HGEMM against our SGEMM", &halves));
    lines.extend(halves.iter().map(|(case, ratio)| format!("  {ratio:.2}  {case}")));
    lines.iter().fold("\n".into(), |text, line| text + line + "\n")
}

/// What each library's first calls took in all, which is nearly all compiling.
pub fn waits(report: &Report) -> String {
    let line = |(index, name): (usize, &String)| {
        let seconds: Vec<f64> = report.rows.iter().filter_map(|row| row.outcomes[index].seconds()).collect();
        format!(
            "{name}: {} first calls took {:.2} s\n",
            seconds.len(),
            seconds.iter().fold(0.0, |sum, each| sum + each)
        )
    };
    report.libraries.iter().enumerate().map(line).collect()
}

fn half_over_single(report: &Report, half: &Row) -> Option<Ratio> {
    let wanted = half.case.sgemm_of_same_shape()?;
    let single = report.rows.iter().chain(&report.yardsticks).find(|row| row.case == wanted)?;
    Some((half.case, half.gflops(0)? / single.gflops(0)?))
}

fn mean_and_lowest(subject: &str, ratios: &[Ratio]) -> Option<String> {
    let (case, lowest) = ratios.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (count, mean) = (ratios.len(), geometric_mean(&ratios.iter().map(|&(_, ratio)| ratio).collect::<Vec<_>>()));
    Some(format!("{subject}: geometric mean {mean:.2} of {count} cases, lowest {lowest:.2} ({case})"))
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use ferroblas::{Device, DeviceKind};

    use super::*;
    use crate::bench::case::Variant;

    fn row(routine: &str, size: usize, seconds: &[f64]) -> Row {
        let case = Case::new(Variant::plain(routine.parse().unwrap()), &[size]);
        Row { case, outcomes: seconds.iter().copied().map(Outcome::Timed).collect() }
    }

    #[test]
    fn means_are_given_with_and_without_halves_and_each_hgemm_meets_its_sgemm() {
        let report = Report {
            device: Device::described(DeviceKind::Gpu, "AMD", "", "Card"),
            libraries: vec!["ferroblas".into(), "Peer".into()],
            rows: vec![
                row("sgemm", 8, &[1.0, 2.0]),
                row("sgemm", 9, &[1.0, 8.0]),
                row("hgemm", 8, &[2.0, 1.0]),
                row("hgemm", 7, &[1.0, 2.0]),
            ],
            yardsticks: vec![row("sgemm", 7, &[8.0])],
        };
        let wanted = "
Against Peer: geometric mean 2.00 of 4 cases, lowest 0.50 (hgemm col NN 8)
Against Peer, without half precision: geometric mean 4.00 of 2 cases, lowest 2.00 (sgemm col NN 8)
Our HGEMM against our SGEMM: geometric mean 2.00 of 2 cases, lowest 0.50 (hgemm col NN 8)
  0.50  hgemm col NN 8
  8.00  hgemm col NN 7
";
        assert_eq!(summary(&report), wanted);
        assert_eq!(waits(&report), "ferroblas: 4 first calls took 5.00 s\nPeer: 4 first calls took 13.00 s\n");
    }
}
