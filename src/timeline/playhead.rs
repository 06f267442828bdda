//! A place on the timeline, moving one tick or one second at a time.

use super::World;
use super::tails::Tail;
use crate::random::{Random, Stream};
use crate::storm::{Effects, Walk};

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
}

/// Everything about one tick.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    pub intensity: f64,
    pub sky: f64,
    pub effects: Effects,
}

/// Stands between two ticks of a storm, or in the calm before its tick 0.
///
/// Ticks and strikes are drawn in one order however time is cut into frames, which is why the frame
/// rate can't matter.
#[derive(Clone, Debug)]
pub struct Playhead {
    /// Draws gaps and seeds.
    schedule: Random,
    pub seed: u32,
    pub start_minute: f64,
    pub walk: Walk,
    pub before: Tick,
    pub after: Tick,
    strike_luck: Random,
    /// The last second of the storm whose luck has been drawn.
    second: u32,
}

impl Playhead {
    /// In the calm before the first storm.
    pub fn new(world: &World<'_>, world_seed: u32) -> Self {
        Self::in_calm(world, Random::new(world_seed, Stream::TIMELINE), 0.0)
    }

    fn in_calm(world: &World<'_>, mut schedule: Random, since_minute: f64) -> Self {
        let gap = schedule.between(world.settings.min_gap_minutes, world.settings.max_gap_minutes);
        let seed = schedule.seed();
        Self::before_storm(world, schedule, seed, since_minute + gap)
    }

    fn before_storm(world: &World<'_>, schedule: Random, seed: u32, start_minute: f64) -> Self {
        let sky = world.model.channels.sky.at(0.0);
        let calm = Tick { intensity: 0.0, sky, effects: Effects::calm(world.model) };
        Self {
            schedule,
            seed,
            start_minute,
            walk: Walk::new(world.model.stages, seed),
            before: calm,
            after: calm,
            strike_luck: Random::new(seed, Stream::STRIKES),
            second: 0,
        }
    }

    /// Whether the storm is yet to begin.
    pub fn is_calm(&self) -> bool {
        self.walk.tick == 0
    }

    /// When the storm begins, in seconds on the clock.
    pub fn start(&self) -> f64 {
        self.start_minute * 60.0
    }

    /// When the tick ahead falls, in seconds on the clock.
    pub fn tick_time(&self, world: &World<'_>) -> f64 {
        self.start() + self.tick_second(world)
    }

    fn tick_second(&self, world: &World<'_>) -> f64 {
        f64::from(self.walk.tick) * world.tick_seconds()
    }

    /// How much of a tick lies between a second of the storm and the tick ahead.
    pub fn ahead(&self, world: &World<'_>, storm_second: f64) -> f64 {
        (f64::from(self.walk.tick) - storm_second / world.tick_seconds()).clamp(0.0, 1.0)
    }

    /// A value that far before the tick ahead, on the straight line between the two ticks.
    pub fn blend(&self, ahead: f64, value: impl Fn(&Tick) -> f64) -> f64 {
        let after = value(&self.after);
        after + (value(&self.before) - after) * ahead
    }

    /// Passes the tick ahead. If that was the storm's last, it returns the surge left behind.
    pub fn pass_tick(&mut self, world: &World<'_>) -> Option<Tail> {
        if self.walk.advance(world.model.stages) {
            let intensity = self.walk.intensity;
            let effects = self.after.effects.next(world.model, &world.rates, intensity);
            self.before = self.after;
            self.after = Tick { intensity, sky: world.model.channels.sky.at(intensity), effects };
            return None;
        }
        let tail = Tail { since: self.tick_time(world), metres: self.after.effects.surge };
        let end_minute = self.start_minute + f64::from(self.walk.tick) * world.model.stages.tick_minutes();
        *self = Self::in_calm(world, self.schedule.clone(), end_minute);
        Some(tail)
    }

    /// Draws the luck of the next second, unless that lies past `until` or past the tick ahead.
    fn draw_second(&mut self, world: &World<'_>, until: f64) -> Option<f64> {
        let next = f64::from(self.second + 1);
        if next > self.tick_second(world) || self.start() + next > until {
            return None;
        }
        self.second += 1;
        Some(self.strike_luck.unit())
    }

    /// Moves to a later time, heedless of strikes. Storms that are passed whole draw none.
    pub fn skip_to(&mut self, world: &World<'_>, until: f64, mut ended: impl FnMut(Tail)) {
        while self.tick_time(world) < until {
            if let Some(tail) = self.pass_tick(world) {
                ended(tail);
            }
        }
        while self.draw_second(world, until).is_some() {}
    }

    /// Moves to the next strike, or to `until` if there is none by then.
    pub fn next_strike(&mut self, world: &World<'_>, until: f64) -> Option<Strike> {
        loop {
            // Most draws miss by far. This is safely over the chance anywhere between the two ticks.
            let hopeless = self.before.effects.lightning.max(self.after.effects.lightning) / 59.0;
            while let Some(luck) = self.draw_second(world, until) {
                if luck >= hopeless {
                    continue;
                }
                let second = f64::from(self.second);
                if luck < self.blend(self.ahead(world, second), |tick| tick.effects.lightning) / 60.0 {
                    let seconds = self.start() + second;
                    return Some(Strike { seconds, storm_seed: self.seed, storm_second: self.second });
                }
            }
            if self.tick_time(world) >= until {
                return None;
            }
            self.pass_tick(world);
        }
    }
}

/// The seconds of one storm at which lightning strikes. They are the same on any timeline, or on none.
pub fn strike_seconds(world: &World<'_>, storm_seed: u32) -> Vec<u32> {
    let mut playhead = Playhead::before_storm(world, Random::new(0, Stream::TIMELINE), storm_seed, 0.0);
    let mut seconds = Vec::new();
    while playhead.pass_tick(world).is_none() {
        let until = playhead.tick_time(world);
        let strikes = std::iter::from_fn(|| playhead.next_strike(world, until));
        seconds.extend(strikes.map(|strike| strike.storm_second));
    }
    seconds
}
