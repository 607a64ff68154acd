//! SVG charts of a rate over size.

use anyhow::Result;
use plotters::prelude::*;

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
/// A longer label is cut, so that the legend stays inside the picture.
const LONGEST_LABEL: usize = 90;
const PLOT_SIZE: (u32, u32) = (900, 500);
const LEGEND_ROW: u32 = 22;

/// Lines that share a colour and a legend entry.
pub struct Series {
    pub label: String,
    pub lines: Vec<Vec<(f64, f64)>>,
}

pub struct Chart {
    pub title: String,
    pub unit: &'static str,
    pub series: Vec<Series>,
    pub peaks: Vec<f64>,
}

/// XML cannot hold control characters, even escaped.
fn printable(text: &str) -> String {
    let is_banned = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let shown: String = text.replace(is_banned, " ").chars().take(LONGEST_LABEL).collect();
    if text.chars().count() > LONGEST_LABEL { shown + "…" } else { shown }
}

impl Chart {
    pub fn render(&self) -> Result<String> {
        let (mut svg, legend_rows) = (String::new(), self.series.len().div_ceil(self.legend_columns()) as u32);
        self.draw(
            SVGBackend::with_string(&mut svg, (PLOT_SIZE.0, PLOT_SIZE.1 + LEGEND_ROW * legend_rows + 8))
                .into_drawing_area(),
        )?;
        Ok(svg)
    }

    fn legend_columns(&self) -> usize {
        let widest = self.series.iter().map(|series| series.label.chars().count()).max().unwrap_or(0);
        (LONGEST_LABEL / (widest + 6)).max(1)
    }

    fn draw(&self, area: DrawingArea<SVGBackend, plotters::coord::Shift>) -> Result<()> {
        let points = || self.series.iter().flat_map(|series| series.lines.iter().flatten());
        let right = points().map(|point| point.0).fold(1.0, f64::max) * 1.03;
        let top = points().map(|point| point.1).chain(self.peaks.iter().copied()).fold(1e-3, f64::max) * 1.08;
        area.fill(&WHITE)?;
        let (plot, legend) = area.split_vertically(PLOT_SIZE.1);
        let mut chart = ChartBuilder::on(&plot)
            .caption(printable(&self.title), (FONT, 24))
            .margin(16)
            .x_label_area_size(48)
            .y_label_area_size(76)
            .build_cartesian_2d(0.0..right, 0.0..top)?;
        let plain = |value: &f64| ((value * 1e6).round() / 1e6).to_string();
        let mut mesh = chart.configure_mesh();
        mesh.x_desc("size")
            .y_desc(self.unit)
            .label_style((FONT, 17))
            .x_label_formatter(&plain)
            .y_label_formatter(&plain);
        mesh.max_light_lines(0).bold_line_style(BLACK.mix(0.1)).draw()?;

        let columns = self.legend_columns();
        for (index, series) in self.series.iter().enumerate() {
            // Past the last colour they come again, thinner and then fainter.
            let round = index / COLOURS.len();
            let style = COLOURS[index % COLOURS.len()]
                .mix(if round < 2 { 1.0 } else { 0.45 })
                .filled()
                .stroke_width(2 - round as u32 % 2);
            for line in &series.lines {
                let mut line = line.clone();
                line.sort_by(|a, b| a.0.total_cmp(&b.0));
                let dot = if line.len() < 4 { 3 } else { 0 };
                chart.draw_series(LineSeries::new(line, style).point_size(dot))?;
            }
            let (x, y) = ((92 + index % columns * 790 / columns) as i32, (index / columns) as i32 * LEGEND_ROW as i32);
            legend.draw(&PathElement::new([(x, y + 7), (x + 22, y + 7)], style))?;
            legend.draw(&Text::new(printable(&series.label), (x + 28, y), (FONT, 18)))?;
        }
        for &peak in &self.peaks {
            chart.draw_series(LineSeries::new([(0.0, peak), (right, peak)], BLACK.mix(0.5).stroke_width(1)))?;
            chart.draw_series([
                EmptyElement::at((right, peak)) + Text::new(format!("peak, {peak:.0}"), (-110, -17), (FONT, 17))
            ])?;
        }
        Ok(area.present()?)
    }
}
