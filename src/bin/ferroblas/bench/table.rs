//! The table on the terminal.

use super::case::Case;
use super::report::Row;
use super::timing::Outcome;

pub struct Table {
    libraries: Vec<String>,
    case_width: usize,
    size_width: usize,
}

impl Table {
    pub fn new<'c>(libraries: &[String], cases: impl Iterator<Item = &'c Case> + Clone) -> Self {
        let widest = |text: fn(&Case) -> String| cases.clone().map(|case| text(case).len()).fold(4, usize::max);
        Self {
            libraries: libraries.to_vec(),
            case_width: widest(|case| case.variant.to_string()),
            size_width: widest(Case::size_label),
        }
    }

    pub fn header(&self) -> String {
        let peers = self.libraries[1..].iter().map(|name| (name.clone(), "ratio".into()));
        self.line(["case", "size", "µs", "GB/s", "GFLOP/s"], peers)
    }

    pub fn row(&self, row: &Row) -> String {
        let rate = |library: usize| match (row.gflops(library), &row.outcomes[library]) {
            (Some(gflops), _) => format!("{gflops:.*}", if gflops < 10.0 { 3 } else { 1 }),
            (None, Outcome::Wrong) => "WRONG".into(),
            (None, _) => "failed".into(),
        };
        let time = row.outcomes[0].seconds().map_or("-".into(), |seconds| format!("{:.1}", seconds * 1e6));
        let bandwidth = row.outcomes[0]
            .seconds()
            .map_or("-".into(), |seconds| format!("{:.1}", row.case.traffic() / seconds / 1e9));
        let peer = |index| (rate(index), row.ratio(index).map_or("-".into(), |ratio| format!("{ratio:.2}")));
        self.line(
            [&row.case.variant.to_string(), &row.case.size_label(), &time, &bandwidth, &rate(0)],
            (1..self.libraries.len()).map(peer),
        )
    }

    fn line(
        &self,
        [case, size, time, bandwidth, rate]: [&str; 5],
        peers: impl Iterator<Item = (String, String)>,
    ) -> String {
        let peers: String = peers.map(|(rate, ratio)| format!("  {rate:>10} {ratio:>6}")).collect();
        format!("{case:<0$}  {size:>1$} {time:>10} {bandwidth:>8} {rate:>10}{peers}", self.case_width, self.size_width)
    }
}
