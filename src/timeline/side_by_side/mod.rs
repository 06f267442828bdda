//! The spells of many sessions, played side by side.
//!
//! Promises are mostly about states, and take thousands of short sessions to judge. Here each session has a lane, and
//! all lanes take a tick together: first their `walks`, and then those channels of their `weather` that are read. A
//! lane's `session` hears only of the few ticks on which something happens to it.
//!
//! A property test holds the figures to those of [`Figures`](super::Figures), to the bit.

mod lanes;
mod session;
mod walks;
mod weather;

use std::ops::Range;

use self::lanes::{LANES, bits_where, lanes_of};
use self::session::{Opening, Session, Wait};
use self::walks::LaneWalks;
use self::weather::LaneWeather;
use super::spells::{SpellTotals, StateFigure};
use super::states::StateSet;
use crate::param::Key;
use crate::plan::Plan;

/// What each state's spells add up to, in each of some sessions.
#[derive(Default)]
pub struct SpellTable {
    keys: Vec<Key>,
    /// The second at which a session ends.
    end: f64,
    /// In each batch, one session's states after another's.
    batches: Vec<Vec<SpellTotals>>,
}

impl SpellTable {
    /// Lanes stand empty while the last sessions of a batch end, which counts for little in one this large.
    pub const LEAST_BATCH: u32 = 32 * LANES as u32;

    /// Whether a plan's sessions can be played so: it has states, no cues, and no driver that moves.
    pub fn suits(plan: &Plan) -> bool {
        !plan.states.is_empty() && plan.schedule.cues.is_empty() && !plan.day.moves
    }

    /// Plays the first hours of some worlds, of a plan that [suits](Self::suits) it.
    pub fn of(plan: &Plan, world_seeds: Range<u32>, hours: f64) -> Self {
        debug_assert!(Self::suits(plan));
        let end = hours * 3600.0;
        let mut track = Track::new(plan, world_seeds, end);
        while track.busy != 0 {
            track.step();
        }
        Self { keys: plan.roster.state_keys().collect(), end, batches: vec![track.totals] }
    }

    /// A figure of the state with a key, in each session.
    pub fn each(&self, figure: StateFigure, key: Key) -> Option<Vec<Option<f64>>> {
        let state = self.keys.iter().position(|other| *other == key)?;
        let mut values =
            Vec::with_capacity(self.batches.iter().map(Vec::len).sum::<usize>() / self.keys.len());
        for batch in &self.batches {
            values.extend(
                batch.chunks_exact(self.keys.len()).map(|totals| totals[state].figure(figure, self.end)),
            );
        }
        Some(values)
    }
}

/// Joins tables of one plan, in order.
impl FromIterator<Self> for SpellTable {
    fn from_iter<I: IntoIterator<Item = Self>>(tables: I) -> Self {
        tables.into_iter().fold(Self::default(), |mut all, table| {
            all.batches.extend(table.batches);
            Self { batches: all.batches, ..table }
        })
    }
}

/// All lanes. Each takes the next world as soon as its session ends.
struct Track<'a> {
    opening: Opening<'a>,
    world_seeds: Range<u32>,
    walks: Box<LaneWalks>,
    weather: Box<LaneWeather<'a>>,
    sessions: Vec<Session>,
    /// Where each lane's totals begin among those of all sessions so far.
    rows: [usize; LANES],
    totals: Vec<SpellTotals>,
    /// The steps taken so far.
    step: u64,
    /// The step on which each session must next be attended to, and the states that are on in it.
    due: [u64; LANES],
    on: [u64; LANES],
    /// A bit for each lane that has a session, and for each whose storm has just begun.
    busy: u64,
    begun: u64,
}

impl<'a> Track<'a> {
    fn new(plan: &'a Plan, world_seeds: Range<u32>, end: f64) -> Self {
        let opening = Opening::new(plan, end);
        let mut track = Self {
            walks: LaneWalks::new(),
            weather: LaneWeather::new(plan, opening.drift),
            sessions: (0..LANES).map(|_| Session::new(&opening)).collect(),
            rows: [0; LANES],
            totals: Vec::with_capacity(world_seeds.len() * plan.states.len()),
            opening,
            world_seeds,
            step: 0,
            due: [0; LANES],
            on: [0; LANES],
            busy: u64::MAX,
            begun: 0,
        };
        (0..LANES).for_each(|lane| track.fill(lane));
        track
    }

    /// Works out the tick ahead in every lane, passes it, and walks on to the next.
    fn step(&mut self) {
        for lane in lanes_of(std::mem::take(&mut self.begun)) {
            let Some(storm) = &mut self.sessions[lane].schedule.storm else { continue };
            self.walks.take_over(lane, &self.opening.plan.kind_at(storm.kind), &mut storm.walk);
        }
        self.step += 1;
        self.weather.step(&self.walks.intensity);
        let called_for = &self.weather.called_for;
        let eventful = bits_where(|lane| (self.due[lane] == self.step) | (called_for[lane] != self.on[lane]));
        lanes_of(eventful & self.busy).for_each(|lane| self.attend_to(lane));
        for lane in lanes_of(self.walks.advance()) {
            let Some(storm) = self.sessions[lane].storm_on(self.step + 1) else { continue };
            self.walks.settle(lane, &self.opening.plan.kind_at(storm.kind), &mut storm.walk);
            if storm.walk.died {
                self.due[lane] = self.step + 1;
            }
        }
    }

    fn attend_to(&mut self, lane: usize) {
        let (session, totals) = (&mut self.sessions[lane], &mut self.totals[self.rows[lane]..]);
        let called_for = StateSet::from_bits(self.weather.called_for[lane] as u16);
        match session.pass_tick(&self.opening, self.step, called_for, (&mut *self.weather, lane), totals) {
            Some(wait) => self.resume(lane, wait),
            None => self.fill(lane),
        }
    }

    /// Gives a lane the next session that has any tick to work out, if there is one.
    fn fill(&mut self, lane: usize) {
        while let Some(world_seed) = self.world_seeds.next() {
            self.rows[lane] = self.totals.len();
            self.totals.extend(self.opening.plan.states.iter().map(|state| SpellTotals::of_state(state.key)));
            let (session, totals) = (&mut self.sessions[lane], &mut self.totals[self.rows[lane]..]);
            if let Some(wait) =
                session.begin(&self.opening, (world_seed, self.step), (&mut *self.weather, lane), totals)
            {
                return self.resume(lane, wait);
            }
        }
        self.busy &= !(1 << lane);
        self.walks.rest(lane);
    }

    #[inline]
    fn resume(&mut self, lane: usize, Wait { ticks, on }: Wait) {
        self.due[lane] = self.step + u64::from(ticks);
        self.on[lane] = on.bits().into();
        let session = &self.sessions[lane];
        if session.since_step == self.step {
            self.walks.rest(lane);
            self.begun |= u64::from(session.schedule.storm.is_some()) << lane;
        }
    }
}
