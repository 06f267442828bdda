// ---- The surge that past storms have left behind ----
#pragma once

#include "plan.hpp"

namespace stormbook::detail {

// How fast the sea falls back.
struct Drain {
    double tickSeconds;
    double kept;  // the share of a surge that is left after a tick

    static Drain of(const Plan& plan) { return {plan.tuning.storm.tickSeconds, plan.surgeKept}; }
};

// One storm's surge on its last tick. It decays on its own storm's ticks, and runs straight between them.
class Tail {
public:
    Tail() = default;
    Tail(double lastTick, double surge) : sinceSeconds(lastTick), first(surge), known(surge) {}

    double since() const { return sinceSeconds; }
    double metres() const { return first; }

    // The drain must be the same at every call.
    double at(Drain drain, double seconds) {
        const double ticks = positive((seconds - sinceSeconds) / drain.tickSeconds);
        const auto tick = static_cast<std::uint32_t>(ticks);
        if (tick != knownTick) known = rounded(first * power(drain.kept, tick));
        knownTick = tick;
        return known < 1e-12 ? 0 : known + (known * drain.kept - known) * (ticks - tick);
    }

private:
    // By repeated squaring, which gives the same bits in every language.
    static double power(double base, std::uint32_t exponent) {
        double result = 1;
        for (; exponent > 0; exponent >>= 1, base *= base)
            if (exponent & 1) result *= base;
        return result;
    }

    double sinceSeconds = 0, first = 0;
    // Its surge on some tick, which spares working that out again on each frame until the next.
    double known = 0;
    std::uint32_t knownTick = 0;
};

// The tails that are still draining, oldest first, in fixed space.
struct Tails {
    static constexpr std::size_t most = 128;

    std::size_t count = 0;
    Tail list[most] = {};

    double at(Drain drain, double seconds) {
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i) sum += list[i].at(drain, seconds);
        return sum;
    }

    void add(Drain drain, Tail tail) {
        while (count > 0 && list[0].at(drain, tail.since()) == 0) dropOldest();
        if (count == most) {
            // All tails decay at one rate, so the oldest can ride on the next.
            list[1] = {list[1].since(), list[1].metres() + list[0].at(drain, list[1].since())};
            dropOldest();
        }
        list[count++] = tail;
    }

private:
    void dropOldest() {
        std::copy(list + 1, list + count, list);
        --count;
    }
};

}  // namespace stormbook::detail
