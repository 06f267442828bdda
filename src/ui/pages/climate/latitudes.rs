//! The means by latitude.

use leptos::prelude::*;

use super::world::World;
use crate::climate::Band;
use crate::notation::rounded;
use crate::ui::plot::{Align, Canvas, Margins, Painter, steady_end};

const MARGINS: Margins = Margins { left: 36.0, top: 6.0, right: 6.0, bottom: 20.0 };

const PARALLELS: [(&str, f64); 5] =
    [("60°S", -60.0), ("30°S", -30.0), ("0°", 0.0), ("30°N", 30.0), ("60°N", 60.0)];

/// A line's name, the name of its colour, and its value.
type Line = (&'static str, &'static str, fn(&Band) -> f32);

const CHARTS: [(&str, &[Line]); 3] = [
    ("°C", &[("Temperature", "warm", |band| band.temperature_c)]),
    (
        "mm per year",
        &[("Rain", "rain", |band| band.rain_mm), ("Evaporation", "faint", |band| band.evaporation_mm)],
    ),
    ("m/s", &[("Wind toward the east", "wind", |band| band.wind_east)]),
];

pub fn charts(world: World) -> AnyView {
    let charts = Vec::from(CHARTS.map(|(unit, lines)| chart(world, unit, lines)));
    view! { <div class="cards latitudes">{charts}</div> }.into_any()
}

fn chart(world: World, unit: &'static str, lines: &'static [Line]) -> AnyView {
    let points = move |(_, _, value): &Line| -> Vec<(f64, f64)> {
        let point = |band: &Band| (band.latitude.into(), value(band).into());
        world.atlas.get().map(|atlas| atlas.bands.iter().map(point).collect()).unwrap_or_default()
    };
    let reach =
        move |sign: f64| lines.iter().flat_map(points).fold(0.0, |most, (_, value)| (sign * value).max(most));
    let (above, below) = (steady_end(move || reach(1.0).max(1.0)), steady_end(move || reach(-1.0)));
    let draw = move |painter: &Painter| {
        let floor = if reach(-1.0) > 0.0 { -below.get() } else { 0.0 };
        let plot = painter.plot(MARGINS, (-90.0, 90.0), (floor, above.get()));
        plot.y_axis();
        plot.line(&[(-90.0, 0.0), (90.0, 0.0)], painter.ink("faint"), 1.0);
        for (name, latitude) in PARALLELS {
            let position = (plot.frame.x.to_screen(latitude), painter.height - 7.0);
            painter.text(name, position, Align::Centre, painter.ink("muted"));
        }
        let latitude = world.pointer.get().0.into();
        plot.dashed(&[(latitude, floor), (latitude, above.get())], painter.ink("faint"), 1.0);
        for line in lines {
            plot.line(&points(line), painter.ink(line.1), 2.0);
        }
    };
    let label = Signal::derive(move || {
        let describe = |line: &Line| {
            let points = points(line);
            let at = |(name, latitude): (&str, f64)| {
                let nearest = points.iter().min_by_key(|point| (point.0 - latitude).abs() as u32)?;
                Some(format!("{} at {name}", rounded(nearest.1)))
            };
            format!(
                "{} in {unit}: {}.",
                line.0,
                PARALLELS.into_iter().filter_map(at).collect::<Vec<_>>().join(", ")
            )
        };
        lines.iter().map(describe).collect::<Vec<_>>().join(" ")
    });
    let name = |&(name, colour, _): &Line| {
        view! {
            <span class="pair" style=format!("--colour:var(--{colour})")>
                {name}
            </span>
        }
        .into_any()
    };
    view! {
        <div class="card" data-channel=lines[0].1>
            <h2 class="row">{lines.iter().map(name).collect::<Vec<_>>()} <small>{unit}</small></h2>
            <Canvas label draw />
        </div>
    }
    .into_any()
}
