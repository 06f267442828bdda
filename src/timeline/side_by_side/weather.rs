//! The channels of all lanes on one tick: [`Tick::follow`](crate::storm::Tick::follow), a channel at a time.
//!
//! A calm goes through the same formulas as a storm, at intensity 0 and with no gust or surge.

use super::lanes::{LANES, Lanes, combine, read_curve, read_curve_up_to, update};
use crate::curve::{larger, smaller};
use crate::plan::{
    Backdrop, Channel, Drift, Levels, MAX_OWN_CHANNELS, OwnRow, Plan, Response, Scale, Source, slot,
};
use crate::timeline::states::StateSet;

type LaneLevels = [Lanes; slot::COUNT];

pub struct LaneWeather<'a> {
    plan: &'a Plan,
    backdrop: Backdrop,
    /// The slots that a state or an own channel reads, and those of all own channels.
    slots: Vec<usize>,
    /// Those of the seven among them that some kind scales.
    scales: Vec<Scale>,
    /// The places of the own channels that some kind has a gain on.
    scaled_own: Vec<usize>,
    /// The drive of a calm.
    still_drive: f64,
    /// The bits of the states whose conditions hold on the latest tick.
    pub called_for: [u64; LANES],
    now: Box<LaneLevels>,
    before: Box<LaneLevels>,
    gains: [Lanes; slot::OWN + MAX_OWN_CHANNELS],
    drive: Lanes,
    /// What feeds the surge, which in a calm is 0, and the surge before its gain.
    surge_fed: Lanes,
    unscaled_surge: Lanes,
    /// Room for what is worked out on the way.
    scratch: [Lanes; 3],
}

impl<'a> LaneWeather<'a> {
    pub fn new(plan: &'a Plan, drift: Drift) -> Box<Self> {
        let of_states = plan.states.iter().flat_map(|state| state.sources.iter().copied());
        let sources: Vec<Source> = plan.own.iter().flat_map(OwnRow::sources).chain(of_states).collect();
        let is_read = |&slot: &usize| slot >= slot::OWN || sources.contains(&Source::Channel(slot));
        let slots: Vec<usize> = (0..slot::OWN + plan.own.len()).filter(is_read).collect();
        let scale = |&slot: &usize| plan.kinds().find_map(|kind| kind.gains_here.scale(slot));
        let has_gain = |&index: &usize| plan.kinds().any(|kind| kind.gains_here.own[index] != 1.0);
        let zeros = [0.0; LANES];
        Box::new(Self {
            plan,
            backdrop: plan.context_at(None, &drift, 0.0).backdrop.into_owned(),
            scales: slots.iter().filter_map(scale).collect(),
            scaled_own: (0..plan.own.len()).filter(has_gain).collect(),
            slots,
            still_drive: plan.channels.rain.continued(0.0) + plan.channels.cumulus.at(0.0),
            called_for: [(1 << plan.states.len()) - 1; LANES],
            now: Box::new([zeros; slot::COUNT]),
            before: Box::new([zeros; slot::COUNT]),
            gains: [zeros; slot::COUNT],
            drive: zeros,
            surge_fed: zeros,
            unscaled_surge: zeros,
            scratch: [zeros; 3],
        })
    }

    /// Puts a lane on a world's first tick.
    pub fn begin_session(&mut self, lane: usize, levels: &Levels) {
        self.slots.iter().for_each(|&slot| self.now[slot][lane] = levels[slot]);
        self.begin_calm(lane);
    }

    pub fn begin_calm(&mut self, lane: usize) {
        self.drive[lane] = self.still_drive;
        (self.surge_fed[lane], self.unscaled_surge[lane]) = (0.0, 0.0);
        for scale in &self.scales {
            self.gains[scale.slot][lane] =
                if self.plan.is_off(Channel::WEATHER[scale.slot]) { 0.0 } else { 1.0 };
        }
        self.scaled_own.iter().for_each(|&index| self.gains[slot::OWN + index][lane] = 1.0);
    }

    /// Has a calm's lane go on as a storm of the kind at an index.
    pub fn begin_storm(&mut self, lane: usize, kind: usize) {
        let kind = self.plan.kind_at(kind);
        self.surge_fed[lane] = self.plan.rates.surge_fed;
        for scale in &self.scales {
            self.gains[scale.slot][lane] = kind.gains_here.scale(scale.slot).map_or(1.0, |own| own.gain);
        }
        self.scaled_own
            .iter()
            .for_each(|&index| self.gains[slot::OWN + index][lane] = kind.gains_here.own[index]);
    }

    /// Moves a calm's lane some share of the way back to the tick before. Only own channels differ between the two.
    pub fn step_back(&mut self, lane: usize, share: f64) {
        for slot in slot::OWN..slot::OWN + self.plan.own.len() {
            let latest = self.now[slot][lane];
            self.now[slot][lane] = latest + (self.before[slot][lane] - latest) * share;
        }
    }

    /// Whether a lane's tick is the same as the one before.
    pub fn repeats(&self, lane: usize) -> bool {
        self.slots.iter().all(|&slot| self.now[slot][lane] == self.before[slot][lane])
    }

    /// The states whose conditions hold in one lane, as it is now.
    pub fn called_for_in(&self, lane: usize) -> StateSet {
        StateSet::holding(self.plan, |source| match source {
            Source::Channel(slot) => self.now[slot][lane],
            Source::Driver(index) => self.backdrop.drivers[index],
        })
    }

