//! The weather that a log is held against.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notation::plain;
use crate::plan::{Channel, Cue, Levels, OwnRow, Plan};
use crate::storm::Storm;
use crate::timeline::{Clock, MAX_SECONDS, SavedClock, Weather};

/// Which of the page's plots a reference is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The Storm page's.
    Storm,
    /// The Timeline page's.
    Timeline {
        /// Its world.
        world_seed: u32,
        /// The key of its place, or empty.
        place: String,
    },
}

/// A storm alone, or a timeline. It is cheapest to read with rising times.
#[derive(Clone, Debug)]
pub struct Reference {
    /// What it is, in a few words.
    pub name: String,
    pub(super) subject: Subject,
    pub(super) is_on_show: bool,
    pub(super) channels: Vec<Channel>,
    pub(super) plan: Arc<Plan>,
    calm: Levels,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Storm(Arc<Storm>),
    Clock(Box<Clock>),
}

impl Reference {
    /// A storm as the Storm page plots it. `kind` is its place among the plan's.
    pub fn storm(plan: &Plan, kind: usize, seed: u32) -> Self {
        let storm = Storm::new(plan.kind_at(kind), seed);
        let name = format!("{} {seed}", storm.kind());
        Self {
            name,
            subject: Subject::Storm,
            is_on_show: false,
            calm: plan.kind_at(kind).calm,
            channels: storm.columns(),
            plan: plan.clone().into(),
            source: Source::Storm(storm.into()),
        }
    }

    /// A world as the Timeline page plots it.
    pub fn timeline(plan: &Plan, world_seed: u32) -> Self {
        Self {
            name: format!("the timeline of {}", world_name(plan, world_seed)),
            subject: Subject::Timeline { world_seed, place: place_key(plan).to_owned() },
            is_on_show: false,
            calm: plan.calm,
            channels: Weather::columns(plan),
            plan: plan.clone().into(),
            source: Source::Clock(Clock::new(plan.clone(), world_seed).into()),
        }
    }

    /// A world that opens with a storm, as an engine's object plays it when told to start with one.
    pub fn opening_storm(plan: &Plan, kind: usize, seed: u32, world_seed: u32) -> Self {
        let mut reference = Self::timeline(plan, world_seed);
        let kind = plan.kind_at(kind).key;
        if let Source::Clock(clock) = &mut reference.source {
            clock
                .load(&SavedClock::at_the_start(vec![Cue::start(0.0, &kind, seed)]))
                .expect("the kind is the plan's");
        }
        let name = format!("{kind} {seed} at the start of {}", world_name(plan, world_seed));
        Self { name, subject: Subject::Storm, ..reference }
    }

    /// What a channel would be with no storm, at the time of a reading.
    pub(super) fn calm(&self, channel: Channel, reading: impl Fn(Channel) -> f64) -> f64 {
        match channel {
            Channel::Tide | Channel::SeaLevel => reading(Channel::Tide),
            Channel::Comfort | Channel::Health => 100.0,
            _ => channel.slot(&self.plan.roster).map_or(0.0, |slot| self.calm[slot]),
        }
    }

    /// The seed of its world, unless it is a storm alone.
    pub(super) fn world_seed(&self) -> Option<u32> {
        if let Source::Clock(clock) = &self.source { Some(clock.world_seed()) } else { None }
    }

    /// The last time that it has a value for.
    pub(super) fn end(&self) -> f64 {
        match &self.source {
            Source::Storm(storm) => (storm.samples().len() - 1) as f64 * self.plan.tick_seconds,
            Source::Clock(_) => MAX_SECONDS,
        }
    }

    /// The channels at a time, which is held to its span.
    pub(super) fn at(&mut self, seconds: f64) -> impl Fn(Channel) -> f64 + use<'_> {
        let seconds = seconds.clamp(0.0, self.end());
        let ticks = seconds / self.plan.tick_seconds;
        let plan = &*self.plan;
        let roster = &plan.roster;
        let reading = match &mut self.source {
            Source::Storm(storm) => Ok(&storm.samples()[(ticks as usize).min(storm.samples().len() - 1)..]),
            // Going back would start the clock again. Only rows that are closer than their rounding ask for it.
            Source::Clock(clock) => {
                Err(clock.jump_to(seconds.max(clock.seconds())).expect("the time is in range"))
            }
        };
        move |channel| match &reading {
            Ok(samples) => {
                let before = samples[0].get(channel, roster);
                let after = samples.get(1).map_or(before, |after| after.get(channel, roster));
                match own_row(plan, channel) {
                    Some(row) => row.mixed(before, after, ticks.fract()),
                    None => before + (after - before) * ticks.fract(),
                }
            }
            Err(weather) => weather.get(channel, roster),
        }
    }
}

/// A channel's row, if it is an own channel.
pub(super) fn own_row(plan: &Plan, channel: Channel) -> Option<&OwnRow> {
    if let Channel::Own(key) = channel { plan.own_row(key) } else { None }
}

fn place_key(plan: &Plan) -> &str {
    plan.schedule.place().map_or("", |place| &plan.schedule.places[place].key)
}

fn world_name(plan: &Plan, world_seed: u32) -> String {
    let place = Some(place_key(plan)).filter(|key| !key.is_empty()).map(|key| format!(" in {key}"));
    let start = plan.schedule.start();
    let hour = start.hour.map(|hour| format!(", from hour {}", plain(hour)));
    let season = start.season.map(|season| format!(", from {season}"));
    format!("world {world_seed}{}", [place, hour, season].into_iter().flatten().collect::<String>())
}
