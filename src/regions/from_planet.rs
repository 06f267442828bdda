//! From what a place is like to the area that plays its weather.

use super::settings::{Calendar, Fronts};
use serde::{Deserialize, Serialize};

use super::{Area, MonthClimate, Regions, Settings, StormSource, measure_climates, position_label};
use crate::climate::{Biome, Place};
use crate::degrees::to_fahrenheit;
use crate::param::Key;
use crate::plan::{Appearance, KindPlan, Leaning, PlaceRow};
use crate::storm::Storm;

/// The key of the place in which an area's storms are tried before it is added.
const TRIAL: &str = "trial";

/// A hurricane starts at this many metres a second, and at 100 on the areas' scale.
const HURRICANE: f64 = 32.7;
/// The wettest places have rain for nearly this share of the time.
const MOST_RAIN_SHARE: f64 = 0.12;
/// A place with this many millimetres a year has half of that.
const HALFWAY_MM: f64 = 1200.0;
/// Air that is damper than this has little room to grow damper still, so it rains less.
const MOST_HUMIDITY: u32 = 80;
/// No snowstorm comes where the mean of the coldest month is this far above freezing, in °F.
const MILDEST_FOR_SNOW: f64 = 5.0;
/// No sandstorm comes where more rain than this falls in a year, in millimetres.
const WETTEST_FOR_SAND: f32 = 500.0;

/// An area, and what its place in the schedule should be like.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FittedArea {
    /// The area, which names no place yet.
    pub area: Area,
    /// What the place's calms are multiplied by.
    pub calm: f64,
    /// The kinds of storm that don't suit the climate.
    pub barred: Vec<Key>,
}

impl FittedArea {
    /// The storms as they would be in its place, which is the only one.
    fn storms(&self, source: &StormSource) -> StormSource {
        let mut leaning = Leaning { calm: self.calm, ..Leaning::NONE };
        for kind in source.plan.kinds().filter(|kind| self.barred.contains(&kind.key)) {
            leaning.factors[kind.index] = 0.0;
        }
        let mut plan = source.plan.in_the_long_run();
        plan.schedule.places = vec![PlaceRow::on_trial(Key::new(TRIAL), leaning)];
        StormSource { plan, gauges: source.gauges.clone() }
    }
}

/// What a climate allows besides rain.
#[derive(Clone, Copy)]
struct Allows {
    snow: bool,
    sand: bool,
}

/// Whether a climate allows what a kind's first storm brings most of.
fn suits(kind: KindPlan<'_>, source: &StormSource, allows: Allows) -> bool {
    let storm = Storm::new(kind, 0);
    let most = |part: fn(Appearance) -> f64| {
        let seen = storm
            .samples()
            .iter()
            .map(|sample| part(source.gauges.read(|channel, roster| sample.get(channel, roster))));
        seen.fold(0.0, f64::max)
    };
    let rain = most(|seen| seen.rain);
    let snow = most(|seen| seen.snow);
    let sand = most(|seen| seen.sand);
    (snow <= rain || allows.snow) && (sand <= rain || allows.sand)
}

impl Settings {
    /// An area whose weather, under these rules and storms, averages out to the climate of a place on the planet.
    pub fn area_at(&self, place: &Place, source: &StormSource) -> FittedArea {
        let biome = Biome::of(place.height_metres, place.temperature_c, place.rain_mm);
        // Seasons grow toward the poles, and the sea evens them out.
        let beta = 30.0 + 2.5 * f64::from(place.latitude.abs().min(60.0));
        let beta = if place.height_metres > 0.0 { beta } else { beta / 2.0 };
        let area = Area {
            name: format!("{} {}", biome.label(), position_label(place.latitude, place.longitude)),
            base_wind: (f64::from(place.wind_speed) * 100.0 / HURRICANE).round().clamp(1.0, 500.0),
            beta: (beta / 5.0).round() * 5.0,
            southern: place.latitude < 0.0,
            // A place's odds know nothing of the areas' months, so its blizzards come in July too.
            snow_needs_frost: true,
            ..Area::default()
        };
        let rain_mm = f64::from(place.rain_mm);
        let area = self.with_rain_share(area, MOST_RAIN_SHARE * rain_mm / (rain_mm + HALFWAY_MM));
        // Storms come as often as the designer made them at the halfway rainfall, and elsewhere in proportion.
        let calm = ((HALFWAY_MM / rain_mm).clamp(0.4, 25.0) * 100.0).round() / 100.0;
        let mean_f = to_fahrenheit(place.temperature_c.into());
        let has_loose_soil = !matches!(biome, Biome::Sea | Biome::Ice | Biome::Tundra);
        let allows = Allows {
            snow: mean_f - self.winter_drop(&area) <= self.sky.freezing + MILDEST_FOR_SNOW,
            sand: has_loose_soil && place.rain_mm <= WETTEST_FOR_SAND,
        };
        let barred = source.plan.kinds().filter(|&kind| !suits(kind, source, allows)).map(|kind| kind.key);
        let fitted = FittedArea { area, calm, barred: barred.collect() };
        let storms = fitted.storms(source);
        FittedArea { area: self.with_mean_temperature(fitted.area, &storms, mean_f), ..fitted }
    }

    /// How far an area's coldest month lies below the mean of its year, in °F.
    fn winter_drop(&self, area: &Area) -> f64 {
        let shifts = || (1..=12).map(|month| self.seasons.by_month.at(month.into()));
        let below_mean = shifts().sum::<f64>() / 12.0 - shifts().fold(f64::MAX, f64::min);
        self.seasons.strength * area.beta / 100.0 * below_mean
    }

    /// Finds the humidity at which it rains for a share of the time, or as near that as any gives. More wildness would
    /// bring more rain, but also seasons that the latitude doesn't have.
    fn with_rain_share(&self, area: Area, share: f64) -> Area {
        // The date has no bearing on rain, so trials may use short years and go by the count of fronts.
        let rules = Self { calendar: Calendar::default(), ..self.clone() };
        let years = (600 * self.fronts.every_minutes / rules.calendar.year_minutes()).clamp(3, 10);
        let candidate = |humidity: u32| Area { base_humidity: humidity.into(), ..area.clone() };
        let steps: Vec<u32> = (1..MOST_HUMIDITY).collect();
        let too_dry =
            steps.partition_point(|&step| rules.trial(candidate(step), None, years).precipitation < share);
        candidate(too_dry as u32 + 1)
    }

    /// An area's base is an afternoon high. A trial shows how far seasons, night and cloud take its mean
    /// from that.
    fn with_mean_temperature(&self, area: Area, storms: &StormSource, mean_f: f64) -> Area {
        const TRIAL_MINUTES: u32 = 60_000;
        // Warm and cold fronts cancel out in the long run, and would only add luck.
        let rules = Self { fronts: Fronts { temperature: 0.0, ..self.fronts.clone() }, ..self.clone() };
        let in_place = Area { place: TRIAL.to_owned(), ..area.clone() };
        let trial = rules.trial(in_place, Some(storms), TRIAL_MINUTES.div_ceil(self.calendar.year_minutes()));
        let base = area.base_temperature + mean_f - trial.temperature_f;
        Area { base_temperature: base.round().clamp(-200.0, 300.0) + 0.0, ..area }
    }

    /// Every trial has the same luck, so that places rank by their climates alone.
    fn trial(&self, area: Area, storms: Option<&StormSource>, years: u32) -> MonthClimate {
        measure_climates(Regions::new(&Self { areas: vec![area], ..self.clone() }, storms, 0), years)[0].year
    }
}