    /// Moves all lanes on by a tick.
    pub fn step(&mut self, intensity: &Lanes) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.set_the_air(intensity);
        for &scale in &self.scales {
            update(&mut self.now[scale.slot], &self.gains[scale.slot], move |value, gain| {
                let scaled = Scale { gain, ..scale }.of(value);
                if gain == 1.0 { value } else { scaled }
            });
        }
        for (row, &sum) in self.plan.day.fair.iter().zip(&self.backdrop.fair) {
            self.now[row.slot].iter_mut().for_each(|value| *value = row.added_to(*value, sum));
        }
        for row in &self.plan.own {
            self.sum_terms(row);
            self.respond(row);
        }
        self.judge();
    }

    /// Sets intensity and those of the seven that are needed, before gains and fair weather.
    fn set_the_air(&mut self, intensity: &Lanes) {
        let Plan { channels, rates, .. } = self.plan;
        let reads = |slot| self.slots.contains(&slot);
        let has_gusts = reads(slot::WIND) || reads(slot::FOG);
        let [kept_intensity, sky, cumulus, rain, lightning, wind, fog, surge, ..] = &mut *self.now;
        if reads(slot::INTENSITY) {
            *kept_intensity = *intensity;
        }
        if reads(slot::SKY) {
            read_curve(&channels.sky, intensity, sky);
        }
        if reads(slot::CUMULUS) || has_gusts {
            read_curve(&channels.cumulus, intensity, cumulus);
        }
        if reads(slot::RAIN) || reads(slot::LIGHTNING) || reads(slot::SURGE) {
            read_curve(&channels.rain, intensity, rain);
        }
        if reads(slot::LIGHTNING) {
            read_curve(&channels.lightning, rain, lightning);
        }
        if reads(slot::SURGE) {
            let (fed, kept) = (&mut self.scratch[0], rates.surge_kept);
            combine(fed, &self.surge_fed, rain, |rate, rain| rate * rain * rain);
            update(&mut self.unscaled_surge, fed, move |surge, fed| (surge + fed) * kept);
            *surge = self.unscaled_surge;
        }
        if has_gusts {
            let continued = &mut self.scratch[0];
            read_curve_up_to(f64::INFINITY, &channels.rain, intensity, continued);
            for lane in 0..LANES {
                let drive = continued[lane] + cumulus[lane];
                let change = (drive - std::mem::replace(&mut self.drive[lane], drive)).abs();
                wind[lane] = channels.wind.cloud_gain * cumulus[lane] + rates.wind_per_change * change;
                fog[lane] = channels.fog.cloud_gain * cumulus[lane] + rates.fog_per_change * change;
            }
        }
    }

    /// Leaves an own channel's input in the first scratch.
    fn sum_terms(&mut self, row: &OwnRow) {
        let [input, later, change] = &mut self.scratch;
        let (drivers, per_minute) = (&self.backdrop.drivers, self.plan.ticks_per_minute);
        if row.terms.is_empty() {
            input.fill(0.0);
        }
        for (index, term) in row.terms.iter().enumerate() {
            // Starting the sum from 0 would only change a zero's sign, which the channel's bounds drop.
            let values = if index == 0 { &mut *input } else { &mut *later };
            match term.source {
                Source::Driver(index) => {
                    values.fill(term.curve.at(if term.change { 0.0 } else { drivers[index] }))
                }
                Source::Channel(slot) if term.change => {
                    combine(change, &self.now[slot], &self.before[slot], move |now, before| {
                        (now - before) * per_minute
                    });
                    read_curve(&term.curve, change, values);
                }
                Source::Channel(slot) => read_curve(&term.curve, &self.now[slot], values),
            }
            match term.times {
                Some(Source::Channel(slot)) => update(values, &self.now[slot], |value, times| value * times),
                Some(Source::Driver(index)) => values.iter_mut().for_each(|value| *value *= drivers[index]),
                None => {}
            }
            if index > 0 {
                update(input, later, |sum, value| sum + value);
            }
        }
        if self.scaled_own.contains(&row.index) {
            let calm = self.backdrop.calm_inputs[row.index];
            update(input, &self.gains[row.slot()], move |input, gain| {
                let scaled = calm + gain * (input - calm);
                if gain == 1.0 { input } else { scaled }
            });
        }
    }

    /// Moves an own channel by that input.
    fn respond(&mut self, row: &OwnRow) {
        let (now, before, input) = (&mut self.now[row.slot()], &self.before[row.slot()], &self.scratch[0]);
        let (dt, (least, most)) = (self.plan.tick_minutes, row.bounds);
        let held = move |value| smaller(larger(value, least), most) + 0.0;
        match row.response {
            Response::Immediate => update(now, input, move |_, input| held(input)),
            Response::Lag(share) => {
                combine(now, before, input, move |old, input| held(old + (input - old) * share))
            }
            Response::Store(kept) => {
                combine(now, before, input, move |old, input| held((old + input * dt) * kept))
            }
        }
    }

    fn judge(&mut self) {
        // The first condition also sets every bit, which spares a pass.
        let mut fresh: u64 = (1 << self.plan.states.len()) - 1;
        for (index, state) in self.plan.states.iter().enumerate() {
            let others = !(1_u64 << index);
            for (condition, &source) in state.conditions.iter().zip(&state.sources) {
                let (fresh, (least, most)) = (std::mem::take(&mut fresh), condition.with_slack());
                match source {
                    Source::Channel(slot) => {
                        update(&mut self.called_for, &self.now[slot], move |bits, value| {
                            (bits | fresh)
                                & (others | u64::from((value >= least) & (value <= most)).wrapping_neg())
                        })
                    }
                    Source::Driver(index) => {
                        let kept =
                            if condition.holds(self.backdrop.drivers[index]) { u64::MAX } else { others };
                        self.called_for.iter_mut().for_each(|bits| *bits = (*bits | fresh) & kept);
                    }
                }
            }
        }
    }
}
