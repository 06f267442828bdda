//! What terms read, whether they are an own channel's or the fair weather's.

use crate::curve::Curve;
use crate::param::{Key, same_key, steps};
use crate::plan::{Channel, Driver, FairTerm, Roster, Season, StateCondition, Term};
use crate::scale::{Span, hull};
use crate::tuning::Settings;

/// One of the two drivers that come round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    /// The hour of the day.
    Hour,
    /// The point in the year.
    Year,
}

impl Cycle {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Hour, Self::Year];

    /// The key that terms read it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hour => Driver::HOUR,
            Self::Year => Driver::YEAR,
        }
    }

    /// The value at which it is back at 0.
    pub fn period(self) -> f64 {
        match self {
            Self::Hour => 24.0,
            Self::Year => 1.0,
        }
    }

    /// Where the part of it that passes a condition begins and ends. It may end before it begins.
    pub fn part_within(self, condition: &StateCondition) -> Span {
        let (min, max) = condition.bounds();
        (min.unwrap_or(0.0), max.unwrap_or(self.period()))
    }

    /// That of a source. In format 2 an own channel may have its key.
    pub fn of(settings: &Settings, source: &str) -> Option<Self> {
        let cycle = Self::ALL.into_iter().find(|cycle| same_key(cycle.key(), source))?;
        settings.own_channels.find(source).is_none().then_some(cycle)
    }

    /// The curve at a path, if it runs over a cycle.
    pub fn with_curve_at(settings: &Settings, path: &str) -> Option<(Self, Curve)> {
        if let ["kinds", kind, "hours"] = steps(path).collect::<Vec<_>>()[..] {
            return Some((Self::Hour, settings.kinds.find(kind)?.hours.clone()?));
        }
        let term = TermAt::of_path(path)?.get(settings)?;
        Some((Self::of(settings, &term.source)?, term.curve))
    }
}

/// Where a term stands. Those of a built-in channel are its fair weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TermAt {
    /// The channel that it adds to.
    pub channel: Key,
    /// Its place among that channel's terms.
    pub index: usize,
}

impl TermAt {
    /// The term that a path leads into.
    pub fn of_path(path: &str) -> Option<Self> {
        match steps(path).collect::<Vec<_>>()[..] {
            ["ownChannels" | "fairWeather", channel, "terms", index, ..] => {
                Some(Self { channel: Key::parse(channel)?, index: index.parse().ok()? })
            }
            _ => None,
        }
    }

    /// Where its values are.
    pub fn path(self) -> String {
        let list = if self.is_fair() { "fairWeather" } else { "ownChannels" };
        format!("{list}.{}.terms.{}", self.channel, self.index)
    }

    /// Whether it is part of the fair weather.
    pub fn is_fair(self) -> bool {
        Channel::built_in(&self.channel).is_some()
    }

    /// Its values, if the tuning has it.
    pub fn get(self, settings: &Settings) -> Option<Term> {
        match settings.own_channels.find(&self.channel) {
            Some(own) => own.terms.get(self.index).cloned(),
            None => {
                let fair = settings.fair_weather.find(&self.channel)?;
                let FairTerm { source, times, curve } = fair.terms.get(self.index)?.clone();
                Some(Term { source, times, curve, change: false })
            }
        }
    }
}

/// The terms of an own channel, or the fair weather of a built-in one.
pub fn terms_of(settings: &Settings, channel: Key) -> impl Iterator<Item = (TermAt, Term)> {
    let places = (0..).map(move |index| TermAt { channel, index });
    places.map_while(|place| Some((place, place.get(settings)?)))
}

/// Every term of a tuning, in the order in which they are worked out.
pub fn all_terms(settings: &Settings) -> impl Iterator<Item = (TermAt, Term)> {
    let channels = settings.fair_weather.keys().into_iter().chain(settings.own_channels.keys());
    channels.flat_map(|channel| terms_of(settings, channel))
}

