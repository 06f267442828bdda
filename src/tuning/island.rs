//! From a tuning to its world over the island: which altitudes the land stands for, and the weather at each.

use serde::{Deserialize, Serialize};

use super::{Settings, Tuning};
use crate::param::Number;
use crate::plan::{Driver, Place, Plan};
use crate::scale::Span;
use crate::terrain::{Frost, LAYERS, Recording, Reel, Session};

/// The levels of the altitude driver that the island's heights stand for.
#[derive(Clone, Debug, PartialEq)]
pub struct Altitudes {
    /// The driver's name.
    pub name: String,
    /// Its unit.
    pub unit: String,
    /// Its level at the calm sea, which is that of the place. So the weather there is the Timeline's.
    pub shore: f64,
    /// How much higher it is at the summit.
    pub rise: f64,
}

impl Altitudes {
    /// What a designer may ask for as the rise.
    pub const RISE: Number = Number::slider(0.0, 4000.0, 50.0).limits(0.0, 2e6);

    /// The level at a share of the summit's height.
    pub fn at(&self, share: f64) -> f64 {
        self.shore + share * self.rise
    }
}

/// A look at the world from one of the areas, whose year is far longer than a session.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AreaVisit {
    /// The area's index.
    pub area: usize,
    /// The minute of the areas' year that it came for.
    pub minute: u32,
}

impl AreaVisit {
    /// The session's hours, or as many more as leave an hour or two after that minute.
    pub fn session_hours(self, settings: &Settings) -> f64 {
        let hours = settings.timeline.hours;
        let minute = self.minute.min(settings.almanac().year_minutes());
        if f64::from(minute) < 60.0 * hours { hours } else { f64::from(minute / 60 + 2) }
    }
}

impl Tuning {
    /// [The world of a place](Settings::record_world), in the cold of an area.
    #[doc(hidden)]
    pub fn record_visit(&self, visit: AreaVisit, place: &str, rise: f64, span: Span) -> Recording {
        let mut regions = self.regions(self.world_seed);
        let minutes = (0..=(span.1 / 60.0) as u64).map_while(|_| {
            let (_, &weather) = regions.areas().nth(visit.area)?;
            regions.advance();
            Some((weather.is_snowing(), weather.temperature_f - self.regions.sky.freezing))
        });
        let frost = Frost::record((span.0 / 60.0) as u64, minutes);
        Recording { frost, ..self.on_visit(visit).record_world(place, rise, span) }
    }
}

impl Settings {
    /// The usual altitudes of a map that is some metres high. None if no own channel goes by altitude.
    ///
    /// The summit stands for the highest place. From that place itself the land rises as far again, and where all
    /// are level it rises halfway to the end of the curves. It never stands for less than its own metres.
    pub fn altitudes(&self, place: &str, land_metres: f64) -> Option<Altitudes> {
        let driver = self.altitude_driver()?;
        let level_in = |place: &Place| place.levels.find(&driver.key).map_or(driver.level, |own| own.level);
        let shore = self.schedule.places.find(place).map_or(driver.level, level_in);
        let levels = || self.schedule.places.iter().map(level_in);
        let [lowest, highest] = [f64::min, f64::max].map(|further| levels().fold(driver.level, further));
        let terms = self.own_channels.iter().flat_map(|channel| channel.terms.iter());
        let points = terms.filter(|term| driver.key.is(&term.source)).flat_map(|term| term.curve.points());
        let curves_end = points.map(|point| point.x).fold(shore, f64::max);
        let rises = [highest - shore, highest - lowest, (curves_end - shore) / 2.0];
        let rise = rises.into_iter().find(|&rise| rise > 0.0).unwrap_or(1.0);
        let unit = driver.unit.trim().to_owned();
        let rise = if unit == "m" { rise.max(land_metres.round()) } else { rise };
        Some(Altitudes { name: driver.label().to_owned(), unit, shore, rise })
    }

    /// The world of a place, with a reel over some seconds. The altitude is `rise` higher at the summit.
    pub fn record_world(&self, place: &str, rise: f64, span: Span) -> Recording {
        let count = if self.altitude_driver().is_some() && rise != 0.0 { LAYERS } else { 1 };
        let raised = |height| self.plan_raised(place, rise * height as f64 / (LAYERS - 1) as f64);
        let heights: Vec<Plan> = (0..count).map(raised).collect();
        Recording {
            session: Session::of(&heights[0], self.world_seed),
            reel: Reel::record(&heights, &self.gauges(&heights[0]), self.world_seed, span),
            frost: Frost::default(),
        }
    }

    /// These settings as the Island plays them on a visit: for long enough and, unless they have a day of their own, by
    /// the areas' clock. The storms are the same.
    pub fn on_visit(&self, visit: AreaVisit) -> Self {
        let mut visited = self.clone();
        visited.timeline.hours = visit.session_hours(self);
        if !self.plan().day.is_used {
            visited.schedule.day_minutes = self.regions.calendar.day_minutes.into();
            visited.schedule.start_hour = 0.0;
        }
        visited
    }

    fn altitude_driver(&self) -> Option<&Driver> {
        let driver = self.drivers.find(&self.look.altitude)?;
        let mut terms = self.own_channels.iter().flat_map(|channel| channel.terms.iter());
        terms.any(|term| term.reads(&driver.key)).then_some(driver)
    }

    /// The weather of a place, were it somewhat higher.
    fn plan_raised(&self, place: &str, by: f64) -> Plan {
        let mut raised = self.clone();
        let key = &self.look.altitude;
        let usual =
            raised.drivers.iter_mut().filter(|driver| driver.key.is(key)).map(|driver| &mut driver.level);
        let own = raised.schedule.places.iter_mut().flat_map(|place| place.levels.iter_mut());
        usual
            .chain(own.filter(|own| own.key.is(key)).map(|own| &mut own.level))
            .for_each(|level| *level += by);
        raised.plan_in(place).over_the_land()
    }
}
