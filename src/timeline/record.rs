//! A stretch of play written out, storm by storm.

use super::envelope::{Column, Cutter, envelope};
use super::figures::Tally as SessionTally;
use super::playhead::Playhead;
use super::stretch::{Stretch, Watcher};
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
        Self::played(plan, world_seed, hours, None)
    }

    /// A plan's session and its [envelope], from one play of it.
    pub fn with_envelope(
        plan: &Plan,
        world_seed: u32,
        columns: u32,
    ) -> (Result<Self, TimeError>, Vec<Column>) {
        let hours = plan.timeline.hours;
        let span = (0.0, hours * 3600.0);
        let mut cutter = Cutter::new(plan, span, columns);
        match Self::played(plan, world_seed, hours, Some(&mut cutter)) {
            Ok(timeline) => (Ok(timeline), cutter.finish()),
            Err(error) => (Err(error), envelope(plan, world_seed, span, columns)),
        }
    }

    /// It goes on past the end for as long as the last storm lasts.
    fn played(
        plan: &Plan,
        world_seed: u32,
        hours: f64,
        mut cutter: Option<&mut Cutter>,
    ) -> Result<Self, TimeError> {
        let end = check_hours(hours)? * 3600.0;
        let mut playhead = Playhead::new(plan, world_seed);
        let (mut storms, mut spells) = (Vec::new(), Vec::new());
        let mut tally = SessionTally::new(Depth::Sea, plan, hours, |spell| spells.push(spell));
        let mut overhead: Option<Recording<'_>> = None;
        let mut from = 0.0;
        while from < end || overhead.is_some() || cutter.as_ref().is_some_and(|cutter| !cutter.is_done()) {
            let next_time = playhead.next_time(plan);
            let is_in_play = next_time >= 0.0 && from < end;
            if is_in_play {
                let stretch = Stretch::ahead_of(plan, &playhead, (from, end));
                tally.watch(&stretch);
                from = stretch.to;
            }
            if let Some(cutter) = &mut cutter {
                cutter.watch(plan, &playhead, next_time);
            }
            if let Some(episode) = overhead.as_mut().and_then(|storm| storm.add_tick(plan, &mut playhead)) {
                overhead = None;
                storms.extend((episode.end_minute > 0.0).then_some(episode));
                if storms.len() > MAX_STORMS {
                    return Err(TimeError::TooManyStorms);
                }
            }
            if let Some(tail) = playhead.pass(plan) {
                cutter.iter_mut().for_each(|cutter| cutter.end_storm(plan, tail));
                if is_in_play {
                    tally.end_storm(plan, tail);
                } else if next_time < 0.0 {
                    tally.inherit(plan, tail);
                }
            }
            if let Some((kind, _)) = playhead.storm().filter(|_| overhead.is_none() && next_time < end) {
                let tally = Tally::new(plan.kind_at(kind), playhead.ticks.before());
                overhead = Some(Recording { tally, strike_seconds: Vec::new() });
            }
        }
        let figures = tally.finish();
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

/// An episode in the making.
struct Recording<'a> {
    tally: Tally<'a>,
    strike_seconds: Vec<u32>,
}

impl Recording<'_> {
    /// Takes in a playhead's tick ahead, and draws the strikes up to it. On the storm's last it gives the episode.
    fn add_tick(&mut self, plan: &Plan, playhead: &mut Playhead) -> Option<Episode> {
        // Seconds without lightning are drawn only on the way to later ones that have some.
        let ticks = &playhead.ticks;
        if ticks.before().levels[slot::LIGHTNING] > 0.0 || ticks.latest().levels[slot::LIGHTNING] > 0.0 {
            self.strike_seconds
                .extend(std::iter::from_fn(|| playhead.next_strike_in_tick(plan, f64::INFINITY)));
        }
        let (kind, walk) = playhead.storm()?;
        self.tally.add(walk.tick, &playhead.ticks);
        walk.is_over().then(|| {
            let summary = self.tally.finish(walk, playhead.ticks.latest());
            let start_minute = playhead.slot().minute;
            Episode {
                seed: playhead.slot().seed,
                kind: plan.kind_at(kind).key,
                start_minute,
                end_minute: start_minute + summary.duration_minutes,
                strikes: self.strike_seconds.len(),
                strike_seconds: std::mem::take(&mut self.strike_seconds),
                summary,
            }
        })
    }
}
