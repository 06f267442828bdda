// ---- Cues with their keys looked up, and the checks on those that a game gives ----
#pragma once

#include "plan.hpp"

namespace stormbook::detail {

struct CueRow {
    enum Order { Start, CalmUntil, HoldStorm, HoldCalm, Release };

    double minute = 0, seconds = 0;  // when it falls
    Order order = Start;
    std::size_t kind = none;
    std::int32_t seed = 0;
    double untilMinute = 0, intensity = 0, blendSeconds = 0;
    bool isFromGame = false;

    // The cue must be within its limits.
    CueRow(const Plan& plan, const Tuning::Cue& cue, bool fromGame)
        : minute(cue.minute),
          seconds(secondsOf(cue.minute)),
          kind(indexOf(plan.kinds, cue.kind)),
          seed(cue.seed),
          untilMinute(cue.minute + cue.minutes),
          intensity(cue.intensity),
          blendSeconds(cue.blendSeconds),
          isFromGame(fromGame) {
        if (sameKey(cue.action, "calm")) order = CalmUntil;
        if (sameKey(cue.action, "hold")) order = intensity == 0 ? HoldCalm : HoldStorm;
        if (sameKey(cue.action, "release")) order = Release;
    }

    bool lacksItsKind() const { return kind == none && (order == Start || order == HoldStorm); }

    // Whether it breaks into a storm at its very instant. The others wait for the storm's next tick.
    bool cutsIn() const { return order != Start && order != CalmUntil; }
};

// The minute of a cue that is for a microsecond after a time.
inline double minuteAfter(double seconds) { return over(seconds + 1e-6, 60); }

// A game's own text, as much of it as a message needs.
inline std::string inQuotes(std::string_view text) { return '"' + std::string(text.substr(0, 60)) + '"'; }

// Which of a cue's values is past its limits, or nullptr.
inline const char* problemWithLimits(const Tuning::Cue& cue) {
    const auto isAction = [&](const char* action) { return sameKey(cue.action, action); };
    if (!isAction("start") && !isAction("calm") && !isAction("hold") && !isAction("release"))
        return "cue.action must be one of: start calm hold release";
    if (!within(cue.minute, 0, lastMinute)) return "cue.minute must be from 0 to 6000000";
    if (!within(cue.minutes, 0, lastMinute)) return "cue.minutes must be from 0 to 6000000";
    if (cue.seed < 0) return "cue.seed must be from 0 to 2147483647";
    if (!within(cue.intensity, 0, maxHeld)) return "cue.intensity must be from 0 to 1000";
    return within(cue.blendSeconds, 0, maxBlendSeconds) ? nullptr : "cue.blendSeconds must be from 0 to 86400";
}

// Why a cue that is given now can't be obeyed, or nullptr. A held calm needs no kind, but one that it names must be
// real.
inline const char* problemWith(const Plan& plan, const Tuning::Cue& cue) {
    if (const char* problem = problemWithLimits(cue)) return problem;
    const CueRow row(plan, cue, true);
    const bool isMisspelt = row.order == CueRow::HoldCalm && !cue.kind.empty() && row.kind == none;
    return row.lacksItsKind() || isMisspelt ? lasting("cue.kind names no kind: " + inQuotes(cue.kind)) : nullptr;
}

inline bool isSameCue(const Tuning::Cue& one, const Tuning::Cue& other) {
    return one.minute == other.minute && sameKey(one.action, other.action) && sameKey(one.kind, other.kind) &&
           one.seed == other.seed && one.minutes == other.minutes && one.intensity == other.intensity &&
           one.blendSeconds == other.blendSeconds;
}

// Puts a cue, or its row, after all that fall no later.
template <class Timed>
void insertInOrder(std::vector<Timed>& cues, const Timed& cue) {
    const auto fallsNoLater = [&](const Timed& other) { return other.minute <= cue.minute; };
    cues.insert(std::partition_point(cues.begin(), cues.end(), fallsNoLater), cue);
}

// How many of some cues in order fall before a time.
template <class Timed>
std::ptrdiff_t cuesBefore(const std::vector<Timed>& cues, double seconds) {
    const auto fallsBefore = [&](const Timed& cue) { return secondsOf(cue.minute) < seconds; };
    return std::partition_point(cues.begin(), cues.end(), fallsBefore) - cues.begin();
}

}  // namespace stormbook::detail
