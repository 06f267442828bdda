//! Lightning strikes, drawn one second of a storm at a time.

use crate::plan::{KindPlan, slot};
use crate::random::{Random, Stream};
use crate::storm::{Run, TickPair};

/// A lightning strike.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strike {
    /// When it fell, in seconds on the clock.
    pub seconds: f64,
    /// The seed of its storm.
    pub storm_seed: u32,
    /// The whole second of that storm in which it fell, from 1.
    pub storm_second: u32,
    /// Where it lands, from 0 up to 1 across whatever area the game chooses. It is the same for every player.
    pub x: f64,
    /// The same, in the other direction.
    pub y: f64,
}

impl Strike {
    pub(super) fn new(seconds: f64, storm_seed: u32, storm_second: u32) -> Self {
        let mut random = Random::new(storm_seed, Stream::LANDINGS.plus(storm_second));
        Self { seconds, storm_seed, storm_second, x: random.unit(), y: random.unit() }
    }
}

/// A storm's luck with lightning: one number for each whole second, whatever the weather.
#[derive(Clone, Debug)]
pub struct StrikeLuck {
    pub random: Random,
    /// The last second of the storm whose luck has been drawn.
    pub second: u32,
}

impl StrikeLuck {
    pub fn new(storm_seed: u32) -> Self {
        Self { random: Random::new(storm_seed, Stream::STRIKES), second: 0 }
    }

    /// Draws the luck of the next second, if that is due.
    pub fn draw(&mut self, is_due: impl Fn(f64) -> bool) -> Option<f64> {
        is_due(f64::from(self.second + 1)).then(|| {
            self.second += 1;
            self.random.unit()
        })
    }

    /// Draws the seconds that are due, up to the first with a strike. They lie between two ticks, and `ahead`
    /// gives the share of the way that is left at each.
    pub fn next_strike(
        &mut self,
        ticks: &TickPair,
        ahead: impl Fn(f64) -> f64,
        is_due: impl Fn(f64) -> bool,
    ) -> Option<u32> {
        let (before, after) =
            (ticks.before().levels[slot::LIGHTNING], ticks.latest().levels[slot::LIGHTNING]);
        // Most draws miss by far. This is safely over the chance anywhere between the two ticks.
        let hopeless = before.max(after) / 59.0;
        while let Some(luck) = self.draw(&is_due) {
            if luck < hopeless && luck < (after + (before - after) * ahead(self.second.into())) / 60.0 {
                return Some(self.second);
            }
        }
        None
    }
}

/// How much of a tick lies between a time, counted in ticks, and the tick ahead of it.
pub fn share_ahead(tick: u32, ticks_gone: f64) -> f64 {
    (f64::from(tick) - ticks_gone).clamp(0.0, 1.0)
}

/// The seconds of one storm at which lightning strikes. They are the same on any timeline, or on none.
pub fn strike_seconds(kind: KindPlan<'_>, storm_seed: u32) -> Vec<u32> {
    let mut run = Run::new(kind, storm_seed);
    let mut luck = StrikeLuck::new(storm_seed);
    let mut seconds = Vec::new();
    while run.advance() && !run.is_in_tail() {
        let tick = run.walk.tick;
        let tick_seconds = kind.plan.tick_seconds;
        let is_due = |second| second <= f64::from(tick) * tick_seconds;
        let ahead = |second| share_ahead(tick, second / tick_seconds);
        seconds.extend(std::iter::from_fn(|| luck.next_strike(&run.ticks, ahead, is_due)));
    }
    seconds
}
