//! A moment as a state's text. Kinds, stages, channels and states go by key, so that another tuning can read it.

use super::words::Writer;
use crate::plan::{Channel, Plan};
use crate::storm::TickPair;
use crate::timeline::live_storm::{Guide, LiveStorm};
use crate::timeline::moment::Moment;
use crate::timeline::schedule::Schedule;

pub fn write_state(plan: &Plan, Moment { seconds, playhead, tails, .. }: &Moment) -> String {
    let mut words = Writer::default();
    words.number("time", *seconds);
    words.number("startHour", plan.schedule.start().hour.unwrap_or(-1.0));
    words.word("startSeason", plan.schedule.start().season.unwrap_or_default());
    words.number("tickSeconds", plan.tick_seconds);
    words.number("surgeKept", plan.rates.surge_kept);
    write_schedule(&mut words, plan, &playhead.schedule);
    if let Some(storm) = &playhead.schedule.storm {
        words.word("kind", storm.kind_key(plan));
        write_storm(&mut words, plan, storm);
        words.luck("strikeLuck", &playhead.strike_luck.random);
        words.word("second", playhead.strike_luck.second);
    } else {
        words.word("kind", "");
        words.word("tick", playhead.calm.ahead.unwrap_or(0));
        words.number("origin", playhead.calm.start);
    }
    write_ticks(&mut words, plan, &playhead.ticks);
    words.word("tails", tails.list().len());
    for tail in tails.list() {
        words.number("since", tail.since);
        words.number("metres", tail.metres);
    }
    words.word("states", plan.states.len());
    for (index, state) in plan.states.iter().enumerate() {
        words.word("of", state.key);
        words.word("on", u8::from(playhead.states.on.has(index)));
        words.number("switched", playhead.states.switched_at[index]);
    }
    words.finish()
}

fn write_schedule(words: &mut Writer, plan: &Plan, schedule: &Schedule) {
    let key_of = |kind: Option<usize>| kind.map(|kind| plan.kind_at(kind).key).unwrap_or_default();
    words.luck("luck", &schedule.random);
    words.number("slot", schedule.slot.minute);
    words.word("seed", schedule.slot.seed);
    words.word("cuedKind", key_of(schedule.slot.cued_kind));
    words.word("waitingKind", key_of(schedule.waiting.map(|(kind, _)| kind)));
    words.word("waitingSeed", schedule.waiting.map_or(0, |(_, seed)| seed));
    words.number("calmUntil", schedule.calm_until);
    words.word("lastKind", key_of(schedule.last_kind));
    words.word("cooldowns", plan.kinds().len());
    for kind in plan.kinds() {
        words.word("of", kind.key);
        words.number("until", schedule.cooled_at[kind.index]);
    }
}

fn write_storm(words: &mut Writer, plan: &Plan, storm: &LiveStorm) {
    let walk = &storm.walk;
    words.word("stage", storm.stage_key(plan));
    words.word("tick", walk.tick);
    words.number("span", storm.span);
    words.number("origin", storm.origin_minute);
    words.word("died", u8::from(walk.died));
    words.luck("walkLuck", &walk.random);
    match storm.guide {
        Guide::Chance => {
            words.word("guide", "chance");
            write_course(words, plan, storm);
        }
        Guide::Fade { ticks_left } => {
            words.word("guide", "fade");
            words.word("ticksLeft", ticks_left);
        }
        Guide::Steer { target, ticks_left } => {
            words.word("guide", "steer");
            words.word("ticksLeft", ticks_left);
            words.number("target", target);
        }
    }
}

/// The tick on which its stage ends, or in death the one before, and the length of each stage still to come.
fn write_course(words: &mut Writer, plan: &Plan, storm: &LiveStorm) {
    let kind = plan.kind_at(storm.kind);
    let stages = kind.timed_stages();
    let ends = storm.walk.course.stage_ends;
    let present = storm.walk.stage.min(stages.len() - 1);
    words.number("strength", storm.walk.course.strength);
    words.word("stageEnd", ends[present]);
    words.word("stages", stages.len() - 1 - present);
    for later in present + 1..stages.len() {
        words.word("of", stages[later].key);
        words.word("ticks", ends[later] - ends[later - 1]);
    }
}

fn write_ticks(words: &mut Writer, plan: &Plan, ticks: &TickPair) {
    for tick in [ticks.before(), ticks.latest()] {
        words.number("earlierIntensity", tick.earlier_intensity);
        words.number("unscaledSurge", tick.unscaled_surge);
    }
    words.word("channels", Channel::WEATHER.len() + plan.own.len());
    for (slot, channel) in Channel::WEATHER.into_iter().chain(plan.roster.channels()).enumerate() {
        words.word("of", channel.key());
        words.number("behind", ticks.before().levels[slot]);
        words.number("ahead", ticks.latest().levels[slot]);
    }
}
