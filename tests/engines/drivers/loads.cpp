// For the benchmark: the least seconds to load a game saved at hour 1 and at hour 10,000, and those to play up to that.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "storm_tuned.hpp"

template <typename Work>
double secondsOf(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

int main() {
    stormbook::Clock played(stormbook::tuned(), 1);
    stormbook::Clock loaded = played;
    double replay = 0;
    for (const double hour : {1.0, 10000.0}) {
        replay = secondsOf([&] { (void)played.jumpTo(hour * 3600); });
        const auto saved = played.save();
        double least = 1e9;
        for (int run = 0; run < 100; run++) least = std::min(least, secondsOf([&] { (void)loaded.load(saved); }));
        if (loaded.seconds() != played.seconds()) return 1;
        std::printf(">%.9f\n", least);
    }
    std::printf(">%.9f\n", replay);
}
