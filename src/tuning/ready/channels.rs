//! Ready own channels. Each shows a sensible trace under any storm that reaches an intensity of about 4.

use crate::curve::Curve;
use crate::param::{Key, Keyed, NumberedList};
use crate::plan::{Mode, OwnChannel, Term};

/// The kinds that a new channel is for. The others get a gain of 0 for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForKinds {
    /// Only the kind on show.
    Shown,
    /// All of them.
    Every,
}

/// What a new own channel can start from.
#[derive(Debug, PartialEq)]
pub struct ReadyChannel {
    /// Its name.
    pub name: &'static str,
    /// What it does.
    pub about: &'static str,
    unit: &'static str,
    mode: Mode,
    minutes: f64,
    range: (f64, f64),
    exposure: f64,
    terms: &'static [ReadyTerm],
    /// The kinds that it is for unless the designer says. Any rain wets the ground, but not any storm snows.
    pub usual_kinds: ForKinds,
}

#[derive(Debug, PartialEq)]
struct ReadyTerm {
    source: &'static str,
    change: bool,
    curve: &'static [(f64, f64)],
}

const fn by(source: &'static str, curve: &'static [(f64, f64)]) -> ReadyTerm {
    ReadyTerm { source, change: false, curve }
}

/// The three sorts of channel, for a designer to make their own.
pub const CHANNEL_SORTS: [&ReadyChannel; 3] = [&FOLLOWS, &BUILDS_UP, &REACTS];

/// Channels that many games want.
pub const READY_CHANNELS: [&ReadyChannel; 8] =
    [&WETNESS, &VISIBILITY, &TEMPERATURE, &CHILL, &SNOWFALL, &SNOW_DEPTH, &DUST, &SAND_DRIFT];

const FOLLOWS: ReadyChannel = ReadyChannel {
    name: "Follower",
    about: "Follows a curve: each intensity gives a value",
    unit: "",
    mode: Mode::Follow,
    minutes: 0.0,
    range: (0.0, 100.0),
    exposure: 0.0,
    terms: &[by("intensity", &[(0.0, 0.0), (2.0, 25.0), (5.0, 100.0)])],
    usual_kinds: ForKinds::Shown,
};

const BUILDS_UP: ReadyChannel = ReadyChannel {
    name: "Build-up",
    about: "Builds up while the storm lasts, and drains away after it",
    mode: Mode::Store,
    minutes: 15.0,
    terms: &[by("intensity", &[(0.0, 0.0), (5.0, 6.0)])],
    ..FOLLOWS
};

const REACTS: ReadyChannel = ReadyChannel {
    name: "Reaction",
    about: "Reacts to change: it jumps whenever the storm rises or falls",
    minutes: 0.5,
    terms: &[ReadyTerm {
        source: "intensity",
        change: true,
        curve: &[(-1.0, 100.0), (0.0, 0.0), (1.0, 100.0)],
    }],
    ..FOLLOWS
};

pub const WETNESS: ReadyChannel = ReadyChannel {
    name: "Wetness",
    about: "The ground soaks in rain, and dries after it",
    unit: "%",
    mode: Mode::Store,
    minutes: 12.0,
    terms: &[by("rain", &[(0.0, 0.0), (1.0, 4.0), (5.0, 9.0)])],
    usual_kinds: ForKinds::Every,
    ..FOLLOWS
};

pub const VISIBILITY: ReadyChannel = ReadyChannel {
    name: "Visibility",
    about: "How far a player can see",
    unit: "m",
    minutes: 0.5,
    range: (15.0, 2000.0),
    terms: &[by("intensity", &[(0.0, 2000.0), (1.5, 1300.0), (3.0, 400.0), (4.5, 40.0)])],
    usual_kinds: ForKinds::Every,
    ..FOLLOWS
};

pub const TEMPERATURE: ReadyChannel = ReadyChannel {
    name: "Temperature",
    about: "Falls from just above freezing as the storm grows, and recovers slowly",
    unit: "°C",
    minutes: 4.0,
    range: (-40.0, 10.0),
    terms: &[by("intensity", &[(0.0, 4.0), (1.0, -3.0), (4.5, -26.0)])],
    ..FOLLOWS
};

pub const CHILL: ReadyChannel = ReadyChannel {
    name: "Chill",
    about: "Hard frost wears on a player outside, as rain and wind do",
    range: (0.0, 5.0),
    exposure: 1.0,
    terms: &[by("temperature", &[(-19.0, 4.5), (-6.0, 0.0)])],
    ..FOLLOWS
};

pub const SNOWFALL: ReadyChannel = ReadyChannel {
    name: "Snowfall",
    about: "Snow that falls harder as the storm grows",
    unit: "cm/min",
    range: (0.0, 2.5),
    terms: &[by("intensity", &[(0.3, 0.0), (2.0, 0.4), (4.5, 2.0)])],
    ..FOLLOWS
};

pub const SNOW_DEPTH: ReadyChannel = ReadyChannel {
    name: "Snow depth",
    about: "Builds up from snowfall, and melts above freezing",
    unit: "cm",
    mode: Mode::Store,
    terms: &[by("snowfall", &[(0.0, 0.0), (2.5, 2.5)]), by("temperature", &[(0.0, 0.0), (5.0, -2.0)])],
    ..FOLLOWS
};

pub const DUST: ReadyChannel = ReadyChannel {
    name: "Dust",
    about: "Sand in the air, which wears on a player outside",
    unit: "g/m³",
    minutes: 0.8,
    range: (0.0, 10.0),
    exposure: 0.45,
    terms: &[by("intensity", &[(1.0, 0.0), (2.5, 2.0), (4.5, 9.0)])],
    ..FOLLOWS
};

pub const SAND_DRIFT: ReadyChannel = ReadyChannel {
    name: "Sand drift",
    about: "Builds up from dust, and slowly blows away",
    unit: "cm",
    mode: Mode::Store,
    minutes: 15.0,
    range: (0.0, 40.0),
    terms: &[by("dust", &[(0.0, 0.0), (10.0, 3.0)])],
    ..FOLLOWS
};

impl ReadyChannel {
    /// The key that it gets under its own name.
    pub fn key(&self) -> Key {
        Key::from_name(self.name, "channel", |_| false)
    }

    /// The ready channel of a key.
    pub(in crate::tuning) fn find(key: &str) -> Option<&'static Self> {
        READY_CHANNELS.into_iter().find(|ready| ready.key().is(key))
    }

    /// The other ready channels that it reads.
    pub fn ready_sources(&self) -> impl Iterator<Item = &'static Self> {
        self.terms.iter().filter_map(|term| Self::find(term.source))
    }

    pub(in crate::tuning) fn channel(&self) -> OwnChannel {
        let Self { name, unit, mode, minutes, range: (min, max), exposure, .. } = *self;
        let term = |&ReadyTerm { source, change, curve }: &ReadyTerm| Term {
            source: source.to_owned(),
            change,
            curve: Curve::through(curve),
            ..Term::default()
        };
        let terms = NumberedList(self.terms.iter().map(term).collect());
        OwnChannel {
            name: name.to_owned(),
            unit: unit.to_owned(),
            mode,
            minutes,
            min,
            max,
            exposure,
            terms,
            ..OwnChannel::with_key(self.key())
        }
    }
}
