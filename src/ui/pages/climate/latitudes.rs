//! The means by latitude.

use leptos::prelude::*;

use super::world::World;
use crate::climate::Band;
use crate::degrees::Degrees;
use crate::notation::rounded;
use crate::plot::colour::{FAINT, RAIN, WARM, WIND};
use crate::plot::{Colour, Item, Margins, axis};
use crate::scale::{around_zero, hull};
use crate::ui::plot::{Canvas, Painter, steady};
use crate::ui::state::Notebook;

const MARGINS: Margins = Margins { left: 36.0, top: 6.0, right: 6.0, bottom: 20.0 };

const PARALLELS: [(&str, f64); 5] =
    [("60°S", -60.0), ("30°S", -30.0), ("0°", 0.0), ("30°N", 30.0), ("60°N", 60.0)];

/// A line's name, its colour, and its value.
type Line = (&'static str, Colour, fn(&Band, Degrees) -> f64);

const CHARTS: [(&str, &[Line]); 3] = [
    ("°C", &[("Temperature", WARM, |band, degrees| degrees.of(band.temperature_c.into(), Degrees::Celsius))]),
    (
        "mm per year",
        &[
            ("Rain", RAIN, |band, _| band.rain_mm.into()),
            ("Evaporation", FAINT, |band, _| band.evaporation_mm.into()),
        ],
    ),
    ("m/s", &[("Wind toward the east", WIND, |band, _| band.wind_east.into())]),
];

pub fn charts(world: World) -> AnyView {
    let charts = Vec::from(CHARTS.map(|(unit, lines)| chart(world, unit, lines)));
    view! { <div class="cards latitudes">{charts}</div> }.into_any()
}

fn chart(world: World, unit: &'static str, lines: &'static [Line]) -> AnyView {
    let degrees = Notebook::get().degrees;
    let unit = move || if unit == Degrees::Celsius.unit() { degrees.get().unit() } else { unit };
    let points = move |(_, _, value): &Line| -> Vec<(f64, f64)> {
        let point = |band: &Band| (band.latitude.into(), value(band, degrees.get()));
        world.atlas.get().map(|atlas| atlas.bands.iter().map(point).collect()).unwrap_or_default()
    };
    let range = steady(move |before, dragging| {
        let values = lines.iter().flat_map(points).map(|(_, value)| (value, value));
        around_zero(hull(values.chain([(0.0, 1.0)])).unwrap_or_default(), before, dragging)
    });
    let draw = move |painter: &Painter| {
        let frame = painter.frame(MARGINS, (-90.0, 90.0), range.get());
        let parallels = PARALLELS.map(|(name, latitude)| (latitude, name.to_owned()));
        let mut items = [axis::left(frame, ""), axis::labels(frame, parallels.into(), 13.0)].concat();
        items.push(Item::line(vec![(-90.0, 0.0), (90.0, 0.0)], FAINT, 1.0));
        items.push(axis::upright(frame, world.pointer.get().0.into(), FAINT));
        items.extend(lines.iter().map(|line| Item::line(points(line), line.1, 2.0)));
        painter.draw(frame, &items);
    };
    let label = Signal::derive(move || {
        let describe = |line: &Line| {
            let points = points(line);
            let at = |(name, latitude): (&str, f64)| {
                let nearest = points.iter().min_by_key(|point| (point.0 - latitude).abs() as u32)?;
                Some(format!("{} at {name}", rounded(nearest.1)))
            };
            format!(
                "{} in {}: {}.",
                line.0,
                unit(),
                PARALLELS.into_iter().filter_map(at).collect::<Vec<_>>().join(", ")
            )
        };
        lines.iter().map(describe).collect::<Vec<_>>().join(" ")
    });
    let name = |&(name, colour, _): &Line| {
        view! {
            <span class="pair" style=colour.style()>
                {name}
            </span>
        }
        .into_any()
    };
    view! {
        <div class="card" data-channel=lines[0].1.name>
            <h2 class="row">{lines.iter().map(name).collect::<Vec<_>>()} <small>{unit}</small></h2>
            <Canvas label draw />
        </div>
    }
    .into_any()
}
