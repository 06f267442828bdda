//! The parameters of the schedule: the day, seasons, places and cues.

use super::kind::{FACTOR, GAINS, HOUR, MINUTES, NAME, ODDS, WEIGHT, YEAR, keyed_and_named};
use super::{Gain, Level, MAX_DRIVERS, Odds};
use crate::param::{Choice, Key, KeyedList, List, Number, NumberedList, parameters};
use crate::random::MAX_SEED;

/// The most seasons in a tuning.
pub const MAX_SEASONS: usize = 12;
/// The most places in a tuning.
pub const MAX_PLACES: usize = 64;
/// The most cues in a tuning.
pub const MAX_FILE_CUES: usize = 256;
/// The latest minute of a cue, and the longest calm that one can hold.
pub const MAX_MINUTES: f64 = MINUTES.hard.1;
/// The longest that the weather can run before play.
pub const MAX_LEAD_MINUTES: f64 = 10_000.0;

/// What a tuning's cue does. Only a game can hold the weather, since only a game can release it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// Starts a storm. One that is overhead fades first.
    Start,
    /// Fades any storm overhead, and holds the next one back.
    Calm,
}

impl Choice for FileAction {
    fn options() -> Vec<Self> {
        vec![Self::Start, Self::Calm]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Calm => "calm",
        }
    }
}

parameters! {
    /// When storms come: the opening, the day, seasons, places and cues.
    pub struct ScheduleSettings checked by ScheduleSettings::check {
        /// Play begins with this much fair weather, before the first calm is even drawn. Only a cued storm can come in it.
        #[param("openingCalmMinutes", "Opening calm", Number { soft: (0.0, 120.0), step: 1.0, ..MINUTES })]
        pub opening_calm_minutes: f64 = 0.0,
        /// The weather runs for this long before play begins, so a match can open in a storm, or on lying snow.
        #[param("leadMinutes", "Head start", Number::slider(0.0, 240.0, 1.0).limits(0.0, MAX_LEAD_MINUTES).unit("min"))]
        #[since(3)]
        pub lead_minutes: f64 = 0.0,
        /// How often a storm that is due stays away. If it equals the kinds' weights added up, half are skipped.
        #[param("fairWeight", "Skipped storms", WEIGHT)]
        #[since(3)]
        pub fair_weight: f64 = 0.0,
        /// How long the game's 24 hours take to play.
        #[param("dayMinutes", "Length of a day", Number::slider(4.0, 240.0, 1.0).limits(1.0, MAX_MINUTES).unit("min"))]
        #[since(3)]
        pub day_minutes: f64 = 60.0,
        /// The time of day at which play begins.
        #[param("startHour", "Starting hour", HOUR)]
        #[since(3)]
        pub start_hour: f64 = 8.0,
        /// How far through the seasons play begins. At 0 it is the start of the first.
        #[param("startYear", "Starting time of year", YEAR)]
        #[since(3)]
        pub start_year: f64 = 0.0,
        /// How long a storm takes to die away when a cue cuts it short.
        #[param("fadeTicks", "Fade", Number::slider(1.0, 20.0, 1.0).limits(1.0, 200.0).unit("ticks"))]
        pub fade_ticks: u32 = 3,
        /// They follow each other and repeat, and say which storms come when. Together they are a year. The areas of Regions
        /// have months of their own.
        #[param("seasons", "Seasons", List { most: MAX_SEASONS, required: &["minutes"], item: () })]
        pub seasons: KeyedList<Season> = KeyedList::default(),
        /// The parts of a world that have storms of their own. A clock plays one place, or none. An area of Regions can take
        /// its storms from one.
        #[param("places", "Places", List { most: MAX_PLACES, required: &[], item: () })]
        pub places: KeyedList<Place> = KeyedList::default(),
        /// Storms and calms that come at a set minute, in every world and place.
        #[param("cues", "Cues", List { most: MAX_FILE_CUES, required: &["minute", "action"], item: () })]
        pub cues: NumberedList<FileCue> = NumberedList::default(),
    }

    /// A stretch of play with odds of its own.
    pub struct Season {
        /// What paths, links and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// How long it lasts.
        #[param("minutes", "Length", Number { soft: (5.0, 600.0), ..MINUTES.limits(1.0, MAX_MINUTES) })]
        pub minutes: f64 = 120.0,
        /// Multiplies each calm that begins in it. Over 1, storms are rarer.
        #[param("calm", "Calms", FACTOR)]
        pub calm: f64 = 1.0,
        /// The kinds that are more or less likely in it.
        #[param("odds", "Odds", ODDS)]
        pub odds: KeyedList<Odds> = KeyedList::default(),
    }

    /// A part of the world with odds of its own.
    pub struct Place {
        /// What paths, links and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// Places with the same number draw the same calms, seeds and drift, so their weather starts out alike.
        #[param("luck", "Luck", Number::slider(0.0, 64.0, 1.0))]
        pub luck: u32 = 0,
        /// Multiplies each calm there. Over 1, storms are rarer.
        #[param("calm", "Calms", FACTOR)]
        pub calm: f64 = 1.0,
        /// The kinds that are more or less likely there.
        #[param("odds", "Odds", ODDS)]
        pub odds: KeyedList<Odds> = KeyedList::default(),
        /// The drivers that have another level there, such as an altitude.
        #[param("levels", "Levels", List { most: MAX_DRIVERS, required: &["level"], item: () })]
        #[since(3)]
        pub levels: KeyedList<Level> = KeyedList::default(),
        /// The channels that storms bring more or less of there. These multiply each kind's own gains.
        #[param("gains", "Gains", GAINS)]
        #[since(3)]
        pub gains: KeyedList<Gain> = KeyedList::default(),
    }

    /// An order to the weather: start this storm, or hold the calm.
    pub struct FileCue {
        /// The minute of play at which it falls.
        #[param("minute", "At", Number { step: 1.0, ..MINUTES })]
        pub minute: f64 = 0.0,
        /// "start" begins a storm, and "calm" holds storms back. Either fades a storm that is overhead.
        #[param("action", "Action")]
        pub action: FileAction = FileAction::Start,
        /// The key of the kind of storm to start.
        #[param("kind", "Kind", Key::REFERENCE)]
        pub kind: String = String::new(),
        /// The seed of that storm.
        #[param("seed", "Seed", Number::slider(0.0, MAX_SEED as f64, 1.0))]
        pub seed: u32 = 0,
        /// How long after the cue a calm holds.
        #[param("minutes", "Holds for", Number { soft: (0.0, 240.0), step: 1.0, ..MINUTES })]
        pub minutes: f64 = 0.0,
    }
}

keyed_and_named!(Season, Place);

impl ScheduleSettings {
    fn check(&self) -> Result<(), String> {
        if self.lead_minutes > 0.0 && self.opening_calm_minutes > 0.0 {
            return Err(
                "can't have both leadMinutes and openingCalmMinutes: play opens in one way or the other"
                    .to_owned(),
            );
        }
        Ok(())
    }
}

impl FileCue {
    /// Starts the storm of a kind and a seed at a minute of play, whatever that kind's odds.
    pub fn start(minute: f64, kind: &str, seed: u32) -> Self {
        Self { minute, action: FileAction::Start, kind: kind.to_owned(), seed, minutes: 0.0 }
    }

    /// From a minute of play, lets no storm begin for some minutes.
    pub fn calm(minute: f64, minutes: f64) -> Self {
        Self { minute, action: FileAction::Calm, kind: String::new(), seed: 0, minutes }
    }
}
