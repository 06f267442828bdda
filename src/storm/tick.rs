//! What a tick's intensity does to the weather and to a player outside.

use crate::plan::{KindPlan, Levels, Plan, Rates, Response, slot};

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
    pub unscaled_surge: f64,
    /// The intensity of the tick before, against which its gusts were worked out.
    pub earlier_intensity: f64,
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
            drive: drive_at(plan, 0.0),
            unscaled_surge: 0.0,
            earlier_intensity: 0.0,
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
        self.earlier_intensity = before.levels[slot::INTENSITY];
        self.set_the_air(kind.plan, intensity, before.drive);
        self.unscaled_surge = before.next_surge(&kind.plan.rates, self.levels[slot::RAIN]);
        self.apply_gains(kind);
        self.move_own_channels(kind.plan, &before.levels, |index| kind.own_gains[index]);
        self.move_player(before, kind.plan);
    }

    /// Works out again all of a storm's tick that has no memory. Under the plan that made it, no bit changes.
    pub fn rework(&mut self, kind: KindPlan<'_>) {
        let drive_before = drive_at(kind.plan, self.earlier_intensity);
        self.set_the_air(kind.plan, self.levels[slot::INTENSITY], drive_before);
        self.apply_gains(kind);
        self.rework_own_channels(kind.plan, |index| kind.own_gains[index]);
    }

    /// Works out again the own channels that have no memory, given each one's gain.
    pub fn rework_own_channels(&mut self, plan: &Plan, gain: impl Fn(usize) -> f64) {
        for row in plan.own.iter().filter(|row| !row.has_memory()) {
            let input = row.input(&self.levels, &self.levels, 0.0);
            self.levels[row.slot()] = row.next(0.0, input, gain(row.index), plan.tick_minutes);
        }
        self.exposure = plan.exposure(&self.levels);
    }

    /// The tick that a hold or a release leads to, a share of a tick later. However far it goes, it brings no gust.
    pub fn next_in_blend(&self, kind: KindPlan<'_>, intensity: f64, share: f64) -> Self {
        let mut steady = *self;
        steady.levels[slot::INTENSITY] = intensity;
        steady.earlier_intensity = intensity;
        steady.rework(kind);
        let mut next = steady;
        next.follow(&steady, kind, intensity);
        // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
        let in_part = |before: f64, after: f64| before + (after - before) * share;
        next.unscaled_surge = in_part(self.unscaled_surge, next.unscaled_surge);
        for row in kind.plan.own.iter().filter(|row| row.response != Response::Immediate) {
            next.levels[row.slot()] = in_part(self.levels[row.slot()], next.levels[row.slot()]);
        }
        next.rework(kind);
        next
    }

    /// The next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each channel falls
    /// back to its calm in step with the intensity.
    pub fn next_without_kind(&self, plan: &Plan, intensity: f64) -> Self {
        let earlier_intensity = self.levels[slot::INTENSITY];
        let share = if intensity < earlier_intensity { intensity / earlier_intensity } else { 0.0 };
        let mut next = Self { earlier_intensity, ..self.next_in_calm(plan) };
        for slot in 0..slot::OWN + plan.own.len() {
            next.levels[slot] += (self.levels[slot] - next.levels[slot]) * share;
        }
        next.levels[slot::INTENSITY] = intensity;
        next.levels[slot::SURGE] = self.levels[slot::SURGE] * plan.rates.surge_kept;
        next.unscaled_surge = self.unscaled_surge * plan.rates.surge_kept;
        next.exposure = plan.exposure(&next.levels);
        next
    }

    /// Sets intensity and the seven but for surge, all before the kind's gains.
    fn set_the_air(&mut self, Plan { channels, rates, .. }: &Plan, intensity: f64, drive_before: f64) {
        let cumulus = channels.cumulus.at(intensity);
        let rain = channels.rain.at(intensity);
        self.drive = channels.rain.continued(intensity) + cumulus;
        let change = (self.drive - drive_before).abs();
        let levels = &mut self.levels;
        levels[slot::INTENSITY] = intensity;
        levels[slot::SKY] = channels.sky.at(intensity);
        levels[slot::CUMULUS] = cumulus;
        levels[slot::RAIN] = rain;
        levels[slot::LIGHTNING] = channels.lightning.at(rain);
        levels[slot::WIND] = channels.wind.cloud_gain * cumulus + rates.wind_per_change * change;
        levels[slot::FOG] = channels.fog.cloud_gain * cumulus + rates.fog_per_change * change;
    }

    fn apply_gains(&mut self, kind: KindPlan<'_>) {
        self.levels[slot::SURGE] = self.unscaled_surge;
        for scale in &kind.scales {
            self.levels[scale.slot] = scale.of(self.levels[scale.slot]);
        }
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

fn drive_at(plan: &Plan, intensity: f64) -> f64 {
    plan.channels.rain.continued(intensity) + plan.channels.cumulus.at(intensity)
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

    /// A value some share of the way back from the later tick to the earlier.
    pub fn blend(&self, share: f64, value: impl Fn(&Tick) -> f64) -> f64 {
        let latest = value(self.latest());
        latest + (value(self.before()) - latest) * share
    }

    /// The instant that far back, as a tick to go on from.
    pub fn between(&self, plan: &Plan, share: f64) -> Tick {
        let mut tick = *self.latest();
        for slot in 0..slot::OWN + plan.own.len() {
            tick.levels[slot] = self.blend(share, |tick| tick.levels[slot]);
        }
        tick.unscaled_surge = self.blend(share, |tick| tick.unscaled_surge);
        tick.earlier_intensity = tick.levels[slot::INTENSITY];
        tick.exposure = plan.exposure(&tick.levels);
        tick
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
