// ---- A state's text as a moment of a plan, which may not be the plan that wrote it ----
// There is no separate way for a changed tuning. Each step here leaves every bit alone if its part is unchanged.
#pragma once

#include "moment.hpp"
#include "words.hpp"

namespace stormbook::detail {

inline std::string droppedCue(double minute, std::string_view kind) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.1f", minute);
    return std::string("The cue for minute ") + digits + " is dropped, as the tuning has no kind " + inQuotes(kind) +
           ".";
}

inline std::string droppedSeason(const World& world) {
    return "The year goes by the tuning's own start, as it has no season " + inQuotes(world.start.season.text) + ".";
}

class StateReader {
public:
    StateReader(World& into, std::string_view text, std::vector<std::string>& lost)
        : world(into), plan(*into.plan), words(text), dropped(lost) {}

    // Fills a new moment, and gives the world its start. Returns nullptr, or says what is wrong with the text.
    const char* read(Moment& moment) {
        seconds = moment.seconds = words.number("time", 0, lastSecond);
        readStart();
        old.tickSeconds = words.number("tickSeconds", 1, 600);
        old.kept = words.number("surgeKept", 0, 1);
        readSchedule(moment.playhead.schedule);
        const std::string_view kind = words.keyIfAny("kind");
        if (kind.empty()) readCalm(moment.playhead);
        else readStorm(kind, moment.playhead);
        readTicks(moment.playhead.ticks);
        readTails(moment.tails);
        if (words.problem) return words.problem;
        bringUpToDate(moment.playhead);
        readStates(moment.playhead);
        words.finish();
        if (kind.empty() && moment.playhead.calmTick == 0) wakeStillCalm(moment.playhead);
        return words.problem;
    }

private:
    // Beyond what any tuning reaches, and small enough that no formula overflows.
    static constexpr double maxLevel = 1e30;
    static constexpr std::int32_t maxTick = 1000000000;
    // Far more seconds than any rounding. Times that disagree by more would make a load replay the world.
    static constexpr double slack = 1;

    double level(const char* field) { return words.number(field, -maxLevel, maxLevel); }
    double minute(const char* field) { return words.number(field, -maxLeadMinutes, never); }

    void readStart() {
        WorldStart start;
        if (const double hour = words.number("startHour", -1, 24); hour >= 0) start.hour = hour;
        start.season = keyOf(words.keyIfAny("startSeason"));
        world.beginAt(start);
        if (world.hasLostItsSeason()) dropped.push_back(droppedSeason(world));
    }

    void readSchedule(Schedule& schedule) {
        schedule.luck = words.luck("luck");
        schedule.slot.minute = minute("slot");
        schedule.slot.seed = words.whole("seed", 0, maxSeed);
        schedule.slot.cuedKind = kindOfStart(words.keyIfAny("cuedKind"));
        schedule.waitingKind = kindOfStart(words.keyIfAny("waitingKind"));
        schedule.waitingSeed = words.whole("waitingSeed", 0, maxSeed);
        schedule.calmUntil = minute("calmUntil");
        schedule.lastKind = indexOf(plan.kinds, words.keyIfAny("lastKind"));
        for (double& until : schedule.cooledAt) until = world.firstMinute();
        for (std::size_t left = words.count("cooldowns", maxKinds); left > 0; --left) {
            const std::size_t kind = indexOf(plan.kinds, words.key("of"));
            const double until = minute("until");
            if (kind != none) schedule.cooledAt[kind] = until;
        }
    }

    // The kind of a cued storm that has yet to begin, if there is one and the plan has that kind.
    std::size_t kindOfStart(std::string_view key) {
        const std::size_t kind = indexOf(plan.kinds, key);
        if (kind == none && !key.empty()) dropped.push_back(droppedCue(seconds / 60, key));
        return kind;
    }

    void readCalm(Playhead& playhead) {
        words.demand(playhead.schedule.start() >= seconds - slack, "slot");
        playhead.calmTick = words.whole("tick", 0, maxTick);
        const double start = words.number("origin", -never, seconds + slack);
        words.demand(playhead.calmTick == 0 || isTickAhead(start, playhead.calmTick, 1), "origin");
        playhead.calmStart = retimed(start, 1);
    }

