// Carries out orders.bin with storm.hpp, and writes output.bin. orders.rs describes both.
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "tunings.hpp"

using namespace stormbook;

static long allocations = 0;
void* operator new(std::size_t size) { return ++allocations, std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

static std::FILE* output = std::fopen("output.bin", "wb");
static void put(std::initializer_list<double> row) { std::fwrite(row.begin(), sizeof(double), row.size(), output); }

static double number(const char* key) {
    double sum = 0;
    for (int i = 0; key[i]; ++i) sum += (i + 1) * key[i];
    return sum;
}

int main() {
    Tuning tuning;
    Clock clock(tuning, 0);
    Clock::Player player, savedPlayer;
    Clock::Saved saved;
    const auto kindKey = [&](double index) {
        return index < 0 ? "nothing" : tuning.kinds.empty() ? "storm" : tuning.kinds[std::size_t(index)].key.c_str();
    };
    const auto putWeather = [&] {
        const Weather& w = clock.weather();
        put({number(w.kind.c_str()), number(w.stageKey.c_str()), number(clock.season()), double(w.stormSeed),
             w.stormSeconds, double(w.mustShelter)});
        put({w.intensity, w.sky, w.cumulus, w.rain, w.lightning, w.wind, w.fog, w.surge, w.tide,
             *clock.channel("seaLevel"), w.ripCurrent});
        for (const auto& own : tuning.ownChannels) put({*clock.channel(own.key)});
        put({player.comfort, player.health});
    };
    const auto advance = [&](double to, bool sheltered) {
        const auto onStrike = [](const Strike& s) {
            put({0, s.seconds, double(s.stormSeed), double(s.stormSecond), 0});
        };
        const auto onEvent = [](const Clock::Event& e) {
            put({1 + double(e.change), e.seconds, double(e.stormSeed), number(e.kind.c_str()),
                 number(e.stageKey.c_str())});
        };
        if (clock.advanceTo(to, onStrike, onEvent)) std::abort();
        player.follow(clock, sheltered);
    };

    std::FILE* orders = std::fopen("orders.bin", "rb");
    for (double order[4]; std::fread(order, sizeof order, 1, orders) == 1;) {
        const auto [what, a, b, c] = order;
        if (what == 0) tuning = tunings[std::size_t(a)]();
        if (what == 1) {
            const std::vector<Sample> samples = generate(tuning, int(b), kindKey(a));
            put({double(samples.size())});
            for (const Sample& s : samples) {
                put({s.minute, number(s.stageKey.c_str()), s.intensity, s.sky, s.cumulus, s.rain, s.lightning, s.wind,
                     s.fog, s.surge, s.comfort, s.health});
                for (std::size_t i = 0; i < tuning.ownChannels.size(); ++i) put({s.own[i]});
            }
        }
        if (what == 2)
            clock = Clock(tuning, tuning.worldSeed, a < 0 ? "" : tuning.schedule.places[std::size_t(a)].key),
            player = {};
        if (what == 3) {
            const long before = allocations;
            for (double frame = 0; frame < a; ++frame) advance(detail::rounded(clock.seconds() + b), c != 0);
            put({double(allocations - before)});
        }
        if (what == 4) put({double(!clock.jumpTo(a))});
        if (what == 5)
            put({double(!clock.cue(Clock::Cue::start(detail::rounded(clock.nowMinute()) + a, kindKey(b), int(c))))});
        if (what == 6) put({double(!clock.cue(Clock::Cue::calm(detail::rounded(clock.nowMinute()) + a, b)))});
        if (what == 7)
            for (const auto& storm : clock.forecast(a))
                put({storm.startSeconds, storm.endSeconds, double(storm.stormSeed), number(storm.kind.c_str())});
        if (what == 8) saved = clock.save(), savedPlayer = player;
        if (what == 9) put({double(!clock.load(saved))}), player = savedPlayer;
        if (what == 10) putWeather();
    }
    return std::fclose(output);
}
