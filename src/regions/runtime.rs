//! The clock that a game advances.

use super::area::AreaState;
use super::storms::StormClocks;
use super::{Almanac, AreaWeather, Date, Front, MAX_CONTINENTS, Settings, StormSource};
use crate::random::{Random, Stream};
use crate::timeline::{Forecast, Weather};

/// The weather of every area, a minute at a time. Make one with [`Tuning::regions`](crate::Tuning::regions).
///
/// ```
/// let mut regions = stormbook::Tuning::default().regions(7);
/// for _ in 0..120 {
///     regions.advance();
///     for (area, message) in regions.messages() {
///         println!("[{area}] {message}");
///     }
/// }
/// let desert = regions.area("Desert").expect("a default area");
/// println!("{}: {}", regions.date(), desert.sentence());
/// ```
///
/// The same tuning and seed always give the same weather, so a saved game needs only the seed and
/// [`Self::minute`]: on loading, [`Self::advance_by`] that many.
#[derive(Clone, Debug)]
pub struct Regions {
    settings: Settings,
    almanac: Almanac,
    minute: u64,
    /// Each continent's luck and its present front.
    continents: Vec<(Random, Front)>,
    states: Vec<AreaState>,
    storms: Option<StormClocks>,
    /// Each area's weather, with any storm over it.
    now: Vec<AreaWeather>,
    /// Each area's weather a minute ago.
    before: Vec<AreaWeather>,
}

impl Regions {
    /// The weather at minute 0, by the areas' own days. Without a source of storms no area has any.
    #[doc(hidden)]
    pub fn new(settings: &Settings, storms: Option<&StormSource>, seed: u32) -> Self {
        Self::going_by(Almanac::own(&settings.calendar), settings, storms, seed)
    }

    pub(crate) fn going_by(
        almanac: Almanac,
        settings: &Settings,
        storms: Option<&StormSource>,
        seed: u32,
    ) -> Self {
        // Every continent and area has a stream of its own, so tuning or adding one leaves the others alone.
        let random = |offset| Random::new(seed, Stream::REGIONS.plus(offset));
        let continents = settings.areas.iter().map(|area| area.continent).max().unwrap_or(0);
        let areas = settings.areas.iter().zip(MAX_CONTINENTS..);
        let mut regions = Self {
            settings: settings.clone(),
            almanac,
            minute: 0,
            continents: (0..continents).map(|continent| (random(continent), Front::default())).collect(),
            states: areas.map(|(area, offset)| AreaState::new(area, settings, random(offset))).collect(),
            storms: storms.map(|source| StormClocks::new(source, &settings.areas, seed)),
            now: vec![AreaWeather::default(); settings.areas.len()],
            before: Vec::new(),
        };
        regions.play_minute();
        regions.before = regions.now.clone();
        regions
    }

    /// Moves on by one minute of play. It allocates nothing.
    pub fn advance(&mut self) {
        std::mem::swap(&mut self.before, &mut self.now);
        self.minute += 1;
        self.play_minute();
    }

    /// Moves on by many minutes, playing each one.
    pub fn advance_by(&mut self, minutes: u64) {
        for _ in 0..minutes {
            self.advance();
        }
    }

    fn play_minute(&mut self) {
        let settings = &self.settings;
        if self.minute.is_multiple_of(settings.fronts.every_minutes.into()) {
            for (random, front) in &mut self.continents {
                *front = settings.fronts.draw(random);
            }
        }
        let moment = self.almanac.moment(self.minute, &settings.day);
        if let Some(storms) = &mut self.storms {
            storms.move_to(self.minute);
        }
        for (index, (state, area)) in self.states.iter_mut().zip(&settings.areas).enumerate() {
            let (_, front) = &self.continents[area.continent as usize - 1];
            state.advance(area, settings, front, moment);
            self.now[index] = match self.storms.as_ref().and_then(|storms| storms.overhead(index)) {
                Some((storm, seen)) => state.weather.under(storm, seen, area, settings.sky.freezing),
                None => state.weather,
            };
        }
    }

    /// The minutes of play so far.
    pub fn minute(&self) -> u64 {
        self.minute
    }

    /// The date and time of day. Play begins on 1 January. If the tuning has a day of its own, the hour is that of its
    /// [`Clock`](crate::Clock), and otherwise minute 0 is midnight.
    pub fn date(&self) -> Date {
        self.almanac.date(self.minute)
    }

    /// Each area's name and weather, in the tuning's order.
    pub fn areas(&self) -> impl ExactSizeIterator<Item = (&str, &AreaWeather)> {
        self.settings.areas.iter().map(|area| area.name.as_str()).zip(&self.now)
    }

    /// The weather of the first area with this name.
    pub fn area(&self, name: &str) -> Option<&AreaWeather> {
        self.areas().find_map(|(other, weather)| (other == name).then_some(weather))
    }

    /// The storm over the first area with this name, just as the [`Clock`](crate::Clock) of its place has it at
    /// this minute. There is none between storms, or if the area has no place.
    pub fn storm(&self, name: &str) -> Option<&Weather> {
        self.storm_over(self.settings.areas.iter().position(|area| area.name == name)?)
    }

    pub(super) fn storm_over(&self, area: usize) -> Option<&Weather> {
        self.storms.as_ref()?.overhead(area).map(|(storm, _)| storm)
    }

    /// The storm over the area at an index, and those that begin there within some minutes.
    pub(super) fn forecast(&self, area: usize, minutes: f64) -> impl Iterator<Item = Forecast> {
        self.storms.iter().flat_map(move |storms| storms.forecast(area, minutes))
    }

    pub(super) fn almanac(&self) -> Almanac {
        self.almanac
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What a player outdoors would have noticed in the last minute: an area's name and a sentence.
    pub fn messages(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let areas = self.areas().zip(&self.before);
        areas.flat_map(|((name, now), before)| now.changes_since(before).map(move |message| (name, message)))
    }

    /// The front over the area at an index, and whether the area took it this minute.
    #[doc(hidden)]
    pub fn front(&self, area: usize) -> (Front, bool) {
        (self.continents[self.settings.areas[area].continent as usize - 1].1, self.states[area].took_front)
    }
}
