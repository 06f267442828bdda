// ---- The switches of states that a game reacts to ----
#pragma once

#include "states.hpp"

namespace stormbook::detail {

// The callback of a game that gives none.
struct IgnoreStates {
    void operator()(const StateEvent&) const {}
};

// The states that a game believes to be on, with the plan that it was told under, as the tuning may have changed since.
class ToldStates {
public:
    ToldStates() = default;
    ToldStates(const World& world, StateSet states) : plan(states == 0 ? nullptr : world.plan), on(states) {}

    // Comes to believe in some of a world's states, through the events that lead there. They end before others begin.
    template <class OnState>
    void learn(const World& world, StateSet states, double seconds, OnState& onState) {
        if (states == on && (on == 0 || plan == world.plan)) return;
        const ToldStates truth(world, states);
        tellOfThoseNotIn(truth, StateEvent::Change::Ended, seconds, onState);
        truth.tellOfThoseNotIn(*this, StateEvent::Change::Began, seconds, onState);
        *this = truth;
    }

private:
    bool hasKey(const std::string& key) const {
        for (std::size_t i = 0; on >> i != 0; ++i)
            if (has(on, i) && plan->states[i].key == key) return true;
        return false;
    }

    template <class OnState>
    void tellOfThoseNotIn(const ToldStates& other, StateEvent::Change change, double seconds, OnState& onState) const {
        for (std::size_t i = 0; on >> i != 0; ++i)
            if (has(on, i) && !other.hasKey(plan->states[i].key))
                onState(StateEvent{seconds, change, keyOf(plan->states[i].key)});
    }

    SharedPlan plan;
    StateSet on = 0;
};

}  // namespace stormbook::detail