/// Whether any term or state reads a source.
pub fn is_read(settings: &Settings, source: &str) -> bool {
    all_terms(settings).any(|(_, term)| term.reads(source))
        || settings.states.iter().any(|state| state.reads(source))
}

/// Whether a key is that of the hour, the year or one of the tuning's drivers.
pub fn is_driver(settings: &Settings, key: &str) -> bool {
    Cycle::of(settings, key).is_some() || settings.drivers.find(key).is_some()
}

/// Whether a term reads a driver, as its source or as its multiplier.
pub fn reads_a_driver(settings: &Settings, term: &Term) -> bool {
    is_driver(settings, &term.source) || is_driver(settings, &term.times)
}

/// The own channels that read a driver, or read a channel that does.
pub fn channels_of_the_day(settings: &Settings) -> Vec<Key> {
    let mut found: Vec<Key> = Vec::new();
    for channel in settings.own_channels.iter() {
        let follows = |term: &Term| reads_a_driver(settings, term) || found.iter().any(|key| term.reads(key));
        if channel.terms.iter().any(follows) {
            found.push(channel.key);
        }
    }
    found
}

/// What the page calls the channel or the driver of a key.
pub fn label(settings: &Settings, key: &str) -> String {
    let own = settings.own_channels.find(key).map(|own| own.label());
    let driver = || settings.drivers.find(key).map(|driver| driver.label());
    let cycle = || Cycle::of(settings, key).map(|cycle| if cycle == Cycle::Hour { "Hour" } else { "Season" });
    let other = || own.or_else(driver).or_else(cycle).unwrap_or(key).to_owned();
    Channel::built_in(key).map_or_else(other, |channel| channel.label(&Roster::default()))
}

/// The unit of an own channel or a driver.
pub fn unit_of<'a>(settings: &'a Settings, key: &str) -> &'a str {
    let own = settings.own_channels.find(key).map(|own| &own.unit);
    own.or(settings.drivers.find(key).map(|driver| &driver.unit)).map_or("", |unit| unit.trim())
}

/// Some figures with their unit after them, as in "200 m" or "90 to 180°".
pub fn before_unit(figures: &str, unit: &str) -> String {
    let space = if ["", "°", "%"].contains(&unit) { "" } else { " " };
    format!("{figures}{space}{unit}")
}

/// The part of the year that each season takes.
pub fn season_spans(seasons: &[Season]) -> Vec<Span> {
    let total: f64 = seasons.iter().map(|season| season.minutes).sum();
    let span = |start: &mut f64, season: &Season| {
        let from = std::mem::replace(start, *start + season.minutes / total);
        Some((from, *start))
    };
    seasons.iter().scan(0.0, span).collect()
}

/// The least and the most that a driver comes to, in any place.
pub fn driver_span(settings: &Settings, key: &str) -> Option<Span> {
    let driver = settings.drivers.find(key)?;
    let of_places = settings.schedule.places.iter().filter_map(|place| Some(place.levels.find(key)?.level));
    hull(of_places.chain([driver.level]).map(|level| (level - driver.drift, level + driver.drift)))
}

/// The values that a source, or its change in a minute, usually takes. It is never a single value.
pub fn span(settings: &Settings, source: &str, change: bool) -> Span {
    let own = settings.own_channels.find(source).map(|own| (own.min, own.max));
    let cycle = || Cycle::of(settings, source).map(|cycle| (0.0, cycle.period()));
    let driver = || {
        let (low, high) = driver_span(settings, source)?;
        let room = if low < high { 0.0 } else { low.abs().max(1.0) };
        Some((low - room, high + room))
    };
    let built_in = (0.0, Channel::built_in(source).map_or(1.0, Channel::usual_most));
    let (low, high) = own.or_else(cycle).or_else(driver).unwrap_or(built_in);
    if change { ((low - high) / 5.0, (high - low) / 5.0) } else { (low, high) }
}
