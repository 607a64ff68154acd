//! The SVG chart of GFLOP/s over size.

use anyhow::Result;
use ferroblas::{Device, Precision};
use plotters::prelude::*;

use super::Report;
use super::routine::Routine;

const FONT: &str = "sans-serif";
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 7] = [
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

/// One line per variant. The variants of one library's routine share a colour and a legend entry.
pub fn render(report: &Report) -> Result<String> {
    let curves = report.curves();
    let mut routines: Vec<Routine> = report.rows.iter().map(|row| row.case.routine()).collect();
    routines.dedup();
    let mut peaks: Vec<f64> =
        routines.iter().filter_map(|routine| peak_gflops(&report.device, routine.precision)).collect();
    peaks.sort_by(f64::total_cmp);
    peaks.dedup();
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let right = points().map(|(case, _)| case.mean_size()).fold(1.0, f64::max) * 1.03;
    let top = points().map(|(_, gflops)| *gflops).chain(peaks.iter().copied()).fold(1e-3, f64::max) * 1.08;

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (900, 520)).into_drawing_area();
    area.fill(&WHITE)?;
    let names: Vec<String> = routines.iter().map(|routine| routine.to_string().to_uppercase()).collect();
    let mut chart = ChartBuilder::on(&area)
        .caption(format!("{} on {}", names.join(", "), report.device.name), (FONT, 24))
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(76)
        .build_cartesian_2d(0.0..right, 0.0..top)?;
    let plain = |value: &f64| ((value * 1e6).round() / 1e6).to_string();
    let mut mesh = chart.configure_mesh();
    mesh.x_desc("size").y_desc("GFLOP/s").label_style((FONT, 17)).x_label_formatter(&plain).y_label_formatter(&plain);
    mesh.max_light_lines(0).bold_line_style(BLACK.mix(0.1)).draw()?;

    let mut groups = Vec::new();
    for curve in &curves {
        let group = (curve.library, curve.variant.routine);
        let known = groups.iter().position(|known| *known == group);
        let style = COLOURS[known.unwrap_or(groups.len()) % COLOURS.len()].filled().stroke_width(2);
        let mut line: Vec<(f64, f64)> = curve.points.iter().map(|(case, gflops)| (case.mean_size(), *gflops)).collect();
        line.sort_by(|a, b| a.0.total_cmp(&b.0));
        let dot = if line.len() < 4 { 3 } else { 0 };
        let series = chart.draw_series(LineSeries::new(line, style).point_size(dot))?;
        if known.is_none() {
            groups.push(group);
            let library = &report.libraries[curve.library];
            let label = if routines.len() > 1 { format!("{library} {}", group.1) } else { library.clone() };
            series.label(label).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
        }
    }
    for peak in peaks {
        let style = BLACK.mix(0.5).stroke_width(1);
        chart.draw_series(LineSeries::new([(0.0, peak), (right, peak)], style))?;
        let label = Text::new(format!("peak, {peak:.0}"), (-110, -17), (FONT, 17));
        chart.draw_series([EmptyElement::at((right, peak)) + label])?;
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::Coordinate(16, 44))
        .label_font((FONT, 18))
        .background_style(WHITE.mix(0.85))
        .draw()?;
    area.present()?;
    drop(chart);
    drop(area);
    Ok(svg)
}

/// The data sheet's rate at the highest clock, where the architecture tells it.
fn peak_gflops(device: &Device, precision: Precision) -> Option<f64> {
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
    (precision != Precision::Half).then_some((per_clock * device.compute_units * device.megahertz) as f64 / 1e3)
}
