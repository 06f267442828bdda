//! A timeline cut into the columns of a plot, so that no peak falls between two of them.

use super::playhead::Playhead;
use super::tails::Tails;
use crate::plan::{Channel, Levels, Plan, Roster, slot};

/// The weather's slots, and then the sea.
const LEVELS: usize = slot::COUNT + Channel::SEA.len();

/// The extremes of a short stretch of weather.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Column {
    /// The middle of the stretch.
    pub seconds: f64,
    least: [f64; LEVELS],
    most: [f64; LEVELS],
    /// Whether a player ever had to shelter.
    pub must_shelter: bool,
}

impl Column {
    fn new(seconds: f64) -> Self {
        Self { seconds, least: [f64::MAX; LEVELS], most: [f64::MIN; LEVELS], must_shelter: false }
    }

    fn take(&mut self, plan: &Plan, Reading { seconds, levels, exposure }: &Reading) {
        let surge = levels[slot::SURGE];
        let tide = plan.timeline.tide(*seconds);
        self.widen(0, &levels[..slot::OWN + plan.own.len()]);
        self.widen(slot::COUNT, &[tide, tide + surge, plan.timeline.rip_current(surge)]);
        self.must_shelter |= plan.comfort_level(*exposure) <= 0.0;
    }

    #[allow(
        clippy::needless_range_loop,
        reason = "the page is built for size, where iterators aren't inlined"
    )]
    fn widen(&mut self, first: usize, levels: &[f64]) {
        for index in 0..levels.len() {
            let level = levels[index];
            let least = &mut self.least[first + index];
            let most = &mut self.most[first + index];
            *least = if level < *least { level } else { *least };
            *most = if level > *most { level } else { *most };
        }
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

/// As much of the weather at one time as a column needs.
struct Reading {
    seconds: f64,
    levels: Levels,
    exposure: f64,
}

impl Reading {
    /// At a time that the playhead has reached, given the surge that past storms have left.
    fn at(plan: &Plan, playhead: &Playhead, seconds: f64, surge_left: f64) -> Self {
        let tick = playhead.ticks.latest();
        let ahead = playhead.ahead(plan, seconds);
        let mut reading = Self { seconds, levels: tick.levels, exposure: tick.exposure };
        // Most readings are ticks, but for a rounding.
        if ahead > 1e-9 {
            reading.exposure = playhead.ticks.blend(ahead, |tick| tick.exposure);
            for slot in 0..slot::OWN + plan.own.len() {
                reading.levels[slot] = playhead.ticks.blend(ahead, |tick| tick.levels[slot]);
            }
        }
        reading.levels[slot::SURGE] += surge_left;
        reading
    }
}

/// Cuts a span of seconds into columns. Each takes in its two edges, its ticks, and a high and a low tide.
pub fn envelope(plan: &Plan, world_seed: u32, (from, to): (f64, f64), columns: u32) -> Vec<Column> {
    let mut playhead = Playhead::new(plan, world_seed);
    let mut tails = Tails::new();
    playhead.skip_to(plan, from, |tail| tails.add(plan, tail));
    let mut edge = Reading::at(plan, &playhead, from, tails.at(plan, from));
    // What past storms have left on the tick ahead. A tick shrinks all tails alike, which saves summing them.
    let mut surge_left = tails.at(plan, playhead.next_time(plan));
    let width = (to - from) / f64::from(columns);
    let half_tide = plan.timeline.tide_period_seconds() / 2.0;

    let column = |index: u32| {
        let (start, end) = (from + f64::from(index) * width, from + f64::from(index + 1) * width);
        let mut column = Column::new(start.midpoint(end));
        column.take(plan, &edge);
        let turn = ((start / half_tide - 0.5).ceil() + 0.5) * half_tide;
        for stop in [turn, turn + half_tide].into_iter().filter(|&turn| turn < end).chain([end]) {
            while playhead.next_time(plan) < stop {
                column.take(plan, &Reading::at(plan, &playhead, playhead.next_time(plan), surge_left));
                if let Some(tail) = playhead.pass(plan) {
                    tails.add(plan, tail);
                }
                surge_left = match playhead.storm() {
                    Some(_) => surge_left * plan.rates.surge_kept,
                    None => tails.at(plan, playhead.next_time(plan)),
                };
            }
            edge = Reading::at(plan, &playhead, stop, tails.at(plan, stop));
            column.take(plan, &edge);
        }
        column
    };
    (0..columns).map(column).collect()
}
