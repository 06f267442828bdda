//! Maps and readings of the planet, which each worker keeps between jobs.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::Tuning;
use crate::climate::{Band, Biome, Layer, Legend, Planet, Raster, Settings, Stage, paint};
use crate::degrees::Degrees;
use crate::jobs::{Job, JobTuning};
use crate::notation::{FigureText, figure, grouped, plain};
use crate::regions::{FittedArea, position_label};

/// A latitude and a longitude, in degrees.
pub type Position = (f32, f32);

/// The grid of a planet that can keep up with a drag.
const COARSE_SIZE: u32 = 48;

thread_local! {
    static PLANET: RefCell<Option<Planet>> = const { RefCell::new(None) };
}

/// Brings the kept planet up to date, and lends it with the stages that this took.
fn with_planet<T>(tuning: &Tuning, most_size: u32, read: impl FnOnce(&Planet, &[Stage]) -> T) -> T {
    let settings = Settings { grid_size: tuning.climate.grid_size.min(most_size), ..tuning.climate.clone() };
    PLANET.with_borrow_mut(|kept| {
        let planet = kept.get_or_insert_with(|| Planet::blank(settings.grid_size));
        let redone = planet.update(&settings, tuning.world_seed);
        read(planet, &redone)
    })
}

/// Draws one map, and sums up the planet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawMap {
    /// The climate and the world's seed.
    pub tuning: JobTuning,
    /// The map to draw.
    pub layer: Layer,
    /// Whether a quick likeness will do.
    pub coarse: bool,
    /// The scale for temperatures.
    pub degrees: Degrees,
}

/// All that the Climate page shows of a planet.
#[derive(Serialize, Deserialize)]
pub struct Atlas {
    /// The map's size.
    pub raster: Raster,
    /// The map, as RGBA.
    pub pixels: ByteBuf,
    /// What its colours mean.
    pub legend: Legend,
    /// The share of moisture that fell, the share of land, the mean temperature, rain and rain on land,
    /// and the grid.
    pub figures: Vec<FigureText>,
    /// The means by latitude.
    pub bands: Vec<Band>,
}

impl Job for DrawMap {
    type Reply = Atlas;

    fn run(self) -> Atlas {
        with_planet(&self.tuning.0, if self.coarse { COARSE_SIZE } else { u32::MAX }, |planet, redone| {
            let rows = if self.coarse { 144 } else { (2 * planet.grid.size()).max(512) };
            let raster = Raster { rows };
            Atlas {
                raster,
                pixels: paint(planet, self.layer, raster).into(),
                legend: self.layer.legend(self.degrees),
                figures: figures(planet, redone, self.degrees),
                bands: planet.bands(Raster { rows: 60 }),
            }
        })
    }
}

fn figures(planet: &Planet, redone: &[Stage], degrees: Degrees) -> Vec<FigureText> {
    let Planet { grid, heights, temperatures, rainfall, .. } = planet;
    let land = planet.land_share();
    let rain_on_land = grid.mean(|cell| if heights[cell] > 0.0 { rainfall.rain[cell] } else { 0.0 });
    let none = |note: &str| FigureText::without_value("none", note);
    let fallen =
        |share| reading(share, "%", if share < 0.9 { "add steps for the rest" } else { "of all that rose" });
    let redone = match redone.first() {
        None => "as before",
        Some(Stage::Land) => "made from the land up",
        Some(Stage::Rain) => "only the rain remade",
        Some(_) => "continents kept",
    };
    let size = grid.size();
    vec![
        rainfall.fallen.map_or_else(|| none("nothing evaporates"), fallen),
        reading(land, "%", "of the surface"),
        yearly_mean(grid.mean(|cell| temperatures[cell]), degrees),
        reading(grid.mean(|cell| rainfall.rain[cell]), "mm", "per year"),
        if land > 0.0 { reading(rain_on_land / land, "mm", "per year") } else { none("there is no land") },
        FigureText::new(size as f64, format!("6 × {size} × {size}"), redone),
    ]
}

fn reading(value: f64, unit: &str, note: &str) -> FigureText {
    let text = match unit {
        "m" | "mm" => format!("{} {unit}", grouped(value.abs().round() as u32)),
        "%" => figure(value, unit),
        _ => format!("{:.1} {unit}", (value * 10.0).round() / 10.0 + 0.0),
    };
    FigureText::new(value, text, note)
}

/// Only its text is on the chosen scale. Its value is in °C, as its key says.
fn yearly_mean(celsius: f64, degrees: Degrees) -> FigureText {
    let shown = reading(degrees.of(celsius, Degrees::Celsius), degrees.unit(), "");
    FigureText::new(celsius, shown.text, "over the year")
}

/// Reads the place, height, temperature, evaporation, rain and wind at a position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPlace(pub JobTuning, pub Position, pub Degrees);

impl Job for ReadPlace {
    type Reply = Vec<FigureText>;

    fn run(self) -> Vec<FigureText> {
        let Self(JobTuning(tuning), (latitude, longitude), degrees) = self;
        let place = with_planet(&tuning, u32::MAX, |planet, _| planet.place(latitude, longitude));
        let side = if place.height_metres > 0.0 { "above the sea" } else { "deep" };
        vec![
            FigureText {
                value: format!("{latitude},{longitude}"),
                text: position_label(latitude, longitude),
                note: Biome::of(place.height_metres, place.temperature_c, place.rain_mm).label().to_owned(),
                is_alarming: false,
            },
            reading(place.height_metres.into(), "m", side),
            yearly_mean(place.temperature_c.into(), degrees),
            reading(place.evaporation_mm.into(), "mm", "per year"),
            reading(place.rain_mm.into(), "mm", "per year"),
            reading(place.wind_speed.into(), "m/s", place.wind_source()),
        ]
    }
}

/// Makes the area for a position, and says what it took from the planet.
#[derive(Serialize, Deserialize)]
pub struct AreaAt(pub JobTuning, pub Position, pub Degrees);

impl Job for AreaAt {
    type Reply = (FittedArea, String);

    fn run(self) -> (FittedArea, String) {
        let Self(JobTuning(tuning), (latitude, longitude), degrees) = self;
        let place = with_planet(&tuning, u32::MAX, |planet, _| planet.place(latitude, longitude));
        let fitted = tuning.fit_area(&place);
        let plan = tuning.plan();
        let barred = plan.kinds().filter(|kind| fitted.barred.contains(&kind.key));
        let barred: String = barred.map(|kind| format!(" No {} comes there.", kind.label)).collect();
        let message = format!(
            "Added {}, fitted to a yearly mean of {} and {} of rain, as an area in Regions. Its storms come from a new \
             place of that name on the Timeline, where calms are {} times as long.{barred}",
            fitted.area.name,
            yearly_mean(place.temperature_c.into(), degrees).text,
            reading(place.rain_mm.into(), "mm", "").text,
            plain(fitted.calm),
        );
        (fitted, message)
    }
}
