//! `ferroblas bench`.

pub mod case;
pub mod factor;
pub mod library;
mod operand;
mod options;
mod precompile;
mod report;
pub mod routine;
pub mod suite;
mod summary;
mod table;
pub mod timing;
pub mod workload;

use std::io::{Write, stdout};
use std::sync::Arc;

use anyhow::{Result, ensure};
use ferroblas::Device;
use parking_lot::Mutex;

pub use case::mean_size;
pub use options::{Options, Routines};
pub use routine::Routine;

use case::Case;
use library::Library;
use report::{Report, Row};
use table::Table;
use workload::Workload;

use crate::output_file::{Format, OutputFile};

/// A sweep whose sizes are ours to choose ends once a call takes this long.
const SLOWEST_SWEEP_CALL: f64 = 0.25;
const STRICT_ADVICE: &str =
    ".\nA kernel that does not build or launch is an error here; FERROBLAS_STRICT=0 lets its fallback be timed";

/// The rows so far and the files that they go to, which the thread that handles Ctrl-C shares.
struct Results {
    report: Report,
    csv_file: Option<OutputFile>,
    chart_file: Option<OutputFile>,
    label: Option<String>,
}

impl Results {
    /// Writes the files once, and returns a line for each. Without a row, earlier files are left as they are.
    fn save(&mut self) -> Result<String> {
        let (mut written, has_rows) = (String::new(), !self.report.rows.is_empty());
        if let Some(file) = self.csv_file.take().filter(|_| has_rows) {
            let contents = crate::results::render(&self.report.points(self.label.as_deref()))?;
            written += &format!("Wrote {}\n", file.write(&contents)?);
        }
        if let Some(file) = self.chart_file.take().filter(|_| has_rows) {
            written += &format!("Wrote {}\n", file.write(self.report.chart().render()?.as_bytes())?);
        }
        Ok(written)
    }
}

pub fn run(device: Option<&str>, options: &Options) -> Result<()> {
    // A fallback's time must not pass for that of the kernel that it stands in for.
    ferroblas::set_strict(std::env::var_os("FERROBLAS_STRICT").is_none_or(|value| value != "0"));
    let device = crate::devices::select(device)?;
    if let Some(cases) = &options.factorisations {
        return factor::run(&device, cases, options);
    }
    let sweeps = sweeps(options, &device)?;
    if let Some(share) = options.share_of(sweeps.iter().flatten()) {
        return precompile::share(&device, &options.against, share, |library, case| {
            precompile::allocate(library, case.bytes())?;
            library.run(case, 1)
        });
    }
    ensure!(options.csv.is_none() || options.csv != options.chart, "--csv and --chart name the same file");
    let csv_file = options.csv.as_deref().map(|path| OutputFile::check(path, Format::Csv)).transpose()?;
    let chart_file = options.chart.as_deref().map(|path| OutputFile::check(path, Format::Svg)).transpose()?;
    let mut libraries = library::open_all(&device, &options.against)?;
    options.jobs.map_or(Ok(()), precompile::in_parallel)?;

    let (mut out, names) = (stdout(), distinct_names(&libraries));
    writeln!(out, "Device: {} ({})", device.name, device.platform)?;
    for (name, library) in names.iter().zip(&libraries) {
        writeln!(out, "{name}: {}", library.description())?;
    }
    let report = Report { device, libraries: names, rows: Vec::new(), yardsticks: Vec::new() };
    let results = Arc::new(Mutex::new(Results { report, csv_file, chart_file, label: options.label.clone() }));
    let shared = results.clone();
    crate::process::on_interruption(move || {
        let mut results = shared.lock();
        let written = results.save().unwrap_or_else(|error| format!("ferroblas: {error:#}\n"));
        eprint!("\nInterrupted after {} cases.\n{written}", results.report.rows.len());
    })?;

    // The finished rows are saved whatever ends the run.
    let timed = time_all(&sweeps, &mut libraries, options, &results);
    let (summary, written, (failures, cases)) = {
        let mut results = results.lock();
        let rows = &results.report.rows;
        let counts = (rows.iter().filter(|row| row.gflops(0).is_none()).count(), rows.len());
        let waits = if options.first_call { summary::waits(&results.report) } else { String::new() };
        (summary::summary(&results.report) + &waits, results.save(), counts)
    };
    let printed = write!(out, "{summary}{}", written.as_deref().unwrap_or_default());
    written.and(timed)?;
    printed?;
    let advice = if ferroblas::is_strict() { STRICT_ADVICE } else { "" };
    ensure!(failures == 0, "{failures} of our {cases} cases failed; FERROBLAS_LOG=1 may say why{advice}");
    Ok(())
}

