// ---- A world's state at one time, as a value ----
#pragma once

#include "playhead.hpp"

namespace stormbook::detail {

// All that the weather goes on from, besides its plan and the cues still to come.
struct Moment {
    double seconds = 0;
    Playhead playhead;
    Tails tails;

    Moment() = default;
    // At time 0, after any lead.
    explicit Moment(const World& world) : playhead(world) { moveTo(world, 0); }

    // To a time that is no earlier.
    void moveTo(const World& world, double later) {
        playhead.skipTo(world, later, tails);
        seconds = later;
    }

    // Finds its place in a list of cues that has changed since it was taken.
    void findCues(const World& world) { playhead.schedule.findCues(world, seconds); }
};

}  // namespace stormbook::detail
