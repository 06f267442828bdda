// ---- The moments of a storm that a game reacts to ----
#pragma once

#include "playhead.hpp"
#include "state_events.hpp"

namespace stormbook::detail {

// The storm that a game believes to be overhead. In a calm its kind is empty.
struct Told {
    StormKey kind, stageKey;
    std::int32_t seed = 0;

    // What is true where a playhead stands.
    static Told of(const Plan& plan, const Playhead& playhead) {
        const std::optional<LiveStorm>& storm = playhead.schedule.storm;
        return storm ? Told{storm->kindKey(plan), storm->stageKey(plan), playhead.schedule.slot.seed} : Told{};
    }

    bool isOfSameStorm(const Told& other) const { return seed == other.seed && kind == other.kind.text; }

    // Takes the stage of a playhead's storm without an event, if it believes in that storm.
    void catchUpWithStage(const Plan& plan, const Playhead& playhead) {
        const Told truth = of(plan, playhead);
        if (isOfSameStorm(truth)) *this = truth;
    }

    // Comes to believe the truth, through the events that lead there.
    template <class OnEvent>
    void learn(const Told& truth, double seconds, OnEvent& onEvent) {
        using Change = StormEvent::Change;
        const auto tell = [&](Change change, const Told& about) {
            if (about.kind.text[0]) onEvent(StormEvent{seconds, change, about.seed, about.kind, about.stageKey});
        };
        if (!isOfSameStorm(truth)) {
            tell(Change::Ended, *this);
            tell(Change::Began, truth);
        } else if (stageKey != truth.stageKey.text) {
            tell(Change::NewStage, truth);
        }
        *this = truth;
    }
};

// Tells of all from a playhead at one time to a later time. First come the events that a game is owed for believing
// in another storm or stage than the playhead's, or in other states.
template <class OnStrike, class OnEvent, class OnState>
void narrate(const World& world, Playhead playhead, Told told, ToldStates statesTold, double from, double until,
             OnStrike& onStrike, OnEvent& onEvent, OnState& onState) {
    told.learn(Told::of(*world.plan, playhead), from, onEvent);
    for (double instant = from;;) {
        const double seconds = playhead.nextTime(world);
        // States are told of once all that happens at an instant has been passed.
        if (seconds > instant) {
            statesTold.learn(world, playhead.states.on, instant, onState);
            instant = seconds;
        }
        playhead.drawStrikes(world, until, playhead.strikeLuck, onStrike);
        if (seconds >= until) return statesTold.learn(world, playhead.statesAt(world, until), until, onState);
        playhead.pass(world);
        told.learn(Told::of(*world.plan, playhead), seconds, onEvent);
    }
}

}  // namespace stormbook::detail
