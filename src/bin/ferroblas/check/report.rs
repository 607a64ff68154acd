//! The Markdown report. Text from a driver or a user stands only in code blocks, where nothing is markup.

use std::fmt::{self, Formatter};

use anyhow::Result;
use ferroblas::opencl3::device::Device as ClDevice;
use ferroblas::opencl3::platform::Platform;
use ferroblas::parameters::{Origin, Tunable, choose};
use ferroblas::{Backend, Device, Precision};

use super::trial::{Trial, Verdict};

/// The variables that change which kernels run.
const SETTINGS: [&str; 3] = ["FERROBLAS_BACKEND", "FERROBLAS_SCRATCH_MIB", "CLBLAST_BUILD_OPTIONS"];
/// These keep a report short enough to attach, whatever a compiler prints.
const MOST_LOGS: usize = 10;
const MOST_LOG_LINES: usize = 30;
const LONGEST_LINE: usize = 300;

pub struct Report {
    /// What the device, its driver and the system are.
    facts: Vec<String>,
    /// How many calls were to be checked.
    pub planned: usize,
    pub checks: Vec<Trial>,
    /// CLBlast's file, or why it is not timed.
    pub peer_note: String,
    /// Our trial of each timed case, and CLBlast's.
    pub timings: Vec<(Trial, Option<Trial>)>,
}

impl Report {
    pub fn new(device: &Device, planned: usize) -> Result<Self> {
        let raw = ClDevice::new(device.id());
        let platform = Platform::new(raw.platform()?);
        let tuned = Precision::ALL.into_iter().flat_map(|precision| {
            let choices = Tunable::ALL.iter().filter_map(move |&kernel| choose(kernel, device, precision));
            let own = choices.filter(|choice| choice.origin == Origin::TuningFile);
            own.map(move |choice| format!("Tuned: {:?} {} {}", choice.set.kernel, precision.letter(), choice.set))
        });
        let settings =
            SETTINGS.iter().filter_map(|name| Some(format!("{name}: {}", std::env::var_os(name)?.to_string_lossy())));
        let facts = [
            format!("ferroblas: {}, {} back end first", env!("CARGO_PKG_VERSION"), Backend::preferred(device)),
            format!("Device: {} ({})", device.name, device.kind.name()),
            format!("Vendor: {}", [&device.vendor, " ", &device.architecture].concat().trim_end()),
            format!("Device version: {}", raw.version()?),
            format!("Driver version: {}", raw.driver_version()?),
            format!("Platform: {}, {}", device.platform, platform.version()?),
            format!("Compute units: {} at {} MHz", device.compute_units, device.megahertz),
            format!("Memory: {} MiB, {} KiB local", device.memory_bytes >> 20, raw.local_mem_size()? >> 10),
            format!("Largest work-group: {}", raw.max_work_group_size()?),
            format!("System: {} {}", std::env::consts::OS, std::env::consts::ARCH),
        ];
        let facts = facts.into_iter().chain(settings).chain(tuned).collect();
        Ok(Self { facts, planned, checks: Vec::new(), peer_note: String::new(), timings: Vec::new() })
    }

    /// Our own calls, timed ones included.
    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.checks.iter().chain(self.timings.iter().map(|(ours, _)| ours))
    }

    pub fn failures(&self) -> usize {
        self.trials().filter(|trial| !trial.verdict.is_right()).count()
    }

    /// The outcome in one or two sentences.
    pub fn headline(&self) -> String {
        let (calls, failures) = (self.trials().count(), self.failures());
        let fallbacks = self.trials().filter(|trial| trial.verdict == Verdict::FellBack).count();
        let word = match failures {
            0 if self.checks.len() < self.planned => "Unfinished",
            0 => "Passed",
            _ => "Failed",
        };
        let unfinished = match self.planned - self.checks.len() {
            0 => String::new(),
            left => format!(" The run ended with {left} calls still to check."),
        };
        format!(
            "{word}: {} of {calls} calls were right, {fallbacks} of them on a fallback kernel.{unfinished}",
            calls - failures
        )
    }

    fn results(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "\n## Results\n\n| Precision | Routines | Calls | Right | On a fallback | Not right |")?;
        writeln!(f, "|---|--:|--:|--:|--:|--:|")?;
        for precision in Precision::ALL {
            let trials: Vec<&Trial> = self.checks.iter().filter(|trial| trial.case.precision() == precision).collect();
            let routines = trials.chunk_by(|a, b| a.case.routine() == b.case.routine()).count();
            let right = trials.iter().filter(|trial| trial.verdict.is_right()).count();
            let fallbacks = trials.iter().filter(|trial| trial.verdict == Verdict::FellBack).count();
            let (calls, letter) = (trials.len(), precision.letter());
            if calls > 0 {
                writeln!(f, "| {letter} | {routines} | {calls} | {right} | {fallbacks} | {} |", calls - right)?;
            }
        }
        Ok(())
    }

    fn problems(&self, f: &mut Formatter) -> fmt::Result {
        let mut problems: Vec<&Trial> =
            self.trials().filter(|trial| !matches!(trial.verdict, Verdict::Right(_))).collect();
        if problems.is_empty() {
            return Ok(());
        }
        problems.sort_by_key(|trial| trial.verdict.is_right());
        writeln!(f, "\n## Problems\n\n| Call | Operands | Outcome |\n|---|---|---|")?;
        for Trial { case, verdict, .. } in &problems {
            writeln!(f, "| `{case}` | {} | {verdict} |", case.placement())?;
        }
        for Trial { case, log, .. } in problems.iter().filter(|trial| !trial.log.is_empty()).take(MOST_LOGS) {
            writeln!(f, "\nThe log of `{case}`:")?;
            code_block(f, &log[..log.len().min(MOST_LOG_LINES)])?;
        }
        Ok(())
    }

    fn speed(&self, f: &mut Formatter) -> fmt::Result {
        if self.timings.is_empty() {
            return Ok(());
        }
        writeln!(f, "\n## Speed")?;
        code_block(f, std::slice::from_ref(&self.peer_note))?;
        writeln!(f, "\n| Call | ferroblas, GFLOP/s | CLBlast, GFLOP/s | Ratio |\n|---|--:|--:|--:|")?;
        let rate = |trial: &Trial| match trial.verdict {
            Verdict::Right(seconds) => Ok(trial.case.flops() / seconds / 1e9),
            other => Err(other),
        };
        let cell = |trial: &Trial| rate(trial).map_or_else(|verdict| verdict.to_string(), |rate| format!("{rate:.1}"));
        for (ours, peer) in &self.timings {
            let ratio = peer.as_ref().and_then(|peer| Some(format!("{:.2}", rate(ours).ok()? / rate(peer).ok()?)));
            let [peer, ratio] = [peer.as_ref().map(cell), ratio].map(|text| text.unwrap_or("-".into()));
            writeln!(f, "| `{}` | {} | {peer} | {ratio} |", ours.case, cell(ours))?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "# ferroblas check\n\n**{}**\n\n## Device", self.headline())?;
        code_block(f, &self.facts)?;
        self.results(f)?;
        self.problems(f)?;
        self.speed(f)
    }
}

/// An indented block, which only an unindented line can end. No text can make one, since it loses its line breaks.
fn code_block(f: &mut Formatter, lines: &[String]) -> fmt::Result {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    writeln!(f)?;
    lines.iter().try_for_each(|line| writeln!(f, "    {:.LONGEST_LINE$}", line.replace(is_break, " ").trim_end()))
}
