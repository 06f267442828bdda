// Plays storm.hpp for the tests and the benchmark. port.rs describes the arguments and the output.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "storm_tuned.hpp"

using namespace stormbook;

static long allocations = 0;
void* operator new(std::size_t size) { return ++allocations, std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

static std::FILE* output;
static void put(std::initializer_list<double> row) { std::fwrite(row.begin(), sizeof(double), row.size(), output); }

static void put(const Weather& w) {
    put({double(w.stage), double(w.stormSeed), w.stormSeconds, double(w.mustShelter), w.intensity, w.sky, w.cumulus,
         w.rain, w.lightning, w.wind, w.fog, w.surge, w.tide, w.seaLevel, w.ripCurrent});
}

int main(int, char** arguments) {
    output = std::fopen("output.bin", "wb");
    const int seeds = std::atoi(arguments[1]), frames = std::atoi(arguments[3]), every = std::atoi(arguments[4]);
    const double span = std::atof(arguments[2]);
    const Tuning tuning = tuned();
    for (int index = 0; index < seeds; ++index)
        for (const Sample& s : generate(tuning, 2147483647 / seeds * index + index % 2))
            put({s.minute, double(s.stage), s.intensity, s.sky, s.cumulus, s.rain, s.lightning, s.wind, s.fog, s.surge, s.comfort, s.health});

    Clock clock(tuning, tuning.worldSeed);
    const auto onStrike = [](const Strike& strike) { put({strike.seconds, double(strike.stormSeed), double(strike.stormSecond)}); };
    const long allocatedBefore = allocations;
    const auto began = std::chrono::steady_clock::now();
    for (int frame = 1; frame <= frames; ++frame) {
        if (clock.advanceTo(detail::rounded(frame * span) / frames, onStrike)) return 1;
        if (frame % every == 0) put(clock.weather());
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    put({double(allocations - allocatedBefore)});

    for (const char* time : {"-1", "360000001", "inf", "nan"})
        put({double(clock.advanceTo(std::atof(time), onStrike) && clock.jumpTo(std::atof(time)))});
    put(clock.weather());
    const auto loading = std::chrono::steady_clock::now();
    if (clock.advanceTo(span * 0.25, onStrike) || clock.jumpTo(span * 0.34)) return 1;
    const std::chrono::duration<double> load = std::chrono::steady_clock::now() - loading;
    put(clock.weather());
    if (clock.advanceTo(span * 0.5, onStrike)) return 1;
    put({double(generate(Tuning{}, 1).empty() && Clock(Tuning{}, 1).jumpTo(1)), took.count(), load.count()});
    return std::fclose(output);
}
