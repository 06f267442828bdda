// Carries out orders.txt with storm.hpp, and prints an answer to each. tests/corpus/README.md describes both.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>

#include "storm.hpp"

using namespace stormbook;

static long allocations = 0;
void* operator new(std::size_t size) { return ++allocations, std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

static Tuning tuning;
static Clock played(tuning, 0);
static Clock::Player player, savedPlayer;
static Clock::Saved saved;

static void say(const char* name, double value) { std::printf(" %s=%.17g", name, value); }
static void say(const char* name, const char* key) { std::printf(" %s=%s", name, key); }
static void sayDone(const char* problem) { say("done", problem == nullptr); }

static void readFile(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    const char* problem = tuning.readJson(std::string(std::istreambuf_iterator<char>(file), {}));
    if (problem) say("refused", std::string(problem, std::strcspn(problem, " ")).c_str());
    else say("read", "ok");
}

static void sayStorm(const std::string& kind, double seed, double onlyTick) {
    const std::vector<Sample> samples = generate(tuning, int(seed), kind);
    say("samples", double(samples.size()));
    for (const Sample& s : samples) {
        if (onlyTick >= 0 && &s - samples.data() != onlyTick) continue;
        say("minute", s.minute), say("stage", s.stageKey.c_str()), say("intensity", s.intensity), say("sky", s.sky);
        say("cumulus", s.cumulus), say("rain", s.rain), say("lightning", s.lightning), say("wind", s.wind);
        say("fog", s.fog), say("surge", s.surge), say("comfort", s.comfort), say("health", s.health);
        for (std::size_t i = 0; i < tuning.ownChannels.size(); ++i) say(tuning.ownChannels[i].key.c_str(), s.own[i]);
    }
}

static void newClock(const std::string& place) {
    const Clock next(tuning, tuning.worldSeed, place);
    if (!next.problem()) played = next, player = {};
    sayDone(next.problem());
}

static void playFrames(double count, double seconds, bool sheltered) {
    const auto onStrike = [](const Strike& strike) {
        say("struck", strike.seconds), say("seed", strike.stormSeed), say("second", strike.stormSecond);
    };
    const auto onEvent = [](const Clock::Event& event) {
        const char* changes[] = {"began", "newStage", "ended"};
        say(changes[int(event.change)], event.seconds), say("seed", event.stormSeed);
        say("kind", event.kind.c_str()), say("stage", event.stageKey.c_str());
    };
    const long before = allocations;
    for (double frame = 0; frame < count; ++frame) {
        if (played.advanceTo(detail::rounded(played.seconds() + seconds), onStrike, onEvent)) return sayDone("no");
        player.follow(played, sheltered);
    }
    say("allocated", double(allocations - before));
}

static void sayForecast(double horizon) {
    const std::vector<Clock::Forecast> storms = played.forecast(horizon);
    say("storms", double(storms.size()));
    for (const Clock::Forecast& storm : storms) {
        say("start", storm.startSeconds), say("end", storm.endSeconds);
        say("seed", storm.stormSeed), say("kind", storm.kind.c_str());
    }
}

static void sayWeather() {
    const Weather& w = played.weather();
    say("kind", w.kind.c_str()), say("stage", w.stageKey.c_str()), say("season", played.season());
    say("seed", w.stormSeed), say("stormSeconds", w.stormSeconds), say("mustShelter", w.mustShelter);
    std::istringstream keys("intensity sky cumulus rain lightning wind fog surge tide seaLevel ripCurrent");
    for (std::string key; keys >> key;) say(key.c_str(), *played.channel(key));
    for (const auto& own : tuning.ownChannels)
        if (const double* level = played.channel(own.key)) say(own.key.c_str(), *level);
    say("comfort", player.comfort), say("health", player.health);
}

static void carryOut(const std::vector<std::string>& words) {
    const auto key = [&](std::size_t index) { return words[index] == "-" ? "" : words[index]; };
    const auto number = [&](std::size_t index) { return std::atof(words[index].c_str()); };
    const double now = detail::rounded(played.nowMinute());
    const std::string& order = words[0];
    if (order == "read" || order == "fill") readFile(words[1]);
    if (order == "storm") sayStorm(key(1), number(2), -1);
    if (order == "sample") sayStorm(key(1), number(2), number(3));
    if (order == "clock") newClock(key(1));
    if (order == "frames") playFrames(number(1), number(2), number(3) != 0);
    if (order == "jump") sayDone(played.jumpTo(number(1)));
    if (order == "start") sayDone(played.cue(Clock::Cue::start(now + number(1), key(2), int(number(3)))));
    if (order == "calm") sayDone(played.cue(Clock::Cue::calm(now + number(1), number(2))));
    if (order == "forecast") sayForecast(number(1));
    if (order == "save") saved = played.save(), savedPlayer = player, sayDone(nullptr);
    if (order == "load") player = savedPlayer, sayDone(played.load(saved));
    if (order == "weather") sayWeather();
}

int main() {
    std::ifstream orders("orders.txt");
    for (std::string line; std::getline(orders, line); std::puts("")) {
        std::istringstream words(line);
        std::putchar('>');
        carryOut({std::istream_iterator<std::string>(words), {}});
    }
}
