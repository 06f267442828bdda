// ---- The tuning. Its members have the names of the keys in tuning.json, and are written by Stormbook ----
#pragma once

#include "input.hpp"

namespace stormbook {

struct Point {
    double x, y;

    template <class Self, class Visit>
    static void members(Self& self, Visit visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};
using Curve = std::vector<Point>;

// Every member starts at its default but storm.tickSeconds, so that a tuning which nobody filled is refused.
struct Tuning {
    struct Cue {
        // Cue

        // Only a game's cue can hold or release, so these two are no part of a tuning.
        double intensity = 0;
        double blendSeconds = 0;

        static Cue start(double at, std::string_view kindKey, std::int32_t stormSeed) {
            Cue cue;
            cue.minute = at, cue.action = "start", cue.kind = kindKey, cue.seed = stormSeed;
            return cue;
        }

        static Cue calm(double at, double length) {
            Cue cue;
            cue.minute = at, cue.action = "calm", cue.minutes = length;
            return cue;
        }

        static Cue hold(double at, std::string_view kindKey, double strength, double blend) {
            Cue cue;
            cue.minute = at, cue.action = "hold", cue.kind = kindKey, cue.intensity = strength,
            cue.blendSeconds = blend;
            return cue;
        }

        static Cue release(double at, double blend) {
            Cue cue;
            cue.minute = at, cue.action = "release", cue.blendSeconds = blend;
            return cue;
        }
    };

    // TYPES

    // That of the file which it came from, or 0.
    std::int32_t formatVersion = 0;
    // Tuning

    // Takes the bytes of a tuning file, as the notebook would. Returns nullptr, or says why not and changes nothing.
    [[nodiscard]] const char* readJson(std::string_view file);

    // Why it can't be played, beginning with the path of what is wrong, or nullptr if it can.
    const char* problem() const;
};

}  // namespace stormbook
