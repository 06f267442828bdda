// The values of tuning.json, written by Stormbook.
#pragma once

#include "storm.hpp"

namespace stormbook {

inline Tuning tuned() {
    Tuning tuning;
    // VALUES
    return tuning;
}

}  // namespace stormbook
