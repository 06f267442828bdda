//! A timeline cut into the columns of a plot, so that no peak falls between two of them.

use super::playhead::Playhead;
use super::tails::{Tail, Tails};
use crate::curve::{larger, smaller};
use crate::plan::{Channel, Plan, Roster, slot};

/// The weather's slots, and then the sea.
const LEVELS: usize = slot::COUNT + Channel::SEA.len();

/// The extremes of a short stretch of weather.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Column {
    /// The middle of the stretch.
    pub seconds: f64,
    #[serde(with = "as_bytes")]
    least: [f64; LEVELS],
    #[serde(with = "as_bytes")]
    most: [f64; LEVELS],
    /// Whether a player ever had to shelter.
    pub must_shelter: bool,
}

impl Column {
    fn new(seconds: f64) -> Self {
        Self { seconds, least: [f64::MAX; LEVELS], most: [f64::MIN; LEVELS], must_shelter: false }
    }

    /// Takes in a time that a playhead has reached, given the surge that past storms have left.
    fn take(&mut self, plan: &Plan, playhead: &Playhead, seconds: f64, surge_left: f64) {
        let (before, latest) = (playhead.ticks.before(), playhead.ticks.latest());
        // Most times are ticks, but for a rounding.
        let ahead = Some(playhead.ahead(plan, seconds)).filter(|&ahead| ahead > 1e-9).unwrap_or(0.0);
        let blend = |before: f64, latest: f64| latest + (before - latest) * ahead;
        let level = |slot: usize| blend(before.levels[slot], latest.levels[slot]);
        for slot in 0..slot::SURGE {
            self.widen(slot, level(slot));
        }
        for slot in slot::OWN..slot::OWN + plan.own.len() {
            self.widen(slot, level(slot));
        }
        let (surge, tide) = (level(slot::SURGE) + surge_left, plan.timeline.tide(seconds));
        self.widen(slot::SURGE, surge);
        self.widen(slot::COUNT, tide);
        self.widen(slot::COUNT + 1, tide + surge);
        self.widen(slot::COUNT + 2, plan.timeline.rip_current(surge));
        self.must_shelter |= plan.comfort_level(blend(before.exposure, latest.exposure)) <= 0.0;
    }

    #[inline(always)]
    fn widen(&mut self, index: usize, level: f64) {
        self.least[index] = smaller(level, self.least[index]);
        self.most[index] = larger(level, self.most[index]);
    }

    /// Gives the least and the greatest value of one of [`Weather::columns`](super::Weather::columns) in each of
    /// many columns, with the channel looked up once.
    pub fn range_of(channel: Channel, roster: &Roster) -> impl Fn(&Self) -> (f64, f64) + Copy + use<> {
        let in_sea = || Some(slot::COUNT + Channel::SEA.iter().position(|other| *other == channel)?);
        let index = channel.slot(roster).or_else(in_sea);
        move |column| {
            let range = index.map(|index| (column.least[index], column.most[index]));
            range.filter(|(least, most)| least <= most).unwrap_or_default()
        }
    }
}

/// Columns only travel from a worker to its page, which would take milliseconds to read them a number at a time.
mod as_bytes {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::LEVELS;

    pub fn serialize<S: Serializer>(levels: &[f64; LEVELS], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::bytes_of(levels))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[f64; LEVELS], D::Error> {
        bytemuck::try_pod_read_unaligned(<&[u8]>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Cuts a span of seconds into columns. Each takes in its two edges, its ticks, and a high and a low tide.
pub fn envelope(plan: &Plan, world_seed: u32, span: (f64, f64), columns: u32) -> Vec<Column> {
    let mut playhead = Playhead::new(plan, world_seed);
    let mut cutter = Cutter::new(plan, span, columns);
    playhead.skip_to(plan, span.0, |tail| cutter.end_storm(plan, tail));
    while !cutter.is_done() {
        cutter.watch(plan, &playhead, playhead.next_time(plan));
        if let Some(tail) = playhead.pass(plan) {
            cutter.end_storm(plan, tail);
        }
    }
    cutter.finish()
}

/// An envelope in the making.
pub(super) struct Cutter {
    columns: Vec<Column>,
    /// The edges and turns of the tide that are still to come, the next one last, each with its column's place.
    stops: Vec<(f64, usize)>,
    /// The place of the column that the playhead is in, once it has reached the first.
    current: Option<usize>,
    tails: Tails,
    /// The time of the last tick that was taken in, and what past storms had left then.
    surge_left: Option<(f64, f64)>,
}

impl Cutter {
    pub fn new(plan: &Plan, (from, to): (f64, f64), count: u32) -> Self {
        let width = (to - from) / f64::from(count);
        let half_tide = plan.timeline.tide_period_seconds() / 2.0;
        let (mut columns, mut stops) = (Vec::with_capacity(count as usize), Vec::new());
        for index in 0..count {
            let (start, end) = (from + f64::from(index) * width, from + f64::from(index + 1) * width);
            let turn = ((start / half_tide - 0.5).ceil() + 0.5) * half_tide;
            let turns = [turn, turn + half_tide].into_iter().filter(|&turn| turn < end);
            stops.extend([start].into_iter().chain(turns).chain([end]).map(|stop| (stop, index as usize)));
            columns.push(Column::new(start.midpoint(end)));
        }
        stops.reverse();
        Self { columns, stops, current: None, tails: Tails::new(), surge_left: None }
    }

    /// Takes in all up to the next thing that a playhead will pass, which falls at some time.
    pub fn watch(&mut self, plan: &Plan, playhead: &Playhead, next_time: f64) {
        while let Some((stop, index)) = self.stops.pop_if(|(stop, _)| *stop <= next_time) {
            self.columns[index].take(plan, playhead, stop, self.tails.at(plan, stop));
            self.current = Some(index);
        }
        let Some(index) = self.current.filter(|_| !self.is_done()) else { return };
        let surge_left = match self.surge_left {
            // A whole tick shrinks all tails alike, which saves summing them.
            Some((then, left)) if (next_time - then - plan.tick_seconds).abs() < 1e-6 => {
                left * plan.rates.surge_kept
            }
            _ => self.tails.at(plan, next_time),
        };
        self.surge_left = Some((next_time, surge_left));
        self.columns[index].take(plan, playhead, next_time, surge_left);
    }

    /// Hears what surge a storm has left.
    pub fn end_storm(&mut self, plan: &Plan, tail: Tail) {
        self.tails.add(plan, tail);
        self.surge_left = None;
    }

    pub fn is_done(&self) -> bool {
        self.stops.is_empty()
    }

    pub fn finish(self) -> Vec<Column> {
        self.columns
    }
}