    void readStorm(std::string_view key, Playhead& playhead) {
        const double age = seconds - playhead.schedule.start();
        words.demand(age >= -slack, "slot");
        const std::size_t found = indexOf(plan.kinds, key);
        LiveStorm& storm =
            playhead.schedule.storm.emplace(plan, found == none ? 0 : found, playhead.schedule.slot.seed, 0.0);
        const Plan::KindRow& kind = plan.kinds[storm.kind];
        const std::string_view stageKey = words.key("stage");
        const std::size_t stage = found == none ? none : indexOf(kind.stageRows, stageKey);
        storm.walk.stage = stage == none ? kind.deathStage() : stage;
        storm.walk.tick = words.whole("tick", 1, maxTick);
        storm.span = words.number("span", 1e-6, 2.001);
        const double originMinute = words.number("origin", -never, never);
        words.demand(isTickAhead(secondsOf(originMinute), storm.walk.tick, storm.span), "origin");
        storm.originMinute = retimed(originMinute, 60);
        storm.walk.died = words.whole("died", 0, 1) == 1;
        storm.walk.luck = words.luck("walkLuck");
        readGuide(storm, stageKey);

        if (found == none) storm.lostKind = keyOf(key);
        if (found == none && storm.isHeld()) {
            dropped.push_back(droppedCue(seconds / 60, key));
            storm.guide = LiveStorm::Chance;
        }
        if (storm.guide == LiveStorm::Steer) {
            storm.walk.stage = steeredStage(kind, storm.target);
        } else if (stage == none) {
            storm.lostStage = keyOf(stageKey);
            storm.cutShort(plan);
        }

        const auto secondAt = [](double time) { return static_cast<std::int32_t>(positive(time)); };
        playhead.strikeLuck.luck = words.luck("strikeLuck");
        playhead.strikeLuck.second = words.whole("second", secondAt(age - 2 * slack), secondAt(age + slack));
    }

    void readGuide(LiveStorm& storm, std::string_view stageKey) {
        const std::string_view name = words.word("guide");
        if (name == "chance") {
            readCourse(plan.kinds[storm.kind], stageKey, storm.walk);
        } else if (name == "fade") {
            storm.guide = LiveStorm::Fade;
            storm.ticksLeft = words.whole("ticksLeft", storm.walk.died ? 0 : 1, maxTicks);
        } else {
            words.demand(name == "steer", "guide");
            storm.guide = LiveStorm::Steer;
            storm.ticksLeft = words.whole("ticksLeft", 0, static_cast<std::int32_t>(maxBlendSeconds));
            storm.target = words.number("target", 0, maxHeld);
        }
    }

    // The storm keeps the lengths that it has drawn. A stage that is new to it has what its seed would draw.
    void readCourse(const Plan::KindRow& kind, std::string_view stageKey, Walk& walk) {
        words.demand(walk.tick <= maxTicks, "tick");
        walk.strength = words.number("strength", 0, 2);
        std::int32_t end = words.whole("stageEnd", 0, walk.tick + (stageKey == "death" ? 0 : maxTicks));
        std::int32_t lengths[maxStages + 1] = {};
        for (std::size_t stage = 1; stage < kind.deathStage(); ++stage)
            lengths[stage] = walk.ends[stage] - walk.ends[stage - 1];
        for (std::size_t left = words.count("stages", maxStages); left > 0; --left) {
            const std::size_t stage = indexOf(kind.stageRows, words.key("of"));
            const std::int32_t ticks = words.whole("ticks", 0, maxTicks);
            if (stage != none) lengths[stage] = ticks;
        }
        for (std::size_t stage = 0; stage < kind.deathStage(); ++stage) {
            if (stage > walk.stage) end += lengths[stage];
            walk.ends[stage] = end;
        }
    }

    // A channel that the state lacks has its calm value.
    void readTicks(TickPair& ticks) {
        ticks.before = ticks.latest = Tick::fresh(plan, world.calmRowAt(over(seconds, 60)));
        for (Tick* tick : {&ticks.before, &ticks.latest}) {
            tick->earlierIntensity = level("earlierIntensity");
            tick->unscaledSurge = level("unscaledSurge");
        }
        for (std::size_t left = words.count("channels", SlotCount); left > 0; --left) {
            const std::size_t slot = slotOf(plan.tuning, words.key("of"));
            const double least = slot == Intensity ? 0 : -maxLevel;
            const double behind = words.number("behind", least, maxLevel);
            const double ahead = words.number("ahead", least, maxLevel);
            if (slot == none) continue;
            ticks.before.levels.at[slot] = behind;
            ticks.latest.levels.at[slot] = ahead;
        }
        for (Tick* tick : {&ticks.before, &ticks.latest}) {
            for (std::size_t i = 0; i < plan.own.size(); ++i) {
                // A level between two ticks may be a rounding out of its range, and must keep that bit.
                double& own = tick->levels.at[FirstOwn + i];
                if (std::fabs(plan.own[i].clamped(own) - own) > 1e-6) own = plan.own[i].clamped(own);
            }
            tick->exposure = plan.exposure(tick->levels);
        }
    }

