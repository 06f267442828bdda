//! The tuning: one document that holds every system's parameters, as a file or as a link.

mod change;
mod clock;
mod edit;
mod entries;
mod error;
mod file;
mod games;
mod import;
mod link;
mod locks;
mod look;
mod measure;
mod notebook_file;
pub(crate) mod packed;
mod preset;
mod promise;
mod rate;
mod reach;
mod ready;
mod references;
mod regions;
mod reshape;
mod review;
mod schedule;
mod schema;
mod seed;
mod slide;
mod spelling;
mod target;
mod version;
mod weather;

pub use change::Change;
pub use error::TuningError;
pub use file::{LIBRARY_FORMAT, MAX_FILE_BYTES};
pub use games::{GAMES, Game};
pub use import::Imported;
pub use link::{LONG_LINK, Link};
pub use measure::{Measure, Statistic};
pub use preset::{PRESETS, Preset};
pub use promise::Requirement;
pub use reach::Reach;
pub use ready::{CHANNEL_SORTS, READY_CHANNELS, READY_KINDS, ReadyChannel, ReadyKind};
pub use reshape::{ForKinds, Handle, Item};
pub use review::{
    LONGEST_REASON, MAX_COMPARED, MAX_NOTES, MAX_SNAPSHOTS, MAX_STARS, Note, Review, Snapshot, Star,
};
pub use schedule::OddsRow;
pub use schema::schema;
pub use seed::parse_seed;
pub use spelling::{Spelling, among_kinds, article_storm};
pub use target::Target;
pub use version::FORMAT_VERSION;
pub use weather::{STORM_SECTIONS, WEATHER_SECTIONS};

use crate::param::{Key, KeyedList, List, Number, Text, Value, parameters};
use crate::plan::{
    Channels, Kind, Look, MAX_KINDS, MAX_OWN_CHANNELS, OwnChannel, Player, ScheduleSettings, StormSettings,
    Switchable, TimelineSettings,
};
use crate::random::MAX_SEED;
use crate::{climate, lightning, terrain};

const MAX_TARGETS: usize = 32;
const MAX_LOCKS: usize = 256;
const SEED: Number = Number::slider(0.0, MAX_SEED as f64, 1.0);

parameters! {
    /// Everything that a designer tuned. It is always valid: every way to make or change one checks it.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_link("#seed=208")?;
    /// let storm = tuning.storm(tuning.seed());
    /// assert_eq!(storm.summary().duration_minutes, 12.0);
    /// # Ok::<(), stormbook::TuningError>(())
    /// ```
    pub struct Tuning {
        /// Your name for this tuning.
        #[param("name", "Name", Text { longest: 200 })]
        pub(crate) name: String = "Original".to_owned(),
        /// Whatever the next person should know about it.
        #[param("notes", "Notes", Text { longest: 20_000 })]
        pub(crate) notes: String = String::new(),
        /// Picks the storm, and the bolt, on show.
        #[param("seed", "Seed", SEED)]
        pub(crate) seed: u32 = 18974,
        /// Picks the timeline, the island, the planet and the areas' weather.
        #[param("worldSeed", "World seed", SEED)]
        pub(crate) world_seed: u32 = 1,
        /// Intensity takes one random step a tick, and each stage leans those steps its own way.
        #[param("storm", "Stages")]
        #[decides(Storms)]
        pub(crate) storm: StormSettings = StormSettings::default(),
        /// The key of the kind on show. By default it is the first.
        #[param("kind", "Kind on show", Key::REFERENCE)]
        #[since(2)]
        #[decides(Storms)]
        pub(crate) kind: String = article_storm().key.to_string(),
        /// The kinds of storm, each with stages of its own. With any, "storm" holds only the tick.
        #[param("kinds", "Kinds", List { most: MAX_KINDS, required: &["stages"], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub(crate) kinds: KeyedList<Kind> = KeyedList(vec![article_storm()]),
        /// The seven channels that follow from intensity.
        #[param("channels", "Channels")]
        #[decides(Storms)]
        pub(crate) channels: Channels = Channels::default(),
        /// Those of the seven that the game doesn't have. They are always 0, and have no plot or figure.
        #[param("off", "Switched off", List { most: 7, required: &[], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub(crate) off: Vec<Switchable> = Vec::new(),
        /// The game's own channels, worked out in order after the seven.
        #[param("ownChannels", "Own channels", List { most: MAX_OWN_CHANNELS, required: &["terms"], item: () })]
        #[since(2)]
        #[decides(Storms)]
        pub(crate) own_channels: KeyedList<OwnChannel> = KeyedList::default(),
        /// A player who stays outside loses comfort to rain and wind, then health.
        #[param("player", "Player")]
        #[decides(Storms)]
        pub(crate) player: Player = Player::default(),
        /// Hours of play: the calm between storms, the tide and rip currents.
        #[param("timeline", "Timeline")]
        #[decides(Play)]
        pub(crate) timeline: TimelineSettings = TimelineSettings::default(),
        /// When storms come: the opening calm, seasons, places and cues.
        #[param("schedule", "Schedule")]
        #[since(2)]
        #[decides(Play)]
        pub(crate) schedule: ScheduleSettings = ScheduleSettings::default(),
        /// Which channel the Island and the areas show as rain, snow or sand, and which one limits sight. A part
        /// whose usual channel you don't have is left out. Storms and their figures don't depend on this.
        #[param("look", "How it looks")]
        #[since(2)]
        pub(crate) look: Look = Look::default(),
        /// The island that the surge floods.
        #[param("terrain", "Island")]
        pub(crate) terrain: terrain::Settings = terrain::Settings::default(),
        /// The shape and motion of a lightning bolt.
        #[param("lightning", "Bolt")]
        pub(crate) lightning: lightning::Settings = lightning::Settings::default(),
        /// The planet's heights, winds, temperature and rain.
        #[param("climate", "Climate")]
        pub(crate) climate: climate::Settings = climate::Settings::default(),
        /// The day-to-day weather of named areas.
        #[param("regions", "Regions")]
        pub(crate) regions: crate::regions::Settings = crate::regions::Settings::default(),
        /// What the storms should do, taken together. Games ignore this.
        #[param("targets", "Targets", List { most: MAX_TARGETS, required: &["metric", "statistic"], item: () })]
        pub(crate) targets: Vec<Target> = Vec::new(),
        /// The paths or sections that the solver leaves alone. Games ignore this.
        #[param("locked", "Locked", List { most: MAX_LOCKS, required: &[], item: Text { longest: 100 } })]
        pub(crate) locked: Vec<String> = ["storm.tickSeconds", "channels", "player"].map(String::from).into(),
    }
}

impl Tuning {
    /// The designer's name for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The seed of the storm that the designer had on show.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Every parameter that its file has, with its declaration.
    #[doc(hidden)]
    pub fn described(&self) -> Value {
        Spelling::Article.describe(self)
    }
}
