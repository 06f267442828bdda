// ---- Luck, and the random walk of intensity ----
#pragma once

#include "plan.hpp"

namespace stormbook::detail {

inline std::uint32_t mix(std::uint32_t hash) {
    hash = (hash ^ hash >> 16) * 0x85EBCA6Bu;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35u;
    return hash ^ hash >> 16;
}

// xoshiro128++. A storm's seed has streams for its walk (0), strikes (2), first stage and strength (3), kind
// (4) and each second's landing. A world's has stream 1 for gaps and storm seeds, or 10 + luck in a place with luck of
// its own. The second of a hold has stream 5 for the seed of its storm.
class Luck {
public:
    static constexpr std::uint32_t landings = 1000000;

    std::uint32_t s[4] = {};

    Luck() = default;
    Luck(std::int32_t from, std::uint32_t stream) { start(from, stream); }

    void start(std::int32_t from, std::uint32_t stream) {
        const std::uint32_t key = mix(static_cast<std::uint32_t>(from));
        for (std::uint32_t i = 0; i < 4; ++i) s[i] = mix(key + 0x9E3779B9u * (4 * stream + i + 1));
    }
    std::uint32_t word() {
        const std::uint32_t result = rotate(s[0] + s[3], 7) + s[0], shifted = s[1] << 9;
        s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= shifted;
        s[3] = rotate(s[3], 11);
        return result;
    }
    double unit() { return rounded(word() / 4294967296.0); }
    std::int32_t seed() { return static_cast<std::int32_t>(word() >> 1); }
    double eitherWay() { return rounded(2 * unit() - 1); }
    std::int32_t whole(std::int32_t low, std::int32_t high) {
        return low + static_cast<std::int32_t>(unit() * (high - low + 1));
    }

private:
    static std::uint32_t rotate(std::uint32_t bits, int by) { return bits << by | bits >> (32 - by); }
};

// A storm's intensity, a tick at a time.
struct Walk {
    std::int32_t tick = 0;
    std::size_t stage = 0;
    double intensity = 0;
    bool died = false;
    Luck luck;
    // What it draws before its first tick: the last tick of each stage before death, and what multiplies every level.
    std::int32_t ends[maxStages] = {};
    double strength = 1;

    void start(const Plan::KindRow& kind, std::int32_t seed) {
        *this = {};
        luck.start(seed, 3);
        ends[0] = luck.whole(kind.stageRows[0].minTicks, kind.stageRows[0].maxTicks);
        strength = rounded(1 + rounded(kind.variety * luck.eitherWay()));
        luck.start(seed, 0);
        for (std::size_t i = 1; i + 1 < kind.stageRows.size(); ++i)
            ends[i] = ends[i - 1] + luck.whole(kind.stageRows[i].minTicks, kind.stageRows[i].maxTicks);
    }

    bool isOver() const { return died || tick == maxTicks; }

    void step(const Plan::KindRow& kind) {
        const std::size_t death = kind.deathStage();
        for (++tick; stage < death && tick > ends[stage];) ++stage;
        const Plan::StageRow& rule = kind.stageRows[stage];
        double change = rounded(rule.bias + rounded(rule.spread * luck.eitherWay()));
        if (stage == death) {
            change = rounded(change - rounded(kind.death.killPerTick * (tick - ends[death - 1])));
        } else {
            const double pull = rounded(rule.aim * rounded(rounded(rule.level * strength) - intensity));
            intensity = rounded(intensity + rounded(pull / (ends[stage] - tick + 1)));
        }
        intensity = rounded(intensity + change);
        if (intensity < 0) intensity = 0, died = rule.canEnd;
    }

    // A tick of the fade that a cue has called for. With one tick left, it is the last.
    void fade(const Plan::KindRow& kind, std::int32_t ticksLeft) {
        ++tick;
        stage = kind.deathStage();
        intensity = rounded(intensity - over(intensity, ticksLeft));
        died = ticksLeft == 1;
    }
};

}  // namespace stormbook::detail
