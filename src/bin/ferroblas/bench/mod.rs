//! `ferroblas bench`.

pub mod case;
pub mod library;
mod operand;
mod options;
mod report;
mod routine;
mod suite;
mod table;
pub mod timing;
pub mod workload;

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use ferroblas::Device;

pub use case::mean_size;
pub use options::Options;
pub use routine::Routine;

use case::Case;
use library::Library;
use report::{Report, Row};
use table::Table;
use timing::Effort;
use workload::Workload;

use crate::output_file::OutputFile;

/// A sweep whose sizes are ours to choose ends once a call takes this long.
const SLOWEST_SWEEP_CALL: f64 = 0.25;

pub fn run(device: Option<&str>, options: &Options) -> Result<()> {
    let device = crate::devices::select(device)?;
    let sweeps = sweeps(options, &device)?;
    let csv_file = options.csv.as_deref().map(OutputFile::check).transpose()?;
    let chart_file = options.chart.as_deref().map(OutputFile::check).transpose()?;
    ensure!(csv_file.is_none() || options.csv != options.chart, "--csv and --chart name the same file");
    let mut libraries = library::open_all(&device, &options.against)?;
    let mut report = Report { device, libraries: distinct_names(&libraries), rows: Vec::new() };

    let mut out = stdout().lock();
    writeln!(out, "Device: {} ({})", report.device.name, report.device.platform)?;
    for (name, library) in report.libraries.iter().zip(&libraries) {
        writeln!(out, "{name}: {}", library.description())?;
    }
    let table = Table::new(&report.libraries, sweeps.iter().flatten());
    writeln!(out, "\n{}", table.header())?;

    let progress = crate::progress_bar(sweeps.iter().flatten().count() as u64)?;
    for sweep in &sweeps {
        let mut operands: Option<Box<dyn Workload>> = None;
        for (index, case) in sweep.iter().enumerate() {
            let too_slow =
                |row: &Row| row.case.size != case.size && row.outcomes[0].seconds() > Some(SLOWEST_SWEEP_CALL);
            if options.sizes_suit_device() && index > 0 && report.rows.last().is_some_and(too_slow) {
                progress.inc((sweep.len() - index) as u64);
                break;
            }
            operands.take_if(|operands| !operands.suits(case));
            let operands = operands.get_or_insert_with(|| workload::generate(case));
            let mut measure = |library: &mut Box<dyn Library>| {
                progress.set_message(format!("{} {}: {}", case.variant, case.size_label(), library.name()));
                timing::measure(
                    library.as_mut(),
                    case,
                    operands.as_mut(),
                    if options.first_call { Effort::Check } else { Effort::Full },
                )
            };
            let mut row = Row { case: *case, outcomes: libraries.iter_mut().map(&mut measure).collect() };
            for _ in 1..options.rounds {
                row.outcomes.iter_mut().zip(&mut libraries).for_each(|(best, library)| best.retry(|| measure(library)));
            }
            progress.suspend(|| writeln!(out, "{}", table.row(&row)))?;
            progress.inc(1);
            report.rows.push(row);
        }
    }
    progress.finish_and_clear();
    write!(out, "{}", table::summary(&report))?;

    if let Some(file) = csv_file {
        writeln!(out, "Wrote {}", file.write(&crate::results::render(&report.points(options.label.as_deref()))?)?)?;
    }
    if let Some(file) = chart_file {
        writeln!(out, "Wrote {}", file.write(report.chart().render()?.as_bytes())?)?;
    }
    let failures = report.rows.iter().filter(|row| row.gflops(0).is_none()).count();
    ensure!(failures == 0, "{failures} of our {} cases failed; FERROBLAS_LOG=1 may say why", report.rows.len());
    Ok(())
}

/// Each routine's cases. One that cannot run is an error before anything is timed.
fn sweeps(options: &Options, device: &Device) -> Result<Vec<Vec<Case>>> {
    let fits = |case: &Case| {
        let bytes = case.bytes();
        bytes.iter().all(|&one| one <= device.max_buffer_bytes.into())
            && bytes.iter().sum::<u128>() <= device.memory_bytes.into()
    };
    if options.is_mix() {
        let mixes =
            [options.suite.then(|| suite::fixed(device)), options.random.map(|seed| suite::random(seed, device))];
        return Ok(mixes.into_iter().flatten().map(|cases| cases.into_iter().filter(fits).collect()).collect());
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
