//! From what a place is like to the area that plays its weather.

use super::settings::{Calendar, Fronts};
use serde::{Deserialize, Serialize};

use super::{
    Area, MonthClimate, Regions, Settings, StormSource, measure_climates, position_label, to_fahrenheit,
};
use crate::climate::{Biome, Place};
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
/// No snowstorm comes where the yearly mean is above this, in °C.
const WARMEST_FOR_SNOW: f32 = 10.0;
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

/// Whether what a kind's first storm brings most of could fall at a place.
fn suits(kind: KindPlan<'_>, source: &StormSource, place: &Place) -> bool {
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
    (snow <= rain || place.temperature_c <= WARMEST_FOR_SNOW)
        && (sand <= rain || place.rain_mm <= WETTEST_FOR_SAND)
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
            ..Area::default()
        };
        let rain_mm = f64::from(place.rain_mm);
        let area = self.with_rain_share(area, MOST_RAIN_SHARE * rain_mm / (rain_mm + HALFWAY_MM));
        // Storms come as often as the designer made them at the halfway rainfall, and elsewhere in proportion.
        let calm = ((HALFWAY_MM / rain_mm).clamp(0.4, 25.0) * 100.0).round() / 100.0;
        let barred = source.plan.kinds().filter(|&kind| !suits(kind, source, place)).map(|kind| kind.key);
        let fitted = FittedArea { area, calm, barred: barred.collect() };
        let storms = fitted.storms(source);
        let mean_f = to_fahrenheit(place.temperature_c.into());
        // Snow chills a warm area more than a cold one, so the first answer is only near.
        let area = self.with_mean_temperature(fitted.area, &storms, mean_f);
        FittedArea { area: self.with_mean_temperature(area, &storms, mean_f), ..fitted }
    }

    /// Finds the humidity at which it rains for a share of the time. Only fronts bring rain, so a calm
    /// area that no humidity makes wet enough is made to feel them more.
    fn with_rain_share(&self, area: Area, share: f64) -> Area {
        const MOST_EXTRA_BETA_STEPS: u32 = 16;
        // The date has no bearing on rain, so trials may use short years and go by the count of fronts.
        let rules = Self { calendar: Calendar::default(), ..self.clone() };
        let years = (600 * self.fronts.every_minutes / rules.calendar.year_minutes()).clamp(3, 10);
        let candidate = |step: u32| Area {
            base_humidity: step.min(MOST_HUMIDITY).into(),
            beta: area.beta + 5.0 * f64::from(step.saturating_sub(MOST_HUMIDITY)),
            ..area.clone()
        };
        let steps: Vec<u32> = (1..MOST_HUMIDITY + MOST_EXTRA_BETA_STEPS).collect();
        let too_dry =
            steps.partition_point(|&step| rules.trial(candidate(step), None, years).precipitation < share);
        candidate(too_dry as u32 + 1)
    }

    /// An area's base is an afternoon high. A trial shows how far seasons, night, cloud and snow take its mean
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
