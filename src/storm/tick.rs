//! What a tick's intensity does to the weather and to a player outside.

use crate::plan::{KindPlan, Levels, Plan, Rates, slot};

/// The channels and the player on one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tick {
    /// Every channel, as scaled for the kind.
    pub levels: Levels,
    /// How hard the weather presses on the player.
    pub exposure: f64,
    /// The player's comfort.
    pub comfort: f64,
    /// The player's health.
    pub health: f64,
    /// The chance that no strike has hit the player yet.
    pub survival: f64,
    /// What gusts come from. Its rain goes on rising where the channel holds, or else wind would go
    /// flat in the worst of a storm.
    pub drive: f64,
    /// The surge before the kind's gain.
    unscaled_surge: f64,
}

impl Tick {
    /// Tick 0 of a storm alone.
    pub fn calm(plan: &Plan) -> Self {
        Self::calm_with(plan, &plan.calm)
    }

    /// Calm weather and a fresh player, but with the own channels of some other levels.
    pub fn calm_with(plan: &Plan, other: &Levels) -> Self {
        let mut levels = *other;
        levels[..slot::OWN].copy_from_slice(&plan.calm[..slot::OWN]);
        Self {
            levels,
            exposure: plan.exposure(&levels),
            comfort: 100.0,
            health: 100.0,
            survival: 1.0,
            drive: plan.channels.rain.continued(0.0) + plan.channels.cumulus.at(0.0),
            unscaled_surge: 0.0,
        }
    }

    /// The tick after this one in a calm, where only own channels move.
    pub fn next_in_calm(&self, plan: &Plan) -> Self {
        let mut next = Self::calm_with(plan, &self.levels);
        next.move_own_channels(plan, &self.levels, |_| 1.0);
        next.exposure = plan.exposure(&next.levels);
        next
    }

    /// Becomes the tick of a storm that follows `before`. It works in place, as a tick is large.
    pub fn follow(&mut self, before: &Self, kind: KindPlan<'_>, intensity: f64) {
        self.move_the_seven(before, kind.plan, intensity);
        for scale in &kind.scales {
            self.levels[scale.slot] = scale.of(self.levels[scale.slot]);
        }
        self.move_own_channels(kind.plan, &before.levels, |index| kind.own_gains[index]);
        self.move_player(before, kind.plan);
    }

    fn move_the_seven(&mut self, before: &Self, Plan { channels, rates, .. }: &Plan, intensity: f64) {
        let cumulus = channels.cumulus.at(intensity);
        let rain = channels.rain.at(intensity);
        self.drive = channels.rain.continued(intensity) + cumulus;
        self.unscaled_surge = before.next_surge(rates, rain);
        let change = (self.drive - before.drive).abs();
        let levels = &mut self.levels;
        levels[slot::INTENSITY] = intensity;
        levels[slot::SKY] = channels.sky.at(intensity);
        levels[slot::CUMULUS] = cumulus;
        levels[slot::RAIN] = rain;
        levels[slot::LIGHTNING] = channels.lightning.at(rain);
        levels[slot::WIND] = channels.wind.cloud_gain * cumulus + rates.wind_per_change * change;
        levels[slot::FOG] = channels.fog.cloud_gain * cumulus + rates.fog_per_change * change;
        levels[slot::SURGE] = self.unscaled_surge;
    }

    fn next_surge(&self, rates: &Rates, rain: f64) -> f64 {
        (self.unscaled_surge + rates.surge_fed * rain * rain) * rates.surge_kept
    }

    fn move_own_channels(&mut self, plan: &Plan, before: &Levels, gain: impl Fn(usize) -> f64) {
        for (index, row) in plan.own.iter().enumerate() {
            let input = row.input(&self.levels, before, plan.ticks_per_minute);
            self.levels[row.slot()] = row.next(before[row.slot()], input, gain(index), plan.tick_minutes);
        }
    }

    fn move_player(&mut self, before: &Self, plan: &Plan) {
        // Comfort settles at a level instead of draining: a drain that made the large example
        // storm lethal would kill in the medium one too.
        let rates = &plan.rates;
        self.exposure = plan.exposure(&self.levels);
        let level = plan.comfort_level(self.exposure);
        self.comfort = (before.comfort + (level - before.comfort) * rates.comfort_ease).max(0.0);
        let damage = if self.comfort == 0.0 { rates.damage * self.exposure } else { 0.0 };
        self.health = (before.health - damage).max(0.0);
        self.survival = before.survival * (1.0 - (rates.hit_chance * self.levels[slot::LIGHTNING]).min(1.0));
    }
}

/// A tick and the one before it. They swap roles on each step, so that neither is ever copied.
#[derive(Clone, Debug)]
pub struct TickPair {
    ticks: [Tick; 2],
    second_is_latest: bool,
}

impl TickPair {
    /// Two ticks, in order.
    pub fn new(before: Tick, latest: Tick) -> Self {
        Self { ticks: [before, latest], second_is_latest: true }
    }

    /// The earlier tick.
    pub fn before(&self) -> &Tick {
        &self.ticks[usize::from(!self.second_is_latest)]
    }

    /// The later one.
    pub fn latest(&self) -> &Tick {
        &self.ticks[usize::from(self.second_is_latest)]
    }

    /// Moves on by one tick of a storm.
    pub fn step(&mut self, kind: KindPlan<'_>, intensity: f64) {
        let [first, second] = &mut self.ticks;
        let (next, latest) = if self.second_is_latest { (first, second) } else { (second, first) };
        next.follow(latest, kind, intensity);
        self.second_is_latest = !self.second_is_latest;
    }

    /// Moves only the surge on by a tick. Without own channels that is all that the weather remembers, so it is right
    /// again after three whole steps. The player is not.
    pub fn step_surge(&mut self, kind: KindPlan<'_>, intensity: f64) {
        let tick = &mut self.ticks[usize::from(self.second_is_latest)];
        tick.unscaled_surge = tick.next_surge(&kind.plan.rates, kind.plan.channels.rain.at(intensity));
        let surge = tick.unscaled_surge;
        tick.levels[slot::SURGE] = kind.scale(slot::SURGE).map_or(surge, |scale| scale.of(surge));
    }
}
