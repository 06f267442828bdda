// ---- The schedule: when storms come, and of what kind ----
#pragma once

#include "storm.hpp"

namespace stormbook {

namespace detail {

struct CueRow {
    Tuning::Cue values;
    std::size_t kind;  // none for a calm
    bool fromGame;
};

// A plan in one world and place, with the cues given so far.
struct World : Plan {
    using Plan::Plan;

    std::int32_t seed = 0;
    Tuning::Place place;
    std::vector<CueRow> cues;

    void addCue(const Tuning::Cue& cue, bool fromGame) {
        auto after = cues.end();
        while (after != cues.begin() && (after - 1)->values.minute > cue.minute) --after;
        cues.insert(after, {cue, sameKey(cue.action, "start") ? kindOf(tuning, cue.kind) : none, fromGame});
    }

    const Tuning::Season* seasonAt(double minute) const {
        const auto& seasons = tuning.schedule.seasons;
        if (seasons.empty()) return nullptr;
        double year = 0, sum = 0;
        for (const auto& season : seasons) year = rounded(year + season.minutes);
        const double into = rounded(minute - rounded(std::floor(minute / year) * year));
        for (const auto& season : seasons)
            if ((sum = rounded(sum + season.minutes)) > into) return &season;
        return &seasons.back();
    }
};

// Stands between two ticks of a storm, or of the calm before a slot. It passes one thing at a time, in
// the same order however time is cut into frames.
class Playhead {
public:
    enum Passed { Calm, StormTick, Began, NewStage, Ended };

    std::size_t kind = none;  // of the storm overhead
    std::int32_t seed = 0;    // of that storm, or of the slot to come
    double startMinute = 0, calmSince = 0;
    Walk walk;
    Tick before, after;
    bool keepsChannels = true;  // a forecast has no use for them

    void rewind(const World& world) {
        *this = {};
        luck.start(world.seed, world.place.luck == 0 ? 1 : 10 + static_cast<std::uint32_t>(world.place.luck));
        drawSlot(world, 0, 0);
        after.levels = world.calm;
        stepInCalm(world, 1);
    }

    bool inStorm() const { return kind != none; }
    // Whether there is a tick ahead. A calm has none once nothing moves.
    bool isMoving() const { return inStorm() || calmTick > 0; }
    double start() const { return rounded(startMinute * 60); }

    double tickTime(const World& world) const {
        return rounded(origin() + rounded(tickAhead() * world.tuning.storm.tickSeconds));
    }

    // When the next thing happens.
    double nextTime(const World& world) const {
        if (inStorm()) return tickTime(world);
        const CueRow* cue = cueBeforeSlot(world);
        const double time = cue ? rounded(cue->values.minute * 60) : start();
        return isMoving() ? lesser(time, tickTime(world)) : time;
    }

    // A storm's tick ahead or, in a calm, the first of its ticks after a time, even if nothing moves.
    double tickAfter(const World& world, double seconds) const {
        if (inStorm()) return tickTime(world);
        const double length = world.tuning.storm.tickSeconds;
        for (double tick = greater(1, std::floor((seconds - origin()) / length));; ++tick)
            if (const double time = rounded(origin() + rounded(tick * length)); time > seconds) return time;
    }

    // How much of a tick lies between a time, counted from the storm's or calm's start, and the tick ahead.
    double ahead(const World& world, double since) const {
        return lesser(positive(tickAhead() - since / world.tuning.storm.tickSeconds), 1);
    }
    double aheadAt(const World& world, double seconds) const { return ahead(world, seconds - origin()); }

    double blend(std::size_t slot, double share) const {
        return after.levels.at[slot] + (before.levels.at[slot] - after.levels.at[slot]) * share;
    }

    Passed pass(const World& world) {
        if (inStorm()) return passInStorm(world);
        const CueRow* cue = cueBeforeSlot(world);
        if (isMoving() && tickTime(world) < (cue ? rounded(cue->values.minute * 60) : start())) {
            stepInCalm(world, calmTick + 1);
            return Calm;
        }
        if (cue) {
            obey(takeCue(world));
            if (cuedKind == none) return Calm;
        }
        const std::size_t picked = cuedKind != none ? cuedKind : pickKind(world);
        if (picked == none) {
            drawSlot(world, startMinute, 1);
            return Calm;
        }
        begin(world, picked);
        return Began;
    }

private:
    double origin() const { return inStorm() ? start() : rounded(calmSince * 60); }
    std::int32_t tickAhead() const { return inStorm() ? walk.tick : calmTick; }

    const CueRow* cueBeforeSlot(const World& world) const {
        return nextCue < world.cues.size() && world.cues[nextCue].values.minute <= startMinute ? &world.cues[nextCue]
                                                                                               : nullptr;
    }

    void drawSlot(const World& world, double nowMinute, double leastGap) {
        const double least = world.tuning.timeline.minGapMinutes,
                     range = rounded(world.tuning.timeline.maxGapMinutes - least);
        const Tuning::Season* season = world.seasonAt(nowMinute);
        const double gap = rounded(rounded(least + rounded(luck.unit() * range)) * (season ? season->calm : 1));
        // The opening calm delays the gap, whereas a cued calm runs alongside it.
        const double fromMinute = greater(nowMinute, world.tuning.schedule.openingCalmMinutes);
        startMinute = greater(rounded(fromMinute + greater(rounded(gap * world.place.calm), leastGap)), calmUntil);
        seed = static_cast<std::int32_t>(luck.word() >> 1), cuedKind = none;
    }

