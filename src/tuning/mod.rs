//! The tuning: one document that holds every system's parameters, as a file or as a link.

mod bounds;
#[cfg(feature = "editor")]
mod change;
mod checked;
mod clock;
#[cfg(feature = "editor")]
mod conversion;
mod dangling;
#[cfg(feature = "editor")]
pub mod edit;
mod entries;
mod error;
mod file;
mod format;
mod format_needed;
#[cfg(feature = "editor")]
mod games;
mod import;
#[cfg(feature = "editor")]
mod island;
mod item;
mod link;
mod lookup;
mod measure;
#[cfg(feature = "editor")]
mod met;
mod notebook_file;
pub(crate) mod packed;
#[cfg(feature = "editor")]
mod preset;
mod promise;
mod rate;
#[cfg(feature = "editor")]
mod reach;
#[cfg(feature = "editor")]
mod ready;
mod references;
mod regions;
mod review;
#[cfg(feature = "editor")]
mod schema;
mod seed;
mod sentence;
mod sources;
mod spelling;
mod statistic;
mod target;
mod version;
mod weather;
#[cfg(feature = "editor")]
mod world_presets;

#[cfg(feature = "editor")]
pub use change::Change;
pub use checked::Tuning;
#[cfg(feature = "editor")]
pub use conversion::Conversion;
pub use error::TuningError;
pub use file::{Imported, LIBRARY_FORMAT};
pub use format::{FORMAT_VERSION, MAX_FILE_BYTES};
#[cfg(feature = "editor")]
pub use games::{GAMES, Game};
#[cfg(feature = "export")]
pub use import::decode_text;
#[cfg(feature = "editor")]
pub use island::{Altitudes, AreaVisit};
pub use item::{Item, OddsRow};
pub use link::{LONG_LINK, Link};
use measure::Named;
pub use measure::{Measure, Offered};
#[cfg(feature = "editor")]
pub use preset::{PRESETS, Preset};
pub use promise::Requirement;
#[cfg(feature = "editor")]
pub use reach::Reach;
#[cfg(feature = "editor")]
pub use ready::{
    CHANNEL_SORTS, ForKinds, NIGHT_HOURS, READY_CHANNELS, READY_KINDS, ReadyChannel, ReadyKind, ReadyState,
    ReadyThing,
};
pub use review::{
    LONGEST_REASON, MAX_COMPARED, MAX_NOTES, MAX_SNAPSHOTS, MAX_STARS, Note, Review, Snapshot, Star,
};
#[cfg(feature = "editor")]
pub use schema::schema;
pub use seed::parse_seed;
pub use sentence::{CLEARANCE, IDIOMS, Idiom};
pub use spelling::{Spelling, among_kinds, article_storm};
pub use statistic::Statistic;
pub use target::Target;
#[cfg(feature = "editor")]
pub use world_presets::{AREA_PRESETS, BOLT_PRESETS, PLANET_PRESETS, take_area_preset};

use std::sync::LazyLock;

use crate::param::{Decides, Key, KeyedList, List, Number, Text, parameters};
use crate::plan::{
    Channels, Driver, FairWeather, Has, Kind, Look, MAX_DRIVERS, MAX_KINDS, MAX_OWN_CHANNELS, MAX_STATES,
    OwnChannel, Player, ScheduleSettings, State, StormSettings, Switchable, TimelineSettings,
};
use crate::random::MAX_SEED;
use crate::{climate, lightning, terrain};

const MAX_TARGETS: usize = 32;
const MAX_LOCKS: usize = 256;
const SEED: Number = Number::slider(0.0, MAX_SEED as f64, 1.0);

/// The sections that decide a storm.
pub static STORM_SECTIONS: LazyLock<Vec<&str>> = LazyLock::new(|| sections_that_decide(Decides::Storms));

/// The sections that a plan is made from, and so all that any figure can depend on.
pub static WEATHER_SECTIONS: LazyLock<Vec<&str>> = LazyLock::new(|| sections_that_decide(Decides::Play));

fn sections_that_decide(least: Decides) -> Vec<&'static str> {
    let declared = Settings::default().described().into_fields().into_iter().map(|section| section.declared);
    declared.filter(|section| section.decides >= least).map(|section| section.key).collect()
}

