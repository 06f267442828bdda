//! The parts of the ready things that make a day's weather.

use crate::curve::Curve;
use crate::param::{Key, NumberedList};
use crate::plan::{Channel, Driver, OwnChannel, Place, Season, Term};

/// Something that the Timeline's "Add" offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each has a name and a sentence below")]
pub enum ReadyThing {
    Clouds,
    Breeze,
    WindDirection,
    DawnMist,
    Temperature,
    SnowLine,
    Thunder,
}

impl ReadyThing {
    /// All of them.
    pub const ALL: [Self; 7] = [
        Self::Clouds,
        Self::Breeze,
        Self::WindDirection,
        Self::DawnMist,
        Self::Temperature,
        Self::SnowLine,
        Self::Thunder,
    ];

    /// Its name, and what it does.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Clouds => ("Passing clouds", "Clouds gather and clear, and dim the sky a little"),
            Self::Breeze => ("Breeze", "A light wind that rises and falls"),
            Self::WindDirection => ("Wind direction", "The wind veers slowly, and swings round in a storm"),
            Self::DawnMist => ("Dawn mist", "Mist at sunrise, thicker on some days than on others"),
            Self::Temperature => ("Temperature", "Cool nights and warm afternoons, winter and summer"),
            Self::SnowLine => ("Snow line", "It snows and lies on high ground while it rains below"),
            Self::Thunder => ("Afternoon thunder", "Short thunderstorms in the hottest hours of the day"),
        }
    }
}

/// Pairs of x and y.
pub type Pairs = &'static [(f64, f64)];

pub const CLOUD_COVER: Pairs = &[(-0.7, 0.0), (1.0, 0.6)];
pub const CLOUD_SHADE: Pairs = &[(0.0, 0.0), (1.0, 0.2)];
pub const BREEZE: Pairs = &[(-1.0, 0.03), (1.0, 0.22)];
pub const MIST: Pairs = &[(3.0, 0.0), (6.0, 0.7), (9.0, 0.0)];
/// Where fair weather of the designer's own begins.
pub const HUMP: Pairs = &[(8.0, 0.0), (14.0, 0.3), (20.0, 0.0)];
pub const AFTERNOON: Pairs = &[(11.0, 0.0), (13.0, 1.0), (16.0, 1.0), (18.0, 0.0)];
/// Where a kind's hours begin: most storms come by day, and some at any hour.
pub const DAYTIME: Pairs = &[(4.0, 0.25), (10.0, 1.0), (18.0, 1.0), (23.0, 0.25)];

// Temperatures are in °C.
pub const DAILY_SWING: Pairs = &[(0.0, -3.0), (5.0, -5.0), (15.0, 5.0), (24.0, -3.0)];
pub const YEARLY_MEAN: f64 = 11.0;
pub const YEARLY_SWING: f64 = 10.0;
/// The standard atmosphere's 6.5 °C for each 1,000 m.
pub const LAPSE: Pairs = &[(0.0, 0.0), (4000.0, -26.0)];
/// The centimetres of snow a minute for each unit of rain.
pub const AS_SNOW: Pairs = &[(-1.0, 0.5), (2.0, 0.0)];
pub const AS_RAIN: Pairs = &[(-1.0, 0.0), (2.0, 1.0)];
/// In metres.
pub const PASS_HEIGHT: f64 = 1800.0;

/// A term that reads a source through a curve.
pub fn term(source: &str, curve: &[(f64, f64)]) -> Term {
    Term { source: source.to_owned(), curve: Curve::through(curve), ..Term::default() }
}

/// How a storm cools the ready temperature.
pub fn storm_chill() -> Term {
    term("intensity", &[(0.0, 0.0), (3.0, -5.0)])
}

/// How a storm turns the ready wind.
pub fn storm_swing() -> Term {
    term("intensity", &[(0.0, 0.0), (3.0, 50.0)])
}

/// A driver that wanders from -1 to 1.
pub fn drifting(key: &str, name: &str, minutes: f64) -> Driver {
    Driver { key: Key::new(key), name: name.to_owned(), drift: 1.0, minutes, ..Driver::default() }
}

/// The height of low ground.
pub fn altitude() -> Driver {
    let (name, unit) = ("Altitude".to_owned(), "m".to_owned());
    Driver { key: Key::new("altitude"), name, unit, level: 200.0, ..Driver::default() }
}

/// A channel that follows some terms at once.
pub fn channel(key: &str, name: &str, unit: &str, (min, max): (f64, f64), terms: Vec<Term>) -> OwnChannel {
    let (name, unit) = (name.to_owned(), unit.to_owned());
    OwnChannel {
        key: Key::new(key),
        name,
        unit,
        min,
        max,
        terms: NumberedList(terms),
        ..OwnChannel::default()
    }
}

/// Four seasons of the same length.
pub fn seasons(minutes: f64) -> Vec<Season> {
    let season =
        |name: &str| Season { key: key_of(name), name: name.to_owned(), minutes, ..Season::default() };
    ["Spring", "Summer", "Autumn", "Winter"].map(season).into()
}

/// A low place, and a high one that no surge reaches. Neither has a level yet.
pub fn valley_and_pass(luck: u32) -> [Place; 2] {
    let place = |name: &str| Place { key: key_of(name), name: name.to_owned(), luck, ..Place::default() };
    let mut pass = place("Pass");
    pass.gains.set_gain(Key::new(&Channel::Surge.key()), 0.0);
    [place("Valley"), pass]
}

fn key_of(name: &str) -> Key {
    Key::new(&name.to_ascii_lowercase())
}
