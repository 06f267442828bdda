//! A state's text as a moment of a plan, which may not be the plan that wrote it.
//!
//! There is no separate way for a changed tuning. Each step here leaves every bit alone if its part is unchanged.

use std::ops::RangeInclusive;

use super::words::Reader;
use crate::param::Key;
use crate::plan::{
    Channel, Cue, KindPlan, Levels, MAX_KINDS, MAX_LEAD_MINUTES, MAX_STAGES, MAX_STATES, MAX_TICKS, Plan,
    Stage, Start, slot,
};
use crate::random::MAX_SEED;
use crate::storm::{Tick, TickPair, Walk};
use crate::timeline::limits::{MAX_BLEND_SECONDS, MAX_HELD};
use crate::timeline::live_storm::{Guide, LiveStorm, steered_stage};
use crate::timeline::moment::Moment;
use crate::timeline::playhead::{CalmTicks, Playhead};
use crate::timeline::schedule::{NEVER, Schedule};
use crate::timeline::states::{StateSet, States};
use crate::timeline::strikes::StrikeLuck;
use crate::timeline::tails::{Drain, MAX_TAILS, Tail, Tails};
use crate::timeline::{ClockError, Dropped, MAX_SECONDS};

type Read<T> = Result<T, ClockError>;

/// Beyond what any tuning reaches, and small enough that no formula overflows.
const LEVEL: RangeInclusive<f64> = -1e30..=1e30;
const SIZE: RangeInclusive<f64> = 0.0..=1e30;
const MINUTE: RangeInclusive<f64> = -MAX_LEAD_MINUTES..=NEVER;
const MAX_TICK: u32 = 1_000_000_000;
/// Far more seconds than any rounding. Times that disagree by more would make a load replay the world.
const SLACK: f64 = 1.0;

/// It gives the plan the start that the state has.
pub fn read_state(plan: &mut Plan, world_seed: u32, text: &str, dropped: &mut Vec<Dropped>) -> Read<Moment> {
    let mut words = Reader::new(text);
    let seconds = words.number("time", 0.0..=MAX_SECONDS)?;
    let hour = Some(words.number("startHour", -1.0..=24.0)?).filter(|hour| *hour >= 0.0);
    let season = words.key_if_any("startSeason")?;
    if !plan.begin_at(Start { hour, season }) {
        dropped.extend(season.map(|key| Dropped::Season(key.to_string())));
    }
    let plan = &*plan;
    let tick_seconds = words.number("tickSeconds", 1.0..=600.0)?;
    let kept = words.number("surgeKept", 0.0..=1.0)?;
    let mut state = State { words, plan, seconds, old: Drain { tick_seconds, kept }, dropped };

    let mut playhead = Playhead::new(plan, world_seed);
    state.read_schedule(&mut playhead.schedule)?;
    match state.words.key_if_any("kind")? {
        Some(kind) => state.read_storm(kind, &mut playhead)?,
        None => state.read_calm(&mut playhead)?,
    }
    playhead.ticks = state.read_ticks(plan.calm_row_at(&playhead.drift, seconds / 60.0))?;
    let mut tails = state.read_tails()?;
    rework_ticks(plan, &mut playhead, seconds);
    playhead.states = state.read_states(&playhead)?;
    state.words.finish()?;

    wake_still_calm(plan, &mut playhead, seconds);
    let surge_left = tails.follow_to(plan, seconds);
    Ok(Moment { seconds, playhead, tails, surge_left })
}

/// A state that is being read.
struct State<'a> {
    words: Reader<'a>,
    plan: &'a Plan,
    seconds: f64,
    /// The tick and the sea of the plan that wrote it.
    old: Drain,
    dropped: &'a mut Vec<Dropped>,
}

