//! What is added up over a session's hours. Its metrics follow from these totals, in `declared.rs`.

use super::arrivals::Arrivals;
use super::high_water::HighWater;
use super::spells::{Spell, SpellFinder, SpellTotals};
use super::stretch::{Stretch, Watcher, play};
use super::tails::Tail;
use crate::plan::{MAX_KINDS, Plan, slot};
use crate::storm::DARK_SKY;
use crate::storm::crossing::notice;

/// What one session adds up to. [`Metric::of`](super::Metric::of) gives each of its figures.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
// As JSON it is its metrics. This gives a worker's reply a way to hold the totals themselves.
#[serde(remote = "Self")]
pub struct Figures {
    pub(super) hours: f64,
    pub(super) arrivals: Arrivals,
    /// For each kind.
    pub(super) lethal_storms: [u32; MAX_KINDS],
    pub(super) rain_seconds: f64,
    pub(super) shelter_seconds: f64,
    /// The sum over the storms that a player must shelter from, and their count.
    pub(super) warning_seconds: f64,
    pub(super) warnings: f64,
    pub(super) highest_water: f64,
    pub(super) high_tide_surges: u32,
    /// For each state.
    pub(super) spells: Vec<SpellTotals>,
}

/// How much of a session is played. Each takes longer than the one before, and gives more of its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// When storms come, and their intensity.
    Schedule,
    /// Channels, states and the player as well.
    Weather,
    /// The tide and what is left of past surges as well.
    Sea,
}

impl Figures {
    /// Measures the first `hours` of a world, which must be more than 0. Without states it allocates nothing.
    pub fn of(plan: &Plan, world_seed: u32, hours: f64) -> Self {
        Self::to_depth(Depth::Sea, plan, world_seed, hours)
    }

    /// The same, but only the metrics that [need](super::Declaration::depth) no more than some depth are right.
    pub fn to_depth(depth: Depth, plan: &Plan, world_seed: u32, hours: f64) -> Self {
        if depth == Depth::Schedule {
            return Self {
                hours,
                arrivals: Arrivals::of(plan, world_seed, hours * 3600.0),
                ..Self::default()
            };
        }
        Self::telling_of_spells(depth, plan, world_seed, hours, |_| {})
    }

    /// Tells of each spell as it ends.
    pub(super) fn telling_of_spells(
        depth: Depth,
        plan: &Plan,
        world_seed: u32,
        hours: f64,
        listener: impl FnMut(Spell),
    ) -> Self {
        let mut tally = Tally::new(depth, plan, hours, listener);
        play(plan, world_seed, hours * 3600.0, &mut tally);
        tally.finish()
    }

    /// These figures, with only the kind at an index counted by the metrics that [count kinds](super::Metric::of_a_kind).
    pub fn counting_only(&self, kind: usize) -> Self {
        let only = |counts: [u32; MAX_KINDS]| {
            std::array::from_fn(|index| if index == kind { counts[index] } else { 0 })
        };
        let mut figures = Self { lethal_storms: only(self.lethal_storms), spells: Vec::new(), ..*self };
        figures.arrivals.begun = only(self.arrivals.begun);
        figures
    }

    /// The ticks, slots and cues that it took to play the session, which tell what others like it will cost.
    pub fn steps(&self) -> u32 {
        self.arrivals.steps
    }

    pub(super) fn per_hour(&self, counts: &[u32]) -> f64 {
        f64::from(counts.iter().sum::<u32>()) / self.hours
    }

    pub(super) fn share(&self, seconds: f64) -> f64 {
        (seconds / (self.hours * 3600.0)).min(1.0)
    }

    fn add_spell(&mut self, spell: Spell, listener: &mut impl FnMut(Spell)) {
        self.spells[spell.state].add(spell.span);
        listener(spell);
    }
}

/// A session's figures in the making.
pub(super) struct Tally<Listener> {
    figures: Figures,
    storm: Option<Dangers>,
    sea: Option<HighWater>,
    finder: SpellFinder,
    listener: Listener,
}

/// When the storm overhead first turned dark and first turned dangerous.
#[derive(Default)]
struct Dangers {
    kind: usize,
    dark_at: Option<f64>,
    shelter_at: Option<f64>,
    is_lethal: bool,
}

impl<Listener: FnMut(Spell)> Watcher for Tally<Listener> {
    fn inherit(&mut self, plan: &Plan, tail: Tail) {
        self.sea.iter_mut().for_each(|sea| sea.inherit(plan, tail));
    }

    fn watch(&mut self, stretch: &Stretch<'_>) {
        let figures = &mut self.figures;
        let rain = stretch.level(slot::RAIN);
        let shelter = stretch.shelter();
        figures.rain_seconds +=
            if rain.first > 0.0 || rain.last > 0.0 { stretch.to - stretch.from } else { 0.0 };
        figures.shelter_seconds += shelter.map_or(0.0, |(from, to)| to - from);
        if let Some(overhead) = stretch.storm.filter(|storm| storm.began_in_play) {
            let storm = self.storm.get_or_insert(Dangers { kind: overhead.kind, ..Dangers::default() });
            storm.dark_at = storm.dark_at.or_else(|| Some(stretch.level(slot::SKY).reaching(DARK_SKY)?.0));
            storm.shelter_at = storm.shelter_at.or(shelter.map(|(from, _)| from));
            storm.is_lethal |= overhead.has_killed;
        }
        figures.arrivals.watch(stretch.plan, stretch.schedule, stretch.to);
        self.finder.watch(stretch.states, (stretch.from, stretch.to), |spell| {
            figures.add_spell(spell, &mut self.listener)
        });
        self.sea.iter_mut().for_each(|sea| sea.watch(stretch));
    }

    fn end_storm(&mut self, plan: &Plan, tail: Tail) {
        self.count_dangers();
        self.sea.iter_mut().for_each(|sea| sea.end_storm(plan, tail));
    }
}

impl<Listener: FnMut(Spell)> Tally<Listener> {
    /// The listener hears of each spell as it ends.
    pub fn new(depth: Depth, plan: &Plan, hours: f64, listener: Listener) -> Self {
        let spells = plan.states.iter().map(|state| SpellTotals::of_state(state.key)).collect();
        Self {
            figures: Figures { hours, spells, ..Figures::default() },
            storm: None,
            sea: (depth == Depth::Sea).then(HighWater::new),
            finder: SpellFinder::default(),
            listener,
        }
    }

    fn count_dangers(&mut self) {
        let Some(storm) = self.storm.take() else { return };
        self.figures.lethal_storms[storm.kind] += u32::from(storm.is_lethal);
        if let Some(shelter_at) = storm.shelter_at {
            self.figures.warning_seconds += notice(storm.dark_at, shelter_at);
            self.figures.warnings += 1.0;
        }
    }

    pub fn finish(mut self) -> Figures {
        self.count_dangers();
        let Self { mut figures, sea, mut finder, mut listener, .. } = self;
        finder.finish(figures.hours * 3600.0, |spell| figures.add_spell(spell, &mut listener));
        if let Some(sea) = sea {
            (figures.highest_water, figures.high_tide_surges) = (sea.highest, sea.high_tide_surges);
        }
        figures
    }
}
