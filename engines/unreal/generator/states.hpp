// ---- Which states are on, and when each last switched ----
#pragma once

#include "world.hpp"

namespace stormbook::detail {

// Some of a plan's states, with a bit for each.
using StateSet = std::uint32_t;

inline bool has(StateSet set, std::size_t index) { return index != none && (set >> index & 1) != 0; }

struct States {
    StateSet on = 0;
    double switchedAt[maxStates] = {};  // minutes

    // On a first tick, which counts as no switch.
    void beginAt(const World& world, const Levels& levels, double minute) {
        on = calledFor(world, levels, minute);
        for (double& each : switchedAt) each = -never;
    }

    void set(std::size_t index, bool isOn, double minute) {
        on = isOn ? on | 1u << index : on & ~(1u << index);
        switchedAt[index] = minute;
    }

    // Switches those that a tick calls for, unless they must still hold.
    void follow(const World& world, const Levels& levels, double minute) {
        const StateSet wanted = calledFor(world, levels, minute), differences = on ^ wanted;
        for (std::size_t i = 0; differences >> i != 0; ++i)
            if (has(differences, i) &&
                rounded(minute - switchedAt[i]) >= rounded(world.plan->states[i].leastMinutes - 1e-9))
                set(i, has(wanted, i), minute);
    }

    // Whether a tick of a calm in which no driver moves would switch none, if it went on for ever.
    bool areSettled(const World& world, const Levels& levels) const { return on == calledFor(world, levels, 0); }

private:
    static StateSet calledFor(const World& world, const Levels& levels, double minute) {
        const auto read = [&](const Source& source) {
            return source.slot != none ? levels.at[source.slot] : world.driverAt(world.levels(), source.driver, minute);
        };
        StateSet wanted = 0;
        for (std::size_t i = 0; i < world.plan->states.size(); ++i)
            if (world.plan->states[i].holds(read)) wanted |= 1u << i;
        return wanted;
    }
};

}  // namespace stormbook::detail
