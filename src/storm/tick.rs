//! What a tick's intensity does to the weather and to a player outside.

use crate::curve::{larger, smaller};
use crate::plan::{KindPlan, Levels, Plan, Rates, Response, TickContext, slot};

/// The channels and the player on one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tick {
    /// Every channel, with its gain and its fair weather. An angle is not yet wrapped.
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
    /// The weather of a calm at some levels, and a fresh player.
    pub fn fresh(plan: &Plan, levels: Levels) -> Self {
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

    /// A calm's tick, but with the own channels of this one.
    pub fn calmed(&self, context: &TickContext<'_>) -> Self {
        let mut levels = self.levels;
        context.backdrop.calm_the_air(context.plan, &mut levels);
        Self::fresh(context.plan, levels)
    }

    /// The tick after this one in a calm, where only fair weather and own channels move.
    pub fn next_in_calm(&self, context: &TickContext<'_>) -> Self {
        let mut next = self.calmed(context);
        next.follow_in_calm(self, context);
        next
    }

    /// Becomes the tick of a calm that follows `before`. It must be a calm's tick already, with a fresh player.
    fn follow_in_calm(&mut self, before: &Self, context: &TickContext<'_>) {
        context.backdrop.calm_the_air(context.plan, &mut self.levels);
        self.move_own_channels(context, &before.levels);
        self.exposure = context.plan.exposure(&self.levels);
    }

    /// Becomes the tick of a storm that follows `before`. It works in place, as a tick is large.
    pub fn follow(&mut self, before: &Self, context: &TickContext<'_>, intensity: f64) {
        let plan = context.plan;
        self.earlier_intensity = before.levels[slot::INTENSITY];
        self.set_the_air(plan, intensity, before.drive);
        self.unscaled_surge = before.next_surge(&plan.rates, self.levels[slot::RAIN]);
        self.finish_the_air(context);
        self.move_own_channels(context, &before.levels);
        self.move_player(before, plan);
    }

    /// Works out again all of a storm's tick that has no memory. Under the plan that made it, no bit changes.
    pub fn rework(&mut self, context: &TickContext<'_>) {
        let drive_before = drive_at(context.plan, self.earlier_intensity);
        self.set_the_air(context.plan, self.levels[slot::INTENSITY], drive_before);
        self.finish_the_air(context);
        self.rework_own_channels(context);
    }

    /// Works out again the own channels that have no memory.
    pub fn rework_own_channels(&mut self, context: &TickContext<'_>) {
        for row in context.plan.own.iter().filter(|row| !row.has_memory()) {
            self.levels[row.slot()] = context.own_value(row, &self.levels, &self.levels);
        }
        self.exposure = context.plan.exposure(&self.levels);
    }

    /// The tick that a hold or a release leads to, a share of a tick later. However far it goes, it brings no gust.
    pub fn next_in_blend(&self, context: &TickContext<'_>, intensity: f64, share: f64) -> Self {
        let mut steady = *self;
        steady.levels[slot::INTENSITY] = intensity;
        steady.earlier_intensity = intensity;
        steady.rework(context);
        let mut next = steady;
        next.follow(&steady, context, intensity);
        // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
        let in_part = |before: f64, after: f64| before + (after - before) * share;
        next.unscaled_surge = in_part(self.unscaled_surge, next.unscaled_surge);
        for row in context.plan.own.iter().filter(|row| row.response != Response::Immediate) {
            next.levels[row.slot()] = in_part(self.levels[row.slot()], next.levels[row.slot()]);
        }
        next.rework(context);
        next
    }

    /// The next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each channel falls
    /// back to its calm in step with the intensity.
    pub fn next_without_kind(&self, calm: &TickContext<'_>, intensity: f64) -> Self {
        let plan = calm.plan;
        let earlier_intensity = self.levels[slot::INTENSITY];
        let share = if intensity < earlier_intensity { intensity / earlier_intensity } else { 0.0 };
        let mut next = Self { earlier_intensity, ..self.next_in_calm(calm) };
        for slot in 0..slot::OWN + plan.own.len() {
            next.levels[slot] += (self.levels[slot] - next.levels[slot]) * share;
        }
        next.levels[slot::INTENSITY] = intensity;
        next.levels[slot::SURGE] = self.levels[slot::SURGE] * plan.rates.surge_kept;
        next.unscaled_surge = self.unscaled_surge * plan.rates.surge_kept;
        next.exposure = plan.exposure(&next.levels);
        next
    }

    /// Sets intensity and the seven but for surge, all before gains and fair weather.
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

    /// Gives the seven their gains, and then their fair weather.
    fn finish_the_air(&mut self, TickContext { plan, gains, backdrop }: &TickContext<'_>) {
        self.levels[slot::SURGE] = self.unscaled_surge;
        for scale in &gains.scales {
            self.levels[scale.slot] = scale.of(self.levels[scale.slot]);
        }
        plan.day.add_fair_weather(&mut self.levels, &backdrop.fair);
    }

    fn next_surge(&self, rates: &Rates, rain: f64) -> f64 {
        (self.unscaled_surge + rates.surge_fed * rain * rain) * rates.surge_kept
    }

    fn move_own_channels(&mut self, context: &TickContext<'_>, before: &Levels) {
        for row in &context.plan.own {
            self.levels[row.slot()] = context.own_value(row, &self.levels, before);
        }
    }

    fn move_player(&mut self, before: &Self, plan: &Plan) {
        // Comfort settles at a level instead of draining: a drain that made the large example
        // storm lethal would kill in the medium one too.
        let rates = &plan.rates;
        self.exposure = plan.exposure(&self.levels);
        let level = plan.comfort_level(self.exposure);
        self.comfort = larger(before.comfort + (level - before.comfort) * rates.comfort_ease, 0.0);
        let damage = if self.comfort == 0.0 { rates.damage * self.exposure } else { 0.0 };
        self.health = larger(before.health - damage, 0.0);
        self.survival =
            before.survival * (1.0 - smaller(rates.hit_chance * self.levels[slot::LIGHTNING], 1.0));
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
    pub fn step(&mut self, context: &TickContext<'_>, intensity: f64) {
        let (next, latest) = self.swap();
        next.follow(latest, context, intensity);
    }

    /// Moves on by one tick of a calm, which both ticks are of already.
    pub fn step_in_calm(&mut self, context: &TickContext<'_>) {
        let (next, latest) = self.swap();
        next.follow_in_calm(latest, context);
    }

    /// Makes the earlier tick the latest. It gives that one, which is yet to be worked out, and the other.
    #[inline]
    fn swap(&mut self) -> (&mut Tick, &Tick) {
        self.second_is_latest = !self.second_is_latest;
        let [first, second] = &mut self.ticks;
        if self.second_is_latest { (second, first) } else { (first, second) }
    }

    /// Moves only the surge on by a tick of play. Without own channels that is all that the weather remembers, so it is right
    /// again after three whole steps. The player is not.
    pub fn step_surge(&mut self, kind: KindPlan<'_>, intensity: f64) {
        let tick = &mut self.ticks[usize::from(self.second_is_latest)];
        tick.unscaled_surge = tick.next_surge(&kind.plan.rates, kind.plan.channels.rain.at(intensity));
        let surge = tick.unscaled_surge;
        tick.levels[slot::SURGE] = kind.gains_here.scale(slot::SURGE).map_or(surge, |scale| scale.of(surge));
    }
}