impl State<'_> {
    fn read_schedule(&mut self, schedule: &mut Schedule) -> Read<()> {
        schedule.random = self.words.luck("luck")?;
        schedule.slot.minute = self.words.number("slot", MINUTE)?;
        schedule.slot.seed = self.words.whole("seed", 0..=MAX_SEED)?;
        let cued_kind = self.words.key_if_any("cuedKind")?;
        schedule.slot.cued_kind = self.kind_of_start(cued_kind, schedule.slot.seed);
        let waiting_kind = self.words.key_if_any("waitingKind")?;
        let waiting_seed = self.words.whole("waitingSeed", 0..=MAX_SEED)?;
        schedule.waiting = self.kind_of_start(waiting_kind, waiting_seed).map(|kind| (kind, waiting_seed));
        schedule.calm_until = self.words.number("calmUntil", MINUTE)?;
        let last_kind = self.words.key_if_any("lastKind")?;
        schedule.last_kind = last_kind.and_then(|key| self.plan.kind(&key)).map(|kind| kind.index);
        for _ in 0..self.words.whole("cooldowns", 0..=MAX_KINDS as u32)? {
            let key = self.words.key("of")?;
            let until = self.words.number("until", MINUTE)?;
            if let Some(kind) = self.plan.kind(&key) {
                schedule.cooled_at[kind.index] = until;
            }
        }
        Ok(())
    }

    /// The index of the kind of a cued storm that has yet to begin, if there is one and the plan has that kind.
    fn kind_of_start(&mut self, key: Option<Key>, seed: u32) -> Option<usize> {
        let key = key?;
        let kind = self.plan.kind(&key).map(|kind| kind.index);
        if kind.is_none() {
            self.dropped.push(Dropped::Cue(Cue::start(self.seconds / 60.0, &key, seed)));
        }
        kind
    }

    fn read_calm(&mut self, playhead: &mut Playhead) -> Read<()> {
        require(playhead.start() >= self.seconds - SLACK, "slot")?;
        let tick = self.words.whole("tick", 0..=MAX_TICK)?;
        let start = self.words.number("origin", -NEVER..=self.seconds + SLACK)?;
        require(tick == 0 || self.is_tick_ahead(start, tick, 1.0), "origin")?;
        playhead.calm = CalmTicks { start: self.retimed(start, 1.0), ahead: (tick > 0).then_some(tick) };
        Ok(())
    }

    fn read_storm(&mut self, key: Key, playhead: &mut Playhead) -> Read<()> {
        let age = self.seconds - playhead.start();
        require(age >= -SLACK, "slot")?;
        let found = self.plan.kind(&key);
        let kind = found.unwrap_or_else(|| self.plan.kind_at(0));
        let mut storm = LiveStorm::new(kind, playhead.slot().seed, 0.0);
        let stage_key = self.words.key("stage")?;
        let stage = found.and_then(|kind| kind.stages.iter().position(|stage| stage.key.is(&stage_key)));
        storm.walk.stage = stage.unwrap_or(kind.timed_stages().len());
        storm.walk.tick = self.words.whole("tick", 1..=MAX_TICK)?;
        storm.span = self.words.number("span", 1e-6..=2.001)?;
        let origin_minute = self.words.number("origin", -NEVER..=NEVER)?;
        require(self.is_tick_ahead(origin_minute * 60.0, storm.walk.tick, storm.span), "origin")?;
        storm.origin_minute = self.retimed(origin_minute, 60.0);
        storm.walk.died = self.words.whole("died", 0..=1)? == 1;
        storm.walk.random = self.words.luck("walkLuck")?;
        storm.guide = self.read_guide(kind, stage_key, &mut storm.walk)?;

        storm.lost_kind = found.is_none().then_some(key);
        if let (Guide::Steer { target, .. }, None) = (storm.guide, found)
            && target > 0.0
        {
            self.dropped.push(Dropped::Cue(Cue::hold(self.seconds / 60.0, &key, target, 0.0)));
            storm.guide = Guide::Chance;
        }
        if let Guide::Steer { target, .. } = storm.guide {
            storm.walk.stage = steered_stage(kind, target);
        } else if stage.is_none() {
            storm.lost_stage = Some(stage_key);
            storm.cut_short(self.plan);
        }
        playhead.schedule.storm = Some(storm);

        let random = self.words.luck("strikeLuck")?;
        let second = self.words.whole("second", (age - 2.0 * SLACK) as u32..=(age + SLACK) as u32)?;
        playhead.strike_luck = StrikeLuck { random, second };
        Ok(())
    }

    fn read_guide(&mut self, kind: KindPlan<'_>, stage_key: Key, walk: &mut Walk) -> Read<Guide> {
        let name =
            self.words.word("guide", |name| ["chance", "fade", "steer"].contains(&name).then_some(name))?;
        match name {
            "chance" => self.read_course(kind, stage_key, walk).map(|()| Guide::Chance),
            "fade" => {
                let ticks_left = self.words.whole("ticksLeft", u32::from(!walk.died)..=MAX_TICKS)?;
                Ok(Guide::Fade { ticks_left })
            }
            _ => {
                let ticks_left = self.words.whole("ticksLeft", 0..=MAX_BLEND_SECONDS as u32)?;
                Ok(Guide::Steer { ticks_left, target: self.words.number("target", 0.0..=MAX_HELD)? })
            }
        }
    }

    /// The storm keeps the lengths that it has drawn. A stage that is new to it has what its seed would draw.
    fn read_course(&mut self, kind: KindPlan<'_>, stage_key: Key, walk: &mut Walk) -> Read<()> {
        require(walk.tick <= MAX_TICKS, "tick")?;
        walk.course.strength = self.words.number("strength", 0.0..=2.0)?;
        let is_dying = Stage::of_key(&stage_key) == Stage::Death;
        let mut end =
            self.words.whole("stageEnd", 0..=walk.tick + if is_dying { 0 } else { MAX_TICKS })? as u16;
        let mut lengths = Vec::new();
        for _ in 0..self.words.whole("stages", 0..=MAX_STAGES as u32)? {
            lengths.push((self.words.key("of")?, self.words.whole("ticks", 0..=MAX_TICKS)? as u16));
        }
        let drawn = walk.course.stage_ends;
        for (index, stage) in kind.timed_stages().iter().enumerate() {
            if index > walk.stage {
                let kept = lengths.iter().find(|(key, _)| stage.key.is(key));
                end += kept.map_or(drawn[index] - drawn[index - 1], |(_, ticks)| *ticks);
            }
            walk.course.stage_ends[index] = end;
        }
        Ok(())
    }

    /// A channel that the state lacks has its calm value.
    fn read_ticks(&mut self, calm: Levels) -> Read<TickPair> {
        let mut ticks = [Tick::fresh(self.plan, calm); 2];
        for tick in &mut ticks {
            tick.earlier_intensity = self.words.number("earlierIntensity", LEVEL)?;
            tick.unscaled_surge = self.words.number("unscaledSurge", LEVEL)?;
        }
        for _ in 0..self.words.whole("channels", 0..=slot::COUNT as u32)? {
            let channel = self.plan.channel(&self.words.key("of")?);
            for (tick, field) in ticks.iter_mut().zip(["behind", "ahead"]) {
                let is_intensity = channel == Some(Channel::Intensity);
                let level = self.words.number(field, if is_intensity { SIZE } else { LEVEL })?;
                if let Some(slot) = channel.and_then(|channel| channel.slot(&self.plan.roster)) {
                    tick.levels[slot] = level;
                }
            }
        }
        for tick in &mut ticks {
            for row in &self.plan.own {
                // A level between two ticks may be a rounding out of its range, and must keep that bit.
                let level = &mut tick.levels[row.slot()];
                if (row.clamped(*level) - *level).abs() > 1e-6 {
                    *level = row.clamped(*level);
                }
            }
            tick.exposure = self.plan.exposure(&tick.levels);
        }
        Ok(TickPair::new(ticks[0], ticks[1]))
    }

    /// If the sea now drains at another rate, all that is left of past surges starts from here as one.
    fn read_tails(&mut self) -> Read<Tails> {
        let mut tails = Vec::new();
        for _ in 0..self.words.whole("tails", 0..=MAX_TAILS as u32)? {
            let since = self.words.number("since", -MAX_LEAD_MINUTES * 60.0..=self.seconds + SLACK)?;
            tails.push(Tail { since, metres: self.words.number("metres", LEVEL)? });
        }
        if self.old != Drain::of(self.plan) {
            let metres = tails.iter().fold(0.0, |sum, tail| sum + tail.at(self.old, self.seconds));
            tails = vec![Tail { since: self.seconds, metres }];
        }
        if self.plan.is_off(Channel::Surge) {
            tails.iter_mut().for_each(|tail| tail.metres = 0.0);
        }
        Ok(Tails::of(&tails))
    }

    /// One that the save lacks is on if its conditions hold now, as on a world's first tick.
    fn read_states(&mut self, playhead: &Playhead) -> Read<States> {
        let (plan, minute) = (self.plan, self.seconds / 60.0);
        let now = playhead.ticks.between(plan, playhead.ahead(plan, self.seconds));
        let mut states =
            States::starting_with(StateSet::called_for(plan, &now.levels, &playhead.drift, minute));
        for _ in 0..self.words.whole("states", 0..=MAX_STATES as u32)? {
            let key = self.words.key("of")?;
            let is_on = self.words.whole("on", 0..=1)? == 1;
            let switched_at = self.words.number("switched", -NEVER..=minute + SLACK)?;
            if let Some(index) = plan.states.iter().position(|state| state.key.is(&key)) {
                states.on.set(index, is_on);
                states.switched_at[index] = switched_at;
            }
        }
        Ok(states)
    }

    /// Whether the state's time lies in the span before a tick that is counted from some second.
    fn is_tick_ahead(&self, origin: f64, tick: u32, span: f64) -> bool {
        let wait = origin + f64::from(tick) * self.old.tick_seconds - self.seconds;
        (-SLACK..=span * self.old.tick_seconds + SLACK).contains(&wait)
    }

    /// Moves the origin of some ticks, given in units of some seconds, so that with the plan's length of tick the
    /// present is as far between the same two.
    fn retimed(&self, origin: f64, unit: f64) -> f64 {
        if self.old.tick_seconds == self.plan.tick_seconds {
            return origin;
        }
        let ticks_gone = (self.seconds - origin * unit) / self.old.tick_seconds;
        (self.seconds - ticks_gone * self.plan.tick_seconds) / unit
    }
}

