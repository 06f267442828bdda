//! A stretch of play written out, storm by storm.

use super::playhead::Playhead;
use super::time::check_hours;
use super::{Depth, Figures, MAX_STORMS, Spell, TimeError};
use crate::param::Key;
use crate::plan::{Plan, slot};
use crate::storm::{Summary, Tally};

/// A storm in its place on the timeline. The first may begin before minute 0 and the last run past the end, and
/// each is still given whole.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Episode {
    /// The seed that opens it.
    pub seed: u32,
    /// The key of its kind.
    pub kind: Key,
    /// When it begins.
    pub start_minute: f64,
    /// When its last tick falls.
    pub end_minute: f64,
    /// How many times lightning strikes.
    pub strikes: usize,
    /// The second of the storm at which each strike falls.
    pub strike_seconds: Vec<u32>,
    /// Its figures as played: own channels begin where the calm left them, and the surge is its own.
    pub summary: Summary,
}

impl Episode {
    /// When it begins and ends, in seconds on the clock.
    pub fn span(&self) -> (f64, f64) {
        (self.start_minute * 60.0, self.end_minute * 60.0)
    }
}

/// The first hours of a world.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Timeline {
    /// The seed that it grew from.
    pub world_seed: u32,
    /// Its length.
    pub hours: f64,
    /// What it comes to.
    #[serde(with = "Figures")]
    pub figures: Figures,
    /// The storms that are overhead at some time in it.
    pub storms: Vec<Episode>,
    /// The spells of its states, in the order in which they end.
    pub spells: Vec<Spell>,
}

impl Timeline {
    /// Plays a world from its beginning.
    pub fn new(plan: &Plan, world_seed: u32, hours: f64) -> Result<Self, TimeError> {
        let end = check_hours(hours)? * 3600.0;
        let mut playhead = Playhead::new(plan, world_seed);
        let mut storms = Vec::new();
        while playhead.next_time(plan) < end {
            playhead.pass(plan);
            storms.extend(play_storm(plan, &mut playhead).filter(|storm| storm.end_minute > 0.0));
            if storms.len() > MAX_STORMS {
                return Err(TimeError::TooManyStorms);
            }
        }
        let mut spells = Vec::new();
        let figures =
            Figures::telling_of_spells(Depth::Sea, plan, world_seed, hours, |spell| spells.push(spell));
        Ok(Self { world_seed, hours, figures, storms, spells })
    }

    /// The key of each state, in the order that its spells go by.
    pub fn state_keys(&self) -> Vec<Key> {
        self.figures.spells.iter().map(|totals| totals.key).collect()
    }

    /// The storm overhead at a time or, failing that, the nearest one within some seconds of it.
    pub fn storm_near(&self, seconds: f64, within: f64) -> Option<&Episode> {
        let next = self.storms.partition_point(|storm| storm.span().1 < seconds);
        let distance = |storm: &Episode| (storm.span().0 - seconds).max(seconds - storm.span().1);
        let neighbours = self.storms.iter().skip(next.saturating_sub(1)).take(2);
        neighbours
            .filter(|storm| distance(storm) <= within)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The storms that show in a span of seconds.
    pub fn storms_within(&self, (from, to): (f64, f64)) -> &[Episode] {
        let rest = &self.storms[self.storms.partition_point(|storm| storm.span().1 < from)..];
        &rest[..rest.partition_point(|storm| storm.span().0 <= to)]
    }

    /// When each strike in a span of seconds falls, in order.
    pub fn strikes_within(&self, span: (f64, f64)) -> impl Iterator<Item = f64> {
        let times = self
            .storms_within(span)
            .iter()
            .flat_map(|storm| storm.strike_seconds.iter().map(|&second| storm.span().0 + f64::from(second)));
        times.filter(move |seconds| (span.0..=span.1).contains(seconds))
    }
}

/// If a storm has just begun, moves the playhead to the calm after it.
fn play_storm(plan: &Plan, playhead: &mut Playhead) -> Option<Episode> {
    let kind = plan.kind_at(playhead.storm()?.0);
    let seed = playhead.slot().seed;
    let start_minute = playhead.slot().minute;
    let mut strike_seconds = Vec::new();
    let mut tally = Tally::new(kind, playhead.ticks.before());
    let mut last = None;
    while let Some((_, walk)) = playhead.storm() {
        tally.add(walk.tick, &playhead.ticks);
        if walk.is_over() {
            last = Some(tally.finish(walk, playhead.ticks.latest()));
        }
        // Seconds without lightning are drawn only on the way to later ones that have some.
        if [playhead.ticks.before(), playhead.ticks.latest()]
            .iter()
            .any(|tick| tick.levels[slot::LIGHTNING] > 0.0)
        {
            strike_seconds.extend(std::iter::from_fn(|| playhead.next_strike_in_tick(plan, f64::INFINITY)));
        }
        playhead.pass(plan);
    }
    let summary = last?;
    let end_minute = start_minute + summary.duration_minutes;
    Some(Episode {
        seed,
        kind: kind.key,
        start_minute,
        end_minute,
        strikes: strike_seconds.len(),
        strike_seconds,
        summary,
    })
}
