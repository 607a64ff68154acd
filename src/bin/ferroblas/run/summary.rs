//! Says what became of a program's calls.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use ferroblas::tally::Tally;

const WITHOUT_HOST: &str = "If the program calls a BLAS on the host, as NumPy, Octave and R do, add --host. A CLBlast \
                            that is linked statically cannot be replaced.";
const WITH_HOST: &str = "Either the program called no BLAS, or it has one that cannot be replaced: one that is linked \
                         statically, or whose functions it looks up itself.";

fn calls(count: u64) -> String {
    format!("{count} call{}", if count == 1 { "" } else { "s" })
}

pub fn lines(tally: &Tally, with_host: bool) -> Vec<String> {
    let (enqueued, served) = (tally.enqueued.load(Relaxed), tally.served.load(Relaxed));
    let mut left: Vec<(u64, &str)> = tally.left().collect();
    if enqueued + served == 0 && left.is_empty() {
        return vec![
            "warning: no call reached ferroblas.".into(),
            if with_host { WITH_HOST } else { WITHOUT_HOST }.into(),
        ];
    }
    let devices: Vec<String> = tally.devices().collect();
    let mut lines =
        vec![if devices.is_empty() { "no device was used".into() } else { format!("device: {}", devices.join("; ")) }];
    if enqueued > 0 {
        lines.push(format!("{} of CLBlast or clBLAS enqueued there", calls(enqueued)));
    }
    if served > 0 {
        let seconds = tally.served_time().as_secs_f64();
        lines.push(format!("{} served there in {seconds:.3} s, with transfers and compiling", calls(served)));
    }
    if !left.is_empty() {
        let all: u64 = left.iter().map(|&(count, _)| count).sum();
        let at_least = if tally.uncounted.load(Relaxed) > 0 { "at least " } else { "" };
        lines.push(format!("{at_least}{} left to the host:", calls(all)));
        left.sort_by_key(|&(count, _)| Reverse(count));
        let width = all.to_string().len();
        lines.extend(left.iter().map(|(count, reason)| format!("  {count:width$}  {reason}")));
    }
    lines
}