    // Returns its minute.
    double takeCue(const World& world) {
        const CueRow& cue = world.cues[nextCue++];
        hasCue = true, waiting = cue.kind, waitingSeed = cue.values.seed;
        if (waiting == none) calmUntil = greater(calmUntil, cue.values.minute + cue.values.minutes);
        return cue.values.minute;
    }

    // Moves the slot for the start or the calm that waits.
    void obey(double minute) {
        if (waiting != none) startMinute = minute, seed = waitingSeed, cuedKind = waiting;
        else startMinute = greater(startMinute, calmUntil);
        hasCue = false, waiting = none;
    }

    std::size_t pickKind(const World& world) const {
        const Tuning::Season* season = world.seasonAt(startMinute);
        double sums[maxKinds] = {}, total = 0;
        for (std::size_t i = 0; i < world.kinds.size(); ++i) {
            const Tuning::Kind& each = world.kinds[i];
            const auto factor = [&each](const std::vector<Tuning::Odds>& odds) {
                const std::size_t found = indexOf(odds, each.key);
                return found == none ? 1 : odds[found].factor;
            };
            const double weight =
                rounded(rounded(each.weight * (season ? factor(season->odds) : 1)) * factor(world.place.odds));
            if (startMinute >= each.earliestMinutes && startMinute >= cooledAt[i]) total = rounded(total + weight);
            sums[i] = total;
        }
        Luck choice;
        choice.start(seed, 4);
        const double picked = rounded(choice.unit() * total);
        for (std::size_t i = 0; i < world.kinds.size(); ++i)
            if (sums[i] > picked) return i;
        return none;
    }

    // Own channels go on from where they are, so that snow lies from one storm to the next.
    void begin(const World& world, std::size_t picked) {
        const double share = aheadAt(world, start());
        for (std::size_t slot = FirstOwn; slot < FirstOwn + world.own.size(); ++slot)
            after.levels.at[slot] = blend(slot, share);
        after.becalm(world);
        kind = picked;
        walk.start(world.kinds[kind], seed);
        passInStorm(world);
    }

    Passed passInStorm(const World& world) {
        const double now = tickTime(world);
        while (nextCue < world.cues.size() && rounded(world.cues[nextCue].values.minute * 60) <= now) takeCue(world);
        const Plan::KindRow& row = world.kinds[kind];
        if (walk.isOver()) {
            calmSince = rounded(startMinute + rounded(walk.tick * world.minutes));
            cooledAt[kind] = calmSince + row.cooldownMinutes, kind = none;
            drawSlot(world, calmSince, 0);
            obey(calmSince);
            stepInCalm(world, 1);
            return Ended;
        }
        const std::size_t stageBefore = walk.stage;
        if (hasCue) walk.fade(row, world.tuning.schedule.fadeTicks);
        else walk.step(row);
        if (keepsChannels) before = after, after.follow(world, before, row, walk.intensity);
        return walk.stage == stageBefore ? StormTick : NewStage;
    }

    // A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
    void stepInCalm(const World& world, std::int32_t tick) {
        calmTick = 0;
        if (!keepsChannels) return;
        before = after;
        after.followCalm(world, before);
        for (std::size_t slot = 0; !world.own.empty() && slot < FirstOwn + world.own.size(); ++slot)
            if (after.levels.at[slot] != before.levels.at[slot]) calmTick = tick;
        before.becalm(world);
    }

    Luck luck;
    double cooledAt[maxKinds] = {};
    std::size_t nextCue = 0, cuedKind = none;
    std::int32_t calmTick = 0;
    // Whether a cue has fallen in this storm and, if the last was a start, its kind and seed.
    bool hasCue = false;
    std::size_t waiting = none;
    std::int32_t waitingSeed = 0;
    // The end of the longest calm cued so far. A cued storm doesn't cut it short.
    double calmUntil = 0;
};

// The surge that past storms have left. Each one's decays on its own ticks.
class Tails {
public:
    void clear() { count = 0; }

    double at(const Plan& plan, double seconds) const {
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i) sum += drained(plan, tails[i], seconds);
        return sum;
    }

    void add(const Plan& plan, double since, double metres) {
        while (count == most || (count > 0 && drained(plan, tails[0], since) <= 0)) {
            // All tails decay at one rate, so when space runs out the oldest can ride on the next.
            if (drained(plan, tails[0], since) > 0) tails[1].metres += drained(plan, tails[0], tails[1].since);
            std::memmove(tails, tails + 1, --count * sizeof(Tail));
        }
        tails[count++] = {since, metres};
    }

private:
    struct Tail {
        double since, metres;
    };

    static double drained(const Plan& plan, Tail tail, double seconds) {
        const double ticks = positive((seconds - tail.since) / plan.tuning.storm.tickSeconds);
        double share = 1, square = plan.surgeKept;
        for (auto power = static_cast<std::uint32_t>(ticks); power > 0; power >>= 1, square *= square)
            if (power & 1) share *= square;
        const double metres = tail.metres * share;
        return metres < 1e-12 ? 0 : metres + (metres * plan.surgeKept - metres) * (ticks - std::floor(ticks));
    }

    static constexpr std::size_t most = 128;
    Tail tails[most] = {};
    std::size_t count = 0;
};

}  // namespace detail

}  // namespace stormbook
