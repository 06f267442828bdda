//! A timeline cut into the columns of a plot, so that no peak falls between two of them.

use super::playhead::Playhead;
use super::tails::Tails;
use super::{Weather, World};

/// The extremes of a short stretch of weather, in the order of [`Weather::levels`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// The middle of the stretch.
    pub seconds: f64,
    /// The least of each level.
    pub least: [f64; 11],
    /// The greatest of each.
    pub most: [f64; 11],
    /// Whether a player ever had to shelter.
    pub must_shelter: bool,
}

impl Column {
    fn new(seconds: f64, weather: &Weather) -> Self {
        Self { seconds, least: weather.levels(), most: weather.levels(), must_shelter: weather.must_shelter }
    }

    fn take(&mut self, weather: &Weather) {
        for (index, &level) in weather.levels().iter().enumerate() {
            if level < self.least[index] {
                self.least[index] = level;
            } else if level > self.most[index] {
                self.most[index] = level;
            }
        }
        self.must_shelter |= weather.must_shelter;
    }
}

/// Cuts a span of seconds into columns. Each takes in its two edges, its ticks, and a high and a low tide.
pub fn envelope(world: &World<'_>, world_seed: u32, (from, to): (f64, f64), columns: u32) -> Vec<Column> {
    let (mut playhead, mut tails) = (Playhead::new(world, world_seed), Tails::new());
    playhead.skip_to(world, from, |tail| tails.add(world, tail));
    let mut edge = Weather::at(world, &playhead, from, tails.at(world, from));
    // What past storms have left on the tick ahead. A tick shrinks all tails alike, which saves summing them.
    let mut surge_left = tails.at(world, playhead.tick_time(world));
    let (width, half_tide) = ((to - from) / f64::from(columns), world.settings.tide_period_seconds() / 2.0);

    let column = |index: u32| {
        let (start, end) = (from + f64::from(index) * width, from + f64::from(index + 1) * width);
        let mut column = Column::new(start.midpoint(end), &edge);
        let turn = ((start / half_tide - 0.5).ceil() + 0.5) * half_tide;
        for stop in [turn, turn + half_tide].into_iter().filter(|&turn| turn < end).chain([end]) {
            while playhead.tick_time(world) < stop {
                column.take(&Weather::at(world, &playhead, playhead.tick_time(world), surge_left));
                surge_left *= world.rates.surge_kept;
                if let Some(tail) = playhead.pass_tick(world) {
                    tails.add(world, tail);
                    surge_left = tails.at(world, playhead.start());
                }
            }
            edge = Weather::at(world, &playhead, stop, tails.at(world, stop));
            column.take(&edge);
        }
        column
    };
    (0..columns).map(column).collect()
}
