// ---- A moment as a state's text. Its parts go by key, so that another tuning can read it ----
#pragma once

#include "moment.hpp"
#include "words.hpp"

namespace stormbook::detail {

inline void writeSchedule(WordWriter& words, const Plan& plan, const Schedule& schedule) {
    const auto keyOfKind = [&](std::size_t kind) { return kind == none ? "" : plan.kinds[kind].key.c_str(); };
    words.luck("luck", schedule.luck);
    words.number("slot", schedule.slot.minute);
    words.whole("seed", schedule.slot.seed);
    words.key("cuedKind", keyOfKind(schedule.slot.cuedKind));
    words.key("waitingKind", keyOfKind(schedule.waitingKind));
    words.whole("waitingSeed", schedule.waitingKind == none ? 0 : schedule.waitingSeed);
    words.number("calmUntil", schedule.calmUntil);
    words.key("lastKind", keyOfKind(schedule.lastKind));
    words.whole("cooldowns", plan.kinds.size());
    for (std::size_t kind = 0; kind < plan.kinds.size(); ++kind) {
        words.key("of", keyOfKind(kind));
        words.number("until", schedule.cooledAt[kind]);
    }
}

// The tick on which its stage ends, or in death the one before, and the length of each stage still to come.
inline void writeCourse(WordWriter& words, const Plan::KindRow& kind, const Walk& walk) {
    const std::size_t last = kind.deathStage() - 1;
    const std::size_t present = walk.stage < last ? walk.stage : last;
    words.number("strength", walk.strength);
    words.whole("stageEnd", walk.ends[present]);
    words.whole("stages", last - present);
    for (std::size_t later = present + 1; later <= last; ++later) {
        words.key("of", kind.stageRows[later].key);
        words.whole("ticks", walk.ends[later] - walk.ends[later - 1]);
    }
}

inline void writeStorm(WordWriter& words, const Plan& plan, const LiveStorm& storm) {
    const char* const guides[] = {"chance", "fade", "steer"};
    words.key("stage", storm.stageKey(plan).text);
    words.whole("tick", storm.walk.tick);
    words.number("span", storm.span);
    words.number("origin", storm.originMinute);
    words.whole("died", storm.walk.died ? 1 : 0);
    words.luck("walkLuck", storm.walk.luck);
    words.key("guide", guides[storm.guide]);
    if (storm.guide == LiveStorm::Chance) return writeCourse(words, plan.kinds[storm.kind], storm.walk);
    words.whole("ticksLeft", storm.ticksLeft);
    if (storm.guide == LiveStorm::Steer) words.number("target", storm.target);
}

inline void writeTicks(WordWriter& words, const Plan& plan, const TickPair& ticks) {
    for (const Tick* tick : {&ticks.before, &ticks.latest}) {
        words.number("earlierIntensity", tick->earlierIntensity);
        words.number("unscaledSurge", tick->unscaledSurge);
    }
    words.whole("channels", plan.slots());
    for (std::size_t slot = 0; slot < plan.slots(); ++slot) {
        words.key("of", slot < FirstOwn ? slotKeys[slot] : plan.own[slot - FirstOwn].key.c_str());
        words.number("behind", ticks.before.levels.at[slot]);
        words.number("ahead", ticks.latest.levels.at[slot]);
    }
}

inline void writeStates(WordWriter& words, const Plan& plan, const States& states) {
    words.whole("states", plan.states.size());
    for (std::size_t i = 0; i < plan.states.size(); ++i) {
        words.key("of", plan.states[i].key);
        words.whole("on", has(states.on, i) ? 1 : 0);
        words.number("switched", states.switchedAt[i]);
    }
}

inline std::string writeState(const World& world, const Moment& moment) {
    const Plan& plan = *world.plan;
    const Playhead& playhead = moment.playhead;
    WordWriter words;
    words.number("time", moment.seconds);
    words.number("startHour", world.start.hour.value_or(-1));
    words.key("startSeason", world.start.season.text);
    words.number("tickSeconds", plan.tuning.storm.tickSeconds);
    words.number("surgeKept", plan.surgeKept);
    writeSchedule(words, plan, playhead.schedule);
    if (const std::optional<LiveStorm>& storm = playhead.schedule.storm) {
        words.key("kind", storm->kindKey(plan).text);
        writeStorm(words, plan, *storm);
        words.luck("strikeLuck", playhead.strikeLuck.luck);
        words.whole("second", playhead.strikeLuck.second);
    } else {
        words.key("kind", "");
        words.whole("tick", playhead.calmTick);
        words.number("origin", playhead.calmStart);
    }
    writeTicks(words, plan, playhead.ticks);
    words.whole("tails", moment.tails.count);
    for (std::size_t i = 0; i < moment.tails.count; ++i) {
        words.number("since", moment.tails.list[i].since());
        words.number("metres", moment.tails.list[i].metres());
    }
    writeStates(words, plan, playhead.states);
    return words.finish();
}

}  // namespace stormbook::detail
