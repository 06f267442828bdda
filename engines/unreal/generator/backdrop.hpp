// ---- What a tick is worked out from, besides its intensity and the tick before it ----
#pragma once

#include "plan.hpp"

namespace stormbook::detail {

// All that follows from the drivers at one minute.
struct Backdrop {
    Drivers drivers;
    double fair[4];  // the sum of each row of the plan's fair weather
    // Each own channel's input in the calm row. Only a gain reads it, so it is left at 0 until that is worked out.
    double calmInputs[SlotCount - FirstOwn];

    Backdrop() = default;

    Backdrop(const Plan& plan, const Drivers& values) : drivers(values), fair{}, calmInputs{} {
        for (std::size_t i = 0; i < plan.fair.size(); ++i) fair[i] = plan.fair[i].sum(drivers);
    }

    // Every channel with no storm, and nothing built up.
    Levels workOutCalmRow(const Plan& plan) {
        Levels calm{};
        calmTheAir(plan, calm);
        for (std::size_t i = 0; i < plan.own.size(); ++i) {
            const OwnRow& row = plan.own[i];
            calmInputs[i] = row.input(calm, calm, drivers, 0);
            calm.at[FirstOwn + i] = row.clamped(row.stores ? 0 : calmInputs[i]);
        }
        return calm;
    }

    // Sets intensity and the seven as they are with no storm.
    void calmTheAir(const Plan& plan, Levels& levels) const {
        std::memcpy(levels.at, plan.stillAir, sizeof plan.stillAir);
        addFairWeather(plan, levels);
    }

    void addFairWeather(const Plan& plan, Levels& levels) const {
        for (std::size_t i = 0; i < plan.fair.size(); ++i) {
            const std::size_t slot = plan.fair[i].slot;
            levels.at[slot] = possible(slot, rounded(levels.at[slot] + fair[i]));
        }
    }
};

// The gains and the backdrop of one tick. Where no driver moves, it only refers to them.
class TickContext {
    Backdrop ownBackdrop;  // is not even cleared where there is no use for it, which would slow every tick

public:
    const Plan& plan;
    const Gains& gains;
    const Backdrop& backdrop;

    TickContext(const Plan& played, const Gains& scaling, const Backdrop& steady)
        : plan(played), gains(scaling), backdrop(steady) {}

    TickContext(const Plan& played, const Gains& scaling, const Drivers& drivers)
        : ownBackdrop(played, drivers), plan(played), gains(scaling), backdrop(ownBackdrop) {
        if (gains.scalesOwn) ownBackdrop.workOutCalmRow(plan);
    }

    TickContext(const TickContext&) = delete;
    TickContext& operator=(const TickContext&) = delete;

    // An own channel's value on a tick, given the channels before it in the list and the tick before.
    double ownValue(std::size_t index, const Levels& now, const Levels& before) const {
        const OwnRow& row = plan.own[index];
        double input = row.input(now, before, backdrop.drivers, plan.ticksPerMinute);
        const double gain = gains.scales.at[FirstOwn + index];
        if (gain != 1) input = towards(backdrop.calmInputs[index], input, gain);
        return row.next(before.at[FirstOwn + index], input, plan.minutes);
    }
};

}  // namespace stormbook::detail
