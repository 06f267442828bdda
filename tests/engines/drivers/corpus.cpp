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
static std::vector<StateEvent> switches;  // which are said after the rest of an answer

static void say(const char* name, double value) { std::printf(" %s=%.17g", name, value); }
static void say(const char* name, const char* key) { std::printf(" %s=%s", name, key); }
static void sayDone(const char* problem) { say("done", problem == nullptr); }

static std::string bytesOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

static void readFile(const std::string& path) {
    const char* problem = tuning.readJson(bytesOf(path));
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

static void changePlace(const std::string& place, double blendSeconds) {
    Clock there(tuning, played.worldSeed(), place);
    const char* problem = there.takeOver(played, blendSeconds);
    if (!problem) played = there;
    sayDone(problem);
}

static void sayStrike(const Strike& strike) {
    say("struck", strike.seconds), say("seed", strike.stormSeed), say("second", strike.stormSecond);
    say("x", strike.x), say("y", strike.y);
}

static void sayEvent(const Clock::Event& event) {
    const char* changes[] = {"began", "newStage", "ended"};
    say(changes[int(event.change)], event.seconds), say("seed", event.stormSeed);
    say("kind", event.kind.c_str()), say("stage", event.stageKey.c_str());
}

static void keepSwitch(const StateEvent& event) { switches.push_back(event); }

static void saySwitches() {
    for (const StateEvent& event : switches) {
        say(event.change == StateEvent::Change::Began ? "stateBegan" : "stateEnded", event.seconds);
        say("key", event.key.c_str());
    }
    switches.clear();
}

static void endFrame(const char* problem, bool sheltered) {
    if (problem) sayDone(problem);
    else player.follow(played, sheltered);
}

static void advanceTo(double seconds, bool sheltered) {
    endFrame(played.advanceTo(detail::rounded(seconds), sayStrike, sayEvent, keepSwitch), sheltered);
}

static void playFrames(double count, double seconds, bool sheltered) {
    const long before = allocations;
    for (double frame = 0; frame < count; ++frame) advanceTo(played.seconds() + seconds, sheltered);
    say("allocated", double(allocations - before));
}

static void giveCues(double count, double seconds) {
    const char* problem = nullptr;
    for (int seed = 0; seed < count && !problem; ++seed) {
        problem = played.cue(Clock::Cue::start(played.nowMinute(), Places::shownStorm(tuning, 0).kind, seed));
        if (!problem) problem = played.jumpTo(played.seconds() + seconds);
    }
    sayDone(problem);
}

static void sayState() {
    Clock::Saved now = played.save();
    for (char& letter : now.place) letter = char(std::tolower(letter));
    say("version", now.version), say("world", now.worldSeed), say("place", now.place.c_str());
    say("cues", double(now.cues.size()));
    std::printf(" %s", now.state.c_str());
}

static void keep(const std::string& json, const Clock::Player& withPlayer) {
    savedPlayer = withPlayer;
    sayDone(saved.readJson(json));
}

static std::string releasedSave(const std::string& seconds, const std::string& minute, const std::string& kind) {
    return "{seconds: " + seconds + ", cues: [{minute: " + minute + ", action: 'start', kind: '" + kind +
           "', seed: 7}]}";
}

static void damage(const std::string& name, const std::string& value) {
    if (name == "version") saved.version = std::stoi(value);
    else if (name == "seconds") saved.seconds = std::stod(value);
    else if (name == "length") saved.state.resize(std::stoul(value));
    else {
        const std::size_t at = (" " + saved.state).find(" " + name + "=") + name.size() + 1;
        saved.state.replace(at, saved.state.find(' ', at) - at, value);
    }
    sayDone(nullptr);
}

// With the value that a refusal names.
static void sayOutcome(const char* problem) {
    sayDone(problem);
    if (!problem) return say("dropped", double(played.dropped().size()));
    char field[40];
    if (std::sscanf(problem, "the saved weather is cut short: it ends before its %39s", field)) say("short", field);
    if (std::sscanf(problem, "the saved weather is damaged: its %39s", field)) say("damaged", field);
}

static void load() {
    const char* problem = played.load(saved);
    if (!problem) player = savedPlayer;
    sayOutcome(problem);
}

static void retune(const std::string& path) {
    const char* problem = tuning.readJson(bytesOf(path));
    sayOutcome(problem ? problem : played.retune(tuning));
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
    say("seconds", played.seconds());
    say("kind", w.kind.c_str()), say("stage", w.stageKey.c_str()), say("season", played.season());
    say("seed", w.stormSeed), say("stormSeconds", w.stormSeconds), say("mustShelter", w.mustShelter);
    std::istringstream keys("intensity sky cumulus rain lightning wind fog surge tide seaLevel ripCurrent");
    for (std::string key; keys >> key;) say(key.c_str(), *played.channel(key));
    for (const auto& own : tuning.ownChannels)
        if (const double* level = played.channel(own.key)) say(own.key.c_str(), *level);
    say("comfort", player.comfort), say("health", player.health);
    std::string on;
    for (const StormKey& key : played.states()) on += (on.empty() ? "" : ",") + std::string(key.c_str());
    say("named", played.state()), say("on", on.c_str());
}

static void sayDrivers() {
    say("hour", played.hour()), say("year", played.year());
    for (const auto& driver : played.tuning().drivers) say(driver.key.c_str(), *played.driver(driver.key));
}

static void beginAt(double hour, const std::string& season) {
    sayDone(played.beginAt(hour == -1 ? std::nullopt : std::optional<double>(hour), season));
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
    if (order == "place") changePlace(key(1), number(2));
    if (order == "back") advanceTo(detail::positive(played.seconds() - number(1)), false);
    if (order == "skip") endFrame(played.skip(number(1), sayEvent, keepSwitch), number(2) != 0);
    if (order == "jump") sayDone(played.jumpTo(number(1)));
    if (order == "start") sayDone(played.cue(Clock::Cue::start(now + number(1), key(2), int(number(3)))));
    if (order == "calm") sayDone(played.cue(Clock::Cue::calm(now + number(1), number(2))));
    if (order == "hold") sayDone(played.cue(Clock::Cue::hold(now + number(1), key(2), number(3), number(4))));
    if (order == "release") sayDone(played.cue(Clock::Cue::release(now + number(1), number(2))));
    if (order == "cues") giveCues(number(1), number(2));
    if (order == "forecast") sayForecast(number(1));
    if (order == "state") sayState();
    if (order == "save") keep(played.save().toJson(), player);
    if (order == "released") keep(releasedSave(words[1], words[2], key(3)), {});
    if (order == "damage") damage(words[1], words[2]);
    if (order == "load") load();
    if (order == "sync") sayOutcome(played.sync(saved));
    if (order == "retune") retune(words[1]);
    if (order == "set") sayDone(played.setDriver(words[1], number(2)));
    if (order == "clear") sayDone(played.clearDriver(words[1]));
    if (order == "begin") beginAt(number(1), key(2));
    if (order == "drivers") sayDrivers();
    if (order == "is") say("is", played.isState(words[1]));
    if (order == "weather") sayWeather();
}

int main() {
    // With room for any frames, the clock's own allocations can be counted.
    switches.reserve(1 << 16);
    std::ifstream orders("orders.txt");
    for (std::string line; std::getline(orders, line); std::puts("")) {
        std::istringstream words(line);
        std::putchar('>');
        carryOut({std::istream_iterator<std::string>(words), {}});
        saySwitches();
    }
}
