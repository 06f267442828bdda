//! The tuning's storms, laid over an area's own weather.
//!
//! The area's rules run on beneath a storm and never hear of it, so between storms its weather is just what it
//! would be without them.

use super::{Area, AreaWeather, Condition};
use crate::plan::{Appearance, Gauges, Plan};
use crate::timeline::{Clock, Forecast, MAX_SECONDS, Weather};

/// What a storm's wind of 1 is on the areas' scale, where a gale begins at 60 and a hurricane at 100.
const GALE: f64 = 60.0;
/// The least rain or snow for each wet condition, from the heaviest down.
const FALLS: [(f64, Condition); 4] = [
    (4.0, Condition::Downpour),
    (2.0, Condition::HeavyRain),
    (0.75, Condition::LightRain),
    (0.1, Condition::Drizzle),
];
/// A clock ends at 100,000 hours. The areas go on, and so its storms start over.
const CLOCK_MINUTES: f64 = MAX_SECONDS / 60.0;

/// The weather that areas take their storms from.
#[derive(Clone, Debug)]
pub struct StormSource {
    /// The weather of no place.
    pub plan: Plan,
    /// What its channels look like.
    pub gauges: Gauges,
}

/// The clocks that areas play. Areas in the same place share one.
#[derive(Clone, Debug)]
pub(super) struct StormClocks {
    gauges: Gauges,
    clocks: Vec<PlaceClock>,
    clock_of_area: Vec<Option<usize>>,
    /// When the storms start over. With a day that is after whole days, so that they keep to their hours.
    last_minute: f64,
}

#[derive(Clone, Debug)]
struct PlaceClock {
    place: Option<usize>,
    clock: Clock,
    overhead: Option<(Weather, Appearance)>,
}

impl StormClocks {
    pub fn new(source: &StormSource, areas: &[Area], seed: u32) -> Self {
        let mut clocks = Vec::<PlaceClock>::new();
        let mut clock_in = |key: &str| {
            let place = source.plan.schedule.places.iter().position(|place| place.key.is(key));
            clocks.iter().position(|known| known.place == place).unwrap_or_else(|| {
                let mut plan = source.plan.clone();
                plan.move_to_place(place);
                clocks.push(PlaceClock { place, clock: Clock::new(plan, seed), overhead: None });
                clocks.len() - 1
            })
        };
        let clock_of_area =
            areas.iter().map(|area| (!area.place.is_empty()).then(|| clock_in(&area.place))).collect();
        let day = if source.plan.day.is_used { source.plan.schedule.day_minutes } else { 1.0 };
        let last_minute = (CLOCK_MINUTES / day).floor() * day;
        Self { gauges: source.gauges.clone(), clocks, clock_of_area, last_minute }
    }

    pub fn move_to(&mut self, minute: u64) {
        let seconds = minute as f64 % self.last_minute * 60.0;
        for PlaceClock { clock, overhead, .. } in &mut self.clocks {
            let storm = clock.jump_to(seconds).ok().filter(|weather| weather.stage.is_some());
            *overhead = storm.map(|storm| {
                let seen = self.gauges.read(|channel, roster| storm.get(channel, roster));
                (storm, if clock.plan().day.is_used { without_sleet(seen) } else { seen })
            });
        }
    }

    /// The storm over the area at an index.
    pub fn overhead(&self, area: usize) -> Option<&(Weather, Appearance)> {
        self.clocks[self.clock_of_area[area]?].overhead.as_ref()
    }

    /// The storm over the area at an index, and those that begin there within some minutes.
    pub fn forecast(&self, area: usize, minutes: f64) -> impl Iterator<Item = Forecast> {
        let clock = self.clock_of_area[area].map(|index| &self.clocks[index].clock);
        clock.into_iter().flat_map(move |clock| clock.forecast(60.0 * minutes))
    }
}

/// About a snow line a storm's fall is split between rain and snow. An area has all of it as the greater part, or
/// the storm would seem to ease there.
fn without_sleet(seen: Appearance) -> Appearance {
    let falling = seen.rain + seen.snow;
    let (rain, snow) = if seen.snow > seen.rain { (0.0, falling) } else { (falling, 0.0) };
    Appearance { rain, snow, ..seen }
}

impl AreaWeather {
    /// The same weather with a storm over an area. `freezing_f` is the temperature below which it snows.
    pub(super) fn under(self, storm: &Weather, seen: &Appearance, area: &Area, freezing_f: f64) -> Self {
        let falling = seen.rain.max(seen.snow);
        let wet = FALLS.into_iter().find(|(least, _)| falling >= *least).map(|(_, condition)| condition);
        let sand = seen.sand >= 1.0;
        let is_overcast = storm.sky >= 0.2 || storm.cumulus >= 0.5 || sand;
        let dry = if is_overcast { Condition::HeavyClouds } else { Condition::LightClouds };
        // A storm of snow brings its cold with it, or it would snow on a hot day.
        let brings_snow = !area.snow_needs_frost && wet.is_some() && seen.snow > seen.rain;
        let temperature_f =
            if brings_snow { self.temperature_f.min(freezing_f - 2.0) } else { self.temperature_f };
        let least_humidity = if wet.is_some() { (70.0 + 6.0 * falling).min(100.0) } else { 0.0 };
        Self {
            temperature_f,
            humidity: self.humidity.max(least_humidity),
            wind: self.wind.max(GALE * storm.wind),
            condition: wet.unwrap_or(dry),
            freezing: temperature_f < freezing_f,
            fog: self.fog || (wet.is_none() && !sand && storm.fog >= 0.35),
            storm: true,
            thunder: storm.lightning >= 0.5,
            sand,
            ..self
        }
    }
}
