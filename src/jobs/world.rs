//! Questions about one world. The page answers them itself unless the world has too many ticks for that.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, JobTuning};
use crate::Tuning;
use crate::export::chart;
use crate::export::timeline::{readings, readings_csv};
use crate::param::Key;
use crate::plan::{Channel, Plan};
use crate::plot::timeline::Cut;
use crate::scale::Span;
use crate::timeline::{Clock, Timeline, Weather};

/// A tuning's weather in one place, from one seed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct World {
    tuning: JobTuning,
    place: String,
    seed: u32,
}

impl World {
    /// In the place of a key, or with an empty key in none. It takes the whole tuning, which is quicker than
    /// picking out its weather, so make a new one only when the plan changes.
    pub fn new(tuning: &Tuning, place: &str, seed: u32) -> Self {
        Self { tuning: JobTuning(tuning.clone()), place: place.to_owned(), seed }
    }
}

/// Something that takes playing a world to find out.
pub trait Question: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What it finds.
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Plays the world of a plan and a seed.
    fn answer(&self, plan: &Plan, seed: u32) -> Self::Answer;
}

/// A question for a worker.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ask<Q>(pub World, pub Q);

/// A job must be in the worker's table, so each question is made one by name.
macro_rules! askable {
    ($($question:ty),*) => {$(
        impl Job for Ask<$question> {
            const HOLDS_UP_THE_PLOTS: bool = true;
            type Reply = <$question as Question>::Answer;

            fn run(self) -> Self::Reply {
                let Self(World { tuning, place, seed }, question) = self;
                question.answer(&tuning.plan_in(&place), seed)
            }
        }
    )*};
}

askable!(Session, Columns, At, WeatherTable);

/// The whole session, cut into some number of columns.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Session(pub u32);

/// All that the Timeline draws of a session.
#[derive(Serialize, Deserialize)]
pub struct WholeSession {
    /// Its storms and figures, or why there are none.
    pub timeline: Result<Timeline, String>,
    /// Its channels.
    pub cut: Cut,
}

impl Question for Session {
    type Answer = WholeSession;

    fn answer(&self, plan: &Plan, seed: u32) -> WholeSession {
        let (timeline, columns) = Timeline::with_envelope(plan, seed, self.0);
        WholeSession {
            timeline: timeline.map_err(|error| error.to_string()),
            cut: Cut::of_columns(plan, (0.0, plan.timeline.hours * 3600.0), columns),
        }
    }
}

/// Every channel over some time.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    /// In seconds.
    pub span: Span,
    /// How many columns it is cut into.
    pub count: u32,
}

impl Question for Columns {
    type Answer = Cut;

    fn answer(&self, plan: &Plan, seed: u32) -> Cut {
        Cut::of(plan, seed, self.span, self.count)
    }
}

/// What a game would read at a second.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct At(pub f64);

/// The weather at one time.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// The keys of the kind and the stage of the storm overhead.
    pub storm: Option<(Key, Key)>,
    /// The value of each channel.
    pub channels: Vec<(Channel, f64)>,
    /// The key and the value of each driver.
    pub drivers: Vec<(String, f64)>,
    /// The key of each state that is on, in order.
    pub states: Vec<Key>,
}

impl Question for At {
    type Answer = Option<Reading>;

    fn answer(&self, plan: &Plan, seed: u32) -> Option<Reading> {
        let mut clock = Clock::new(plan.clone(), seed);
        let weather = clock.jump_to(self.0).ok()?;
        let level = |channel| (channel, weather.get(channel, &plan.roster));
        Some(Reading {
            storm: weather.kind().and_then(Key::parse).zip(weather.stage_key().and_then(Key::parse)),
            channels: Weather::columns(plan).into_iter().map(level).collect(),
            drivers: clock.drivers().map(|(key, value)| (key.to_owned(), value)).collect(),
            states: clock.states().map(Key::new).collect(),
        })
    }
}

/// The session's weather by the minute, as CSV.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WeatherTable {
    /// The drivers that have a column.
    pub drivers: Vec<Key>,
}

impl Question for WeatherTable {
    type Answer = ByteBuf;

    fn answer(&self, plan: &Plan, seed: u32) -> ByteBuf {
        let minutes = plan.timeline.hours * 3600.0 / 60.0;
        let rows = readings(Clock::new(plan.clone(), seed), self.drivers.clone(), 60.0, minutes as u32);
        ByteBuf::from(readings_csv(plan, &rows.expect("a session is far shorter than a clock's limit")))
    }
}

/// Draws the Timeline's plots as SVG.
#[derive(Serialize, Deserialize)]
pub struct DrawTimeline {
    /// The tuning, with its name and its world seed.
    pub tuning: JobTuning,
    /// The key of the place.
    pub place: String,
    /// The seconds in view.
    pub span: Span,
    /// What is dashed behind it, and its name.
    pub behind: Option<(World, String)>,
}

impl Job for DrawTimeline {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let behind = self.behind.map(|(world, name)| (world.tuning.plan_in(&world.place), name));
        let picture = chart::TimelineSheet::new(&self.tuning, &self.place, self.span, behind).svg(1000.0);
        ByteBuf::from(picture.into_bytes())
    }
}
