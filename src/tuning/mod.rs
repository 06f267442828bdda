//! The tuning: one document that holds every system's parameters, as a file or as a link.

mod change;
mod clock;
mod edit;
mod error;
mod file;
mod history;
mod link;
mod measure;
mod preset;
mod regions;
mod schema;
mod target;

pub use change::Change;
pub use edit::parse_seed;
pub use error::TuningError;
pub use file::{FORMAT_VERSION, MAX_FILE_BYTES};
pub use history::History;
pub use link::{LONG_LINK, Link};
pub use measure::{Measure, Statistic};
pub use preset::{PRESETS, Preset};
pub use schema::schema;
pub use target::Target;

use crate::param::{List, Number, Parameter, Text, Value, parameters};
use crate::random::MAX_SEED;
use crate::storm::{Channels, Model, Player, Stages, Storm};
use crate::{climate, lightning, terrain, timeline};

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
    pub struct Tuning checked by edit::check_locked {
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
        pub(crate) stages: Stages = Stages::default(),
        /// The seven channels that follow from intensity.
        #[param("channels", "Channels")]
        pub(crate) channels: Channels = Channels::default(),
        /// A player who stays outside loses comfort to rain and wind, then health.
        #[param("player", "Player")]
        pub(crate) player: Player = Player::default(),
        /// Hours of play: the calm between storms, the tide and rip currents.
        #[param("timeline", "Timeline")]
        pub(crate) timeline: timeline::Settings = timeline::Settings::default(),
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
        #[param("targets", "Targets", List { most: 32, required: &["metric", "statistic"], item: () })]
        pub(crate) targets: Vec<Target> = Vec::new(),
        /// The paths or sections that the solver leaves alone. Games ignore this.
        #[param("locked", "Locked", List { most: 256, required: &[], item: Text { longest: 100 } })]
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

    /// The storm that grows from a seed. It has the same bits on every platform.
    pub fn storm(&self, seed: u32) -> Storm {
        Storm::new(self.model(), seed)
    }

    /// The sections that decide a storm.
    #[doc(hidden)]
    pub fn model(&self) -> Model<'_> {
        Model { stages: &self.stages, channels: &self.channels, player: &self.player }
    }

    /// Every parameter, with its declaration.
    #[doc(hidden)]
    pub fn described(&self) -> Value {
        self.describe(&())
    }
}