    // If the sea now drains at another rate, all that is left of past surges starts from here as one.
    void readTails(Tails& tails) {
        tails.count = words.count("tails", Tails::most);
        for (std::size_t i = 0; i < tails.count; ++i) {
            const double since = words.number("since", -60 * maxLeadMinutes, seconds + slack);
            tails.list[i] = {since, level("metres")};
        }
        if (old.tickSeconds != plan.tuning.storm.tickSeconds || old.kept != plan.surgeKept) {
            tails.list[0] = {seconds, tails.at(old, seconds)};
            tails.count = 1;
        }
        if (plan.isOff("surge"))
            for (Tail& tail : tails.list) tail = {tail.since(), 0};
    }

    // One that the save lacks is on if its conditions hold now, as on a world's first tick.
    void readStates(Playhead& playhead) {
        const Tick present = playhead.ticks.between(plan, playhead.ahead(world, seconds));
        playhead.states.beginAt(world, present.levels, over(seconds, 60));
        for (std::size_t left = words.count("states", maxStates); left > 0; --left) {
            const std::size_t index = indexOf(plan.states, words.key("of"));
            const bool isOn = words.whole("on", 0, 1) == 1;
            const double switchedAt = words.number("switched", -never, over(seconds, 60) + slack);
            if (index != none) playhead.states.set(index, isOn, switchedAt);
        }
    }

    // Whether the state's time lies in the span before a tick that is counted from some second.
    bool isTickAhead(double origin, std::int32_t tick, double span) const {
        return within(origin + tick * old.tickSeconds - seconds, -slack, span * old.tickSeconds + slack);
    }

    // Moves the origin of some ticks, given in units of some seconds, so that with the plan's length of tick the
    // present is as far between the same two.
    double retimed(double origin, double unit) const {
        const double tickSeconds = plan.tuning.storm.tickSeconds;
        if (old.tickSeconds == tickSeconds) return origin;
        const double ticksGone = over(added(seconds, -origin, unit), old.tickSeconds);
        return over(added(seconds, -ticksGone, tickSeconds), unit);
    }

    // Works out again, on both ticks, every channel that has no memory, so that new curves show at once. The tick
    // behind is left alone if it is the first of its storm, calm or blend, as that one was handed down and not worked
    // out.
    void bringUpToDate(Playhead& playhead) const {
        Tick& behind = playhead.ticks.before;
        Tick& ahead = playhead.ticks.latest;
        const TickContext earlier = world.contextOf(playhead.kindAhead(), playhead.minuteOfTick(plan, 1, seconds), 0);
        const TickContext later = world.contextOf(playhead.kindAhead(), playhead.minuteOfTick(plan, 0, seconds), 0);
        if (std::optional<LiveStorm>& storm = playhead.schedule.storm) {
            storm->intensityBehind = behind.levels.at[Intensity];
            storm->walk.intensity = ahead.levels.at[Intensity];
            if (!storm->hasItsKind()) return;
            ahead.rework(later);
            if (storm->walk.tick > 1) behind.rework(earlier);
            return;
        }
        behind = behind.calmed(earlier);
        ahead = ahead.calmed(later);
        ahead.reworkOwnChannels(later);
        if (playhead.calmTick != 1) behind.reworkOwnChannels(earlier);
    }

    // Has a calm that was still tick again, from now, if the plan has something that would move in it.
    void wakeStillCalm(Playhead& playhead) const {
        const Tick& latest = playhead.ticks.latest;
        const Tick next = latest.nextInCalm(world.contextOf(none, over(seconds, 60), 0));
        if (plan.moves || !next.hasLevelsOf(plan, latest) || !playhead.states.areSettled(world, latest.levels))
            playhead.stepInCalm(world, seconds, 1);
    }

    World& world;
    const Plan& plan;
    WordReader words;
    std::vector<std::string>& dropped;
    double seconds = 0;
    Drain old{};  // the tick and the sea of the plan that wrote it
};

}  // namespace stormbook::detail