parameters! {
    /// Every parameter of a [`Tuning`]. By themselves they may be anything, as in the middle of an edit.
    pub struct Settings {
        /// Your name for this tuning.
        #[param("name", "Name", Text { longest: 200 })]
        pub name: String = "Original".to_owned(),
        /// Whatever the next person should know about it.
        #[param("notes", "Notes", Text { longest: 20_000 })]
        pub notes: String = String::new(),
        /// Picks the storm, and the bolt, on show.
        #[param("seed", "Seed", SEED)]
        pub seed: u32 = 18974,
        /// Picks the timeline, the island, the planet and the areas' weather.
        #[param("worldSeed", "World seed", SEED)]
        pub world_seed: u32 = 1,
        /// Intensity takes one random step a tick, and each stage leans those steps its own way.
        #[param("storm", "Stages")]
        #[decides(Storms)]
        pub storm: StormSettings = StormSettings::default(),
        /// The key of the kind on show. By default it is the first.
        #[param("kind", "Kind on show", Key::REFERENCE)]
        #[since(2)]
        #[decides(Storms)]
        pub kind: String = article_storm().key.to_string(),
        /// The kinds of storm, each with stages of its own. With any, "storm" holds only the tick.
        #[param("kinds", "Kinds", List { most: MAX_KINDS, required: &["stages"], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub kinds: KeyedList<Kind> = KeyedList(vec![article_storm()]),
        /// The seven channels that follow from intensity.
        #[param("channels", "Channels")]
        #[decides(Storms)]
        pub channels: Channels = Channels::default(),
        /// Those of the seven that the game doesn't have. They are always 0, and have no plot or figure.
        /// Without a surge it has no sea, so the tide, rip currents and floods are not shown either.
        #[param("off", "Switched off", List { most: 7, required: &[], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub off: Vec<Switchable> = Vec::new(),
        /// Numbers that don't come from the storm, such as a breeze or an altitude. Terms can read them.
        #[param("drivers", "Drivers", List { most: MAX_DRIVERS, required: &[], item: () })]
        #[since(3)]
        #[decides(Storms)]
        pub drivers: KeyedList<Driver> = KeyedList::default(),
        /// What is added to sky, cumulus, wind and fog all day, so that a calm has weather too.
        #[param("fairWeather", "Fair weather", List { most: FairWeather::CHANNELS.len(), required: &["terms"], item: () })]
        #[since(3)]
        #[decides(Storms)]
        pub fair_weather: KeyedList<FairWeather> = KeyedList::default(),
        /// The game's own channels, worked out in order after the seven.
        #[param("ownChannels", "Own channels", List { most: MAX_OWN_CHANNELS, required: &["terms"], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub own_channels: KeyedList<OwnChannel> = KeyedList::default(),
        /// A player who stays outside loses comfort to rain and wind, then health.
        #[param("player", "Player")]
        #[decides(Storms)]
        pub player: Player = Player::default(),
        /// Hours of play: the calm between storms, the tide and rip currents.
        #[param("timeline", "Timeline")]
        #[decides(Play)]
        pub timeline: TimelineSettings = TimelineSettings::default(),
        /// When storms come: the opening, the day, seasons, places and cues.
        #[param("schedule", "Schedule")]
        #[since(2)]
        #[decides(Play)]
        pub schedule: ScheduleSettings = ScheduleSettings::default(),
        /// Names for the weather, such as raining or night. A game can ask which are on, and a promise can count them.
        #[param("states", "States", List { most: MAX_STATES, required: &["where"], item: () })]
        #[since(3)]
        #[decides(Play)]
        pub states: KeyedList<State> = KeyedList::default(),
        /// What the game has, and so what is shown. The sea goes by "surge" in "off". Games ignore this.
        #[param("has", "Your game has")]
        #[since(3)]
        pub has: Has = Has::default(),
        /// Which channel the Island and the areas show as rain, snow or sand, and which one limits sight. A part
        /// whose usual channel you don't have is left out. Storms and their figures don't depend on this.
        #[param("look", "How it looks")]
        #[since(2)]
        pub look: Look = Look::default(),
        /// The island that the surge floods.
        #[param("terrain", "Island")]
        pub terrain: terrain::Settings = terrain::Settings::default(),
        /// The shape and motion of a lightning bolt.
        #[param("lightning", "Bolt")]
        pub lightning: lightning::Settings = lightning::Settings::default(),
        /// The planet's heights, winds, temperature and rain.
        #[param("climate", "Climate")]
        pub climate: climate::Settings = climate::Settings::default(),
        /// The day-to-day weather of named areas.
        #[param("regions", "Regions")]
        pub regions: crate::regions::Settings = crate::regions::Settings::default(),
        /// What storms and sessions should do, taken together. Games ignore this.
        #[param("targets", "Targets", List { most: MAX_TARGETS, required: &["metric", "statistic"], item: () })]
        pub targets: Vec<Target> = Vec::new(),
        /// The paths or sections that the solver leaves alone. Games ignore this.
        #[param("locked", "Locked", List { most: MAX_LOCKS, required: &[], item: Text { longest: 100 } })]
        pub locked: Vec<String> = ["storm.tickSeconds", "channels", "player"].map(String::from).into(),
    }
}
