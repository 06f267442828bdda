//! Ready states, and what each of them goes by.

use crate::param::Key;

/// A name for some weather that many games want.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each has a name and a sentence below")]
pub enum ReadyState {
    Thundering,
    Stormy,
    Snowing,
    Dusty,
    Raining,
    Misty,
    Windy,
    Cloudy,
    Freezing,
    Night,
}

/// The hours that the Timeline shades.
pub const NIGHT_HOURS: (f64, f64) = (18.0, 6.0);

impl ReadyState {
    /// All of them, in the order in which they name the weather.
    pub const ALL: [Self; 10] = [
        Self::Thundering,
        Self::Stormy,
        Self::Snowing,
        Self::Dusty,
        Self::Raining,
        Self::Misty,
        Self::Windy,
        Self::Cloudy,
        Self::Freezing,
        Self::Night,
    ];

    /// Its name, and when it is on.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Thundering => ("Thundering", "Lightning is striking"),
            Self::Stormy => ("Stormy", "A storm is near its height"),
            Self::Snowing => ("Snowing", "Snow is falling"),
            Self::Dusty => ("Dusty", "Sand is in the air"),
            Self::Raining => ("Raining", "Rain is falling, however lightly"),
            Self::Misty => ("Misty", "There is fog enough to notice"),
            Self::Windy => ("Windy", "The wind is strong for this game"),
            Self::Cloudy => ("Cloudy", "Cloud covers much of the sky"),
            Self::Freezing => ("Freezing", "It is cold enough for ice"),
            Self::Night => ("Night", "From sunset to sunrise"),
        }
    }

    /// The key that it gets.
    pub fn key(self) -> Key {
        Key::from_name(self.words().0, "state", |_| false)
    }

    /// The ready state of a key.
    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ready| ready.words().0.eq_ignore_ascii_case(key))
    }

    /// How far its channel must have gone, from its least towards its usual peak.
    pub(in crate::tuning) fn share_of_peak(self) -> f64 {
        match self {
            Self::Raining | Self::Snowing | Self::Thundering => 0.04,
            Self::Dusty => 0.1,
            Self::Misty => 0.3,
            Self::Cloudy => 0.4,
            Self::Windy => 0.5,
            Self::Stormy => 0.6,
            Self::Freezing | Self::Night => 0.0,
        }
    }

    /// The ticks that it holds for. A storm's steps carry a channel to and fro over any threshold, and gusts do so
    /// most. The hour takes no steps.
    pub(in crate::tuning) fn held_ticks(self) -> f64 {
        match self {
            Self::Night => 0.0,
            Self::Misty | Self::Windy => 8.0,
            _ => 5.0,
        }
    }
}
