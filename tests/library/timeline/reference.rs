//! The timeline worked out the slow and obvious way, from whole storms, to hold the clock against.

use stormbook::plan::{Channel, Plan, Roster};
use stormbook::random::{Random, Stream};
use stormbook::{Cue, CueAction, Sample, Stage, Tuning};

pub struct Reference {
    plan: Plan,
    /// Each storm's seed, its start in minutes and its ticks.
    storms: Vec<(u32, f64, Vec<Sample>)>,
}

impl Reference {
    pub fn new(tuning: &Tuning, world_seed: u32, hours: f64) -> Self {
        let settings = tuning.plan().timeline;
        let mut random = Random::new(world_seed, Stream::TIMELINE);
        let (mut storms, mut minute) = (Vec::new(), 0.0);
        while minute <= hours * 60.0 {
            minute += random.between(settings.min_gap_minutes, settings.max_gap_minutes);
            let storm = tuning.storm(random.seed());
            let ticks = storm.samples().iter().filter(|sample| sample.stage != Stage::After);
            storms.push((storm.seed(), minute, ticks.copied().collect()));
            minute += storm.summary().duration_minutes;
        }
        Self { plan: tuning.plan(), storms }
    }

    fn ticks_into(&self, start_minute: f64, seconds: f64) -> f64 {
        (seconds - start_minute * 60.0) / self.plan.tick_seconds
    }

    pub fn value(&self, channel: Channel, seconds: f64) -> f64 {
        if channel == Channel::Surge {
            return self
                .storms
                .iter()
                .map(|(_, start, ticks)| self.surge(ticks, self.ticks_into(*start, seconds)))
                .sum();
        }
        let overhead = self.storms.iter().find_map(|(_, start, ticks)| {
            let position = self.ticks_into(*start, seconds);
            (0.0..=(ticks.len() - 1) as f64).contains(&position).then(|| between(channel, ticks, position))
        });
        overhead.unwrap_or(self.storms[0].2[0].get(channel, &Roster::default()))
    }

    fn surge(&self, ticks: &[Sample], position: f64) -> f64 {
        let past_end = position - (ticks.len() - 1) as f64;
        if past_end <= 0.0 {
            return between(Channel::Surge, ticks, position.max(0.0));
        }
        let divisor = 1.0 + self.plan.tick_minutes / self.plan.channels.surge.decay_minutes;
        let on_tick = ticks[ticks.len() - 1].surge / libm::pow(divisor, past_end.floor());
        on_tick + (on_tick / divisor - on_tick) * past_end.fract()
    }

    /// Each strike's storm and its second of that storm.
    pub fn strikes(&self, until: f64) -> Vec<(u32, u32)> {
        let tick_seconds = self.plan.tick_seconds;
        let mut strikes = Vec::new();
        for (seed, start, ticks) in &self.storms {
            let mut random = Random::new(*seed, Stream::STRIKES);
            for second in 1..=((ticks.len() - 1) as f64 * tick_seconds) as u32 {
                let lightning = between(Channel::Lightning, ticks, f64::from(second) / tick_seconds);
                if random.unit() < lightning / 60.0 && start * 60.0 + f64::from(second) <= until {
                    strikes.push((*seed, second));
                }
            }
        }
        strikes
    }
}

fn between(channel: Channel, ticks: &[Sample], position: f64) -> f64 {
    let index = (position as usize).min(ticks.len() - 2);
    let (before, after) =
        (ticks[index].get(channel, &Roster::default()), ticks[index + 1].get(channel, &Roster::default()));
    before + (after - before) * (position - index as f64)
}

/// The start and end of each storm that begins by a minute, for a tuning with one kind and no seasons. The cues are
/// in order of time.
pub fn storm_minutes(tuning: &Tuning, world_seed: u32, cues: &[Cue], until: f64) -> Vec<(f64, f64)> {
    let plan = tuning.plan();
    let mut random = Random::new(world_seed, Stream::TIMELINE);
    let mut storms = Vec::new();
    let mut now = 0.0_f64;
    let mut taken = 0;
    let mut waiting_seed = None;
    loop {
        let gap = random.between(plan.timeline.min_gap_minutes, plan.timeline.max_gap_minutes);
        let by_chance = (now.max(plan.schedule.opening_calm_minutes) + gap, random.seed());
        let (start, seed) = loop {
            if let Some(seed) = waiting_seed.take() {
                break (now, seed);
            }
            let calms = cues[..taken].iter().filter(|cue| cue.action == CueAction::Calm);
            let slot = calms.map(|cue| cue.minute + cue.minutes).fold(by_chance.0, f64::max);
            let Some(cue) = cues.get(taken).filter(|cue| cue.minute <= slot) else {
                break (slot, by_chance.1);
            };
            taken += 1;
            now = cue.minute;
            waiting_seed = (cue.action == CueAction::Start).then_some(cue.seed);
        };
        if start > until {
            return storms;
        }
        let mut ticks = (tuning.storm(seed).summary().duration_minutes / plan.tick_minutes).round();
        let fades_after = cues.get(taken).map(|cue| ((cue.minute - start) / plan.tick_minutes).ceil());
        if let Some(tick) = fades_after.filter(|&tick| tick < ticks) {
            ticks = tick + f64::from(plan.schedule.fade_ticks);
        }
        now = start + ticks * plan.tick_minutes;
        while let Some(cue) = cues.get(taken).filter(|cue| cue.minute <= now) {
            taken += 1;
            waiting_seed = (cue.action == CueAction::Start).then_some(cue.seed);
        }
        storms.push((start, now));
    }
}
