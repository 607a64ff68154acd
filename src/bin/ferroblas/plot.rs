//! `ferroblas plot`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::chart::{Chart, Series};
use crate::output_file::{Format, OutputFile};
use crate::results::{self, Point};

/// More could not be told apart.
const MOST_CURVES: usize = 200;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ferroblas plot h100.csv k40_dtrsm.csv k40_peak_dp.csv -o dtrsm.svg
  ferroblas plot h100.csv k40_dtrsm.csv --peak 67000 --peak k40=k40_peak_dp.csv")]
pub struct Options {
    /// Files in the clBLAS benchmark format
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// The SVG file to write
    #[arg(short, long, value_name = "FILE", default_value = "plot.svg", alias = "chart")]
    output: PathBuf,

    /// The chart's title [default: the routines]
    #[arg(long)]
    title: Option<String>,

    /// Chart the share of this peak: GFLOP/s, or a CSV file whose highest rate it is. With TEXT= in
    /// front, it holds for the labels that contain TEXT
    #[arg(long, value_name = "[TEXT=]PEAK")]
    peak: Vec<String>,

    /// Also write all the results as one CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

/// The text that a label must contain, and the peak's rate.
fn peak(argument: &str) -> Result<(String, f64)> {
    let (text, value) = argument.rsplit_once('=').filter(|_| !Path::new(argument).exists()).unwrap_or(("", argument));
    let highest = || anyhow::Ok(results::read(Path::new(value))?.iter().map(|point| point.gflops).fold(0.0, f64::max));
    let rate = value.parse::<f64>().or_else(|_| highest().context("a peak is a number or a CSV file"))?;
    ensure!(rate.is_finite() && rate >= 1e-9, "the peak {value} is not a positive number");
    Ok((text.to_lowercase(), rate))
}

fn chart(points: &[Point], peaks: &[(String, f64)], title: Option<&str>) -> Result<Chart> {
    let (mut series, mut functions): (Vec<Series>, Vec<String>) = (Vec::new(), Vec::new());
    for point in points {
        let own_peak = peaks
            .iter()
            .filter(|(text, _)| point.label.to_lowercase().contains(text))
            .max_by_key(|(text, _)| text.len());
        ensure!(peaks.is_empty() || own_peak.is_some(), "no --peak holds for the label {:?}", point.label);
        let at = (point.size, own_peak.map_or(point.gflops, |(_, peak)| 100.0 * point.gflops / peak));
        match series.iter_mut().find(|series| series.label == point.label) {
            Some(series) => series.lines[0].push(at),
            None => series.push(Series { label: point.label.clone(), lines: vec![vec![at]] }),
        }
        ensure!(series.len() <= MOST_CURVES, "there are more than {MOST_CURVES} labels");
        if functions.len() < MOST_CURVES && !functions.contains(&point.function().to_uppercase()) {
            functions.push(point.function().to_uppercase());
        }
    }
    let (unit, peaks) = if peaks.is_empty() { ("GFLOP/s", Vec::new()) } else { ("% of peak", vec![100.0]) };
    Ok(Chart { title: title.map_or_else(|| functions.join(", "), str::to_owned), unit, series, peaks })
}

pub fn run(options: &Options) -> Result<()> {
    let outputs: Vec<&PathBuf> = [Some(&options.output), options.csv.as_ref()].into_iter().flatten().collect();
    let inputs: Vec<PathBuf> = options.files.iter().filter_map(|file| file.canonicalize().ok()).collect();
    let clashes = outputs.iter().any(|output| output.canonicalize().is_ok_and(|output| inputs.contains(&output)));
    ensure!(
        !clashes && options.csv.as_ref() != Some(&options.output),
        "an output would replace an input or the other output"
    );
    let outputs: Vec<OutputFile> = outputs
        .into_iter()
        .zip([Format::Svg, Format::Csv])
        .map(|(path, format)| OutputFile::check(path, format))
        .collect::<Result<_>>()?;
    let peaks: Vec<(String, f64)> = options.peak.iter().map(|argument| peak(argument)).collect::<Result<_>>()?;
    let files: Vec<Vec<Point>> = options.files.iter().map(|path| results::read(path)).collect::<Result<_>>()?;
    let points: Vec<Point> = files.into_iter().flatten().collect();

    let chart = chart(&points, &peaks, options.title.as_deref())?;
    let contents = [chart.render()?.into_bytes(), results::render(&points)?];
    let write = |(file, contents): (&OutputFile, Vec<u8>)| Ok(file.write(&contents)?.to_string());
    let written: Vec<String> = outputs.iter().zip(contents).map(write).collect::<Result<_>>()?;
    let mut out = stdout().lock();
    for Series { label, lines } in &chart.series {
        let (size, best) = lines[0].iter().fold((0.0, 0.0), |best, &point| if point.1 > best.1 { point } else { best });
        let label = label.replace(char::is_control, " ");
        writeln!(out, "{label}: {} points, best {best:.1} {} at {size:.0}", lines[0].len(), chart.unit)?;
    }
    Ok(writeln!(out, "Wrote {}", written.join(" and "))?)
}
