//! Pictures as SVG, drawn with plotters' charts. They have the same bytes from the page and the command line.

mod backend;
mod bands;
mod histogram;
mod storm;

use plotters::chart::ChartContext;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use self::backend::Svg;
pub use self::bands::bands;
pub use self::histogram::histogram;
pub use self::storm::{plots, storm};
use crate::notation::rounded;
use crate::scale::Span;

/// plotters takes whole coordinates. With this many to a pixel, slopes are smooth.
const PARTS: u32 = 4;

type Area<'a> = DrawingArea<Svg<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, Svg<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// A picture of some size in pixels.
fn picture((width, height): (u32, u32), draw: impl FnOnce(&Area<'_>) -> Drawn) -> String {
    let mut svg = String::new();
    let area = Svg::new(&mut svg, (width * PARTS, height * PARTS)).into_drawing_area();
    draw(&area).and_then(|()| area.present()).expect("writing to a string can't fail");
    drop(area);
    let sized = |scale| format!(r#"width="{}" height="{}""#, width * scale, height * scale);
    svg.replacen(&sized(PARTS), &sized(1), 1)
}

/// One of the page's light colours, by its name in the style sheet.
fn colour(name: &str) -> RGBColor {
    const THEME: &str = include_str!("../../../style/theme.css");
    let digits = THEME
        .split_once(&format!("--{name}: #"))
        .and_then(|(_, rest)| u32::from_str_radix(rest.get(..6)?, 16).ok());
    let [_, red, green, blue] = digits.expect("the style sheet has this colour").to_be_bytes();
    RGBColor(red, green, blue)
}

fn font(pixels: f64, colour_name: &str) -> TextStyle<'static> {
    // plotters' SVG backend writes a size divided by this.
    const SHRINK: f64 = 1.24;
    ("sans-serif", pixels * SHRINK * f64::from(PARTS)).into_font().color(&colour(colour_name))
}

/// Axes with round ticks. Without `x_title` the x axis is bare.
fn axes<'a, 'b>(area: &'a Area<'b>, x: Span, y: Span, x_title: Option<&str>) -> Drawn<Chart<'a, 'b>> {
    let below = x_title.map_or(0, |title| if title.is_empty() { 16 } else { 29 });
    let mut chart = ChartBuilder::on(area)
        .margin_top(6 * PARTS)
        .margin_right(12 * PARTS)
        .margin_bottom(4 * PARTS)
        .y_label_area_size(32 * PARTS)
        .x_label_area_size(below * PARTS)
        .build_cartesian_2d(x.0..x.1, y.0..y.1)?;
    let (width, height) = chart.plotting_area().dim_in_pixel();
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(colour("grid").stroke_width(PARTS))
        .axis_style(TRANSPARENT)
        .set_all_tick_mark_size(2 * PARTS)
        .x_labels((width / PARTS / 34) as usize)
        .y_labels((height / PARTS / 16).max(3) as usize)
        .x_label_formatter(&|tick| rounded(*tick))
        .y_label_formatter(&|tick| rounded(*tick))
        .x_desc(x_title.unwrap_or_default())
        .label_style(font(9.5, "muted"))
        .axis_desc_style(font(9.5, "muted"))
        .draw()?;
    Ok(chart)
}

/// The points up to a minute. plotters would pile the others up at the edge.
fn until(minute: f64, mut points: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    points.retain(|point| point.0 <= minute);
    points
}