/// Prints the table, and adds each row to `results` as soon as it is finished.
fn time_all(
    sweeps: &[Vec<Case>],
    libraries: &mut [Box<dyn Library>],
    options: &Options,
    results: &Mutex<Results>,
) -> Result<()> {
    let cases = || sweeps.iter().flatten();
    let table = Table::new(&results.lock().report.libraries, cases());
    writeln!(stdout(), "\n{}", table.header())?;
    let effort = options.effort();
    let progress = crate::progress_bar(cases().count() as u64)?;
    let mut operands: Option<Box<dyn Workload>> = None;
    let mut time = |case: &Case, libraries: &mut [Box<dyn Library>]| -> Result<Row> {
        operands.take_if(|operands| !operands.suits(case));
        let operands = match &mut operands {
            Some(operands) => operands,
            none => none.insert(workload::generate(case, libraries.iter().any(|library| library.runs_on_cpu()))?),
        };
        let outcomes = timing::take_turns(libraries, options.rounds, |library| {
            progress.set_message(format!("{case}: {}", library.name()));
            timing::measure(library, case, operands.as_mut(), effort)
        });
        Ok(Row { case: *case, outcomes })
    };
    for sweep in sweeps {
        for (index, case) in sweep.iter().enumerate() {
            let too_slow =
                |row: &Row| row.case.size != case.size && row.outcomes[0].seconds() > Some(SLOWEST_SWEEP_CALL);
            if options.sizes_suit_device() && index > 0 && results.lock().report.rows.last().is_some_and(too_slow) {
                progress.inc((sweep.len() - index) as u64);
                break;
            }
            let row = time(case, libraries)?;
            let line = table.row(&row);
            results.lock().report.rows.push(row);
            progress.suspend(|| writeln!(stdout(), "{line}"))?;
            progress.inc(1);
        }
    }
    if options.everyday {
        for single in cases().filter_map(Case::sgemm_of_same_shape).filter(|single| cases().all(|case| case != single))
        {
            let row = time(&single, &mut libraries[..1])?;
            results.lock().report.yardsticks.push(row);
        }
    }
    progress.finish_and_clear();
    Ok(())
}

/// Each routine's cases. One that cannot run is an error before anything is timed.
fn sweeps(options: &Options, device: &Device) -> Result<Vec<Vec<Case>>> {
    let fits = |case: &Case| fits(&case.bytes(), device);
    if options.is_mix() {
        let mixes = [
            options.suite.then(|| suite::fixed(device)),
            options.everyday.then(|| suite::everyday(device)),
            options.random.map(|seed| suite::random(seed, device)),
        ];
        let mut cases: Vec<Case> = mixes.into_iter().flatten().flatten().collect();
        cases.retain(|case| options.wants(case.routine()) && fits(case));
        ensure!(!cases.is_empty(), "the mix has no case of these routines that {} can run", device.name);
        return Ok(vec![cases]);
    }
    let sweep = |routine: Routine| {
        ensure!(device.supports(routine.precision), "{routine} needs double precision, which {} lacks", device.name);
        let mut cases = options.cases(routine, device);
        if let Some(index) = cases.iter().position(|case| !fits(case)) {
            let size = cases[index].size_label();
            ensure!(
                options.sizes_suit_device() && index > 0,
                "{routine} at {size} does not fit in the memory of {}",
                device.name
            );
            cases.truncate(index);
        }
        Ok(cases)
    };
    options.routines(device).into_iter().map(sweep).collect()
}

/// Whether the device holds operands of these sizes all at once.
fn fits(bytes: &[u128], device: &Device) -> bool {
    bytes.iter().all(|&one| one <= device.max_buffer_bytes.into())
        && bytes.iter().sum::<u128>() <= device.memory_bytes.into()
}

/// Two copies of one library are told apart by a number.
fn distinct_names(libraries: &[Box<dyn Library>]) -> Vec<String> {
    let name = |(index, library): (usize, &dyn Library)| match libraries[..index]
        .iter()
        .filter(|earlier| earlier.name() == library.name())
        .count()
    {
        0 => library.name().to_owned(),
        earlier => format!("{}-{}", library.name(), earlier + 1),
    };
    libraries.iter().map(Box::as_ref).enumerate().map(name).collect()
}