fn require(is_true: bool, field: &'static str) -> Read<()> {
    if is_true { Ok(()) } else { Err(ClockError::SaveIsDamaged { field }) }
}

/// Works out again, on both ticks, every channel that has no memory, so that new curves show at once. The tick behind
/// is left alone if it is the first of its storm, calm or blend, as that one was handed down and not worked out.
fn rework_ticks(plan: &Plan, playhead: &mut Playhead, seconds: f64) {
    let mut behind = *playhead.ticks.before();
    let mut ahead = *playhead.ticks.latest();
    let kind = playhead.schedule.storm.as_ref().and_then(LiveStorm::known_kind);
    let minutes = playhead.tick_minutes(plan, seconds);
    let [earlier, later] = minutes.map(|minute| plan.context_at(kind, &playhead.drift, minute));
    if let Some(storm) = &mut playhead.schedule.storm {
        storm.intensity_behind = behind.levels[slot::INTENSITY];
        storm.walk.intensity = ahead.levels[slot::INTENSITY];
        if kind.is_some() {
            ahead.rework(&later);
            if storm.walk.tick > 1 {
                behind.rework(&earlier);
            }
        }
        playhead.ticks = TickPair::new(behind, ahead);
        return;
    }
    behind = behind.calmed(&earlier);
    ahead = ahead.calmed(&later);
    ahead.rework_own_channels(&later);
    if playhead.calm.ahead != Some(1) {
        behind.rework_own_channels(&earlier);
    }
    playhead.ticks = TickPair::new(behind, ahead);
}

/// Has a calm that was still tick again, from now, if the plan has something that would move in it.
fn wake_still_calm(plan: &Plan, playhead: &mut Playhead, seconds: f64) {
    if playhead.storm().is_some() || playhead.calm.ahead.is_some() {
        return;
    }
    let latest = playhead.ticks.latest();
    let next = latest.next_in_calm(&plan.context_at(None, &playhead.drift, seconds / 60.0));
    if plan.day.moves || next.levels != latest.levels || !playhead.are_states_settled(plan, latest) {
        playhead.step_in_calm(plan, seconds, 1);
    }
}
