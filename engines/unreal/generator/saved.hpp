// ---- A clock's saved form, which is the same in every language ----
#pragma once

#include "cues.hpp"
#include "words.hpp"

namespace stormbook {

// All that a saved game needs of a clock, and all that a host need send. Store every member, or its JSON.
struct SavedClock {
    double seconds = 0;
    std::vector<Tuning::Cue> cues;  // the game's that are still to come
    // Version 1 has only a time and every cue since time 0, and is played in the world and place that load it.
    std::int32_t version = 1;
    std::int32_t worldSeed = 0;
    std::string place = "";
    std::string state = "";  // the rest, as text, because not every JSON keeps the last bits of a number

    bool hasState() const { return version > 1; }

    // What is wrong with it that can be told without a tuning, or nullptr.
    const char* problem() const;

    std::string toJson() const;
    // Returns nullptr, or says why not and changes nothing.
    [[nodiscard]] const char* readJson(std::string_view json);
};

namespace detail {

// The game's locale may have put a comma for the point.
inline std::string numberInJson(double number) {
    if (!isFinite(number)) return "null";
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    std::string text = digits;
    std::replace(text.begin(), text.end(), ',', '.');
    return text;
}

inline std::string textInJson(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        char escaped[8];
        const bool isPlain = static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\';
        if (!isPlain) std::snprintf(escaped, sizeof escaped, "\\u%04x", letter & 0xFF);
        json += isPlain ? std::string_view(&letter, 1) : std::string_view(escaped);
    }
    return json + '"';
}

inline std::string cueInJson(const Tuning::Cue& cue) {
    std::string json = "{\"minute\":" + numberInJson(cue.minute) + ",\"action\":" + textInJson(cue.action);
    json += ",\"kind\":" + textInJson(cue.kind) + ",\"seed\":" + std::to_string(cue.seed);
    json += ",\"minutes\":" + numberInJson(cue.minutes) + ",\"intensity\":" + numberInJson(cue.intensity);
    return json + ",\"blendSeconds\":" + numberInJson(cue.blendSeconds) + "}";
}

// The members of a JSON object. It keeps the first problem. A member that may be left out keeps its value if it is.
struct SavedMembers {
    const Input& group;
    const char*& problem;
    bool areRequired;

    const Input* find(const char* key, Input::Sort sort) const {
        const Input& given = group[key];
        if (given.sort == sort) return &given;
        if (!problem && (given || areRequired)) problem = given ? damagedIn(key) : cutShortBefore(key);
        return nullptr;
    }

    void read(const char* key, double& value) const {
        if (const Input* given = find(key, Input::Sort::Number)) value = given->number;
    }

    void read(const char* key, std::string& value) const {
        if (const Input* given = find(key, Input::Sort::Text)) value = given->text;
    }

    void read(const char* key, bool& value) const {
        if (const Input* given = find(key, Input::Sort::Switch)) value = given->number != 0;
    }

    // Any 32 bits, as Rust's seeds have no sign.
    void read(const char* key, std::int32_t& value) const {
        const Input* given = find(key, Input::Sort::Number);
        if (!given) return;
        if (within(given->number, 0, 4294967295.0) && given->number == std::floor(given->number))
            value = static_cast<std::int32_t>(static_cast<std::uint32_t>(given->number));
        else if (!problem) problem = damagedIn(key);
    }

    void read(const char* key, std::vector<Tuning::Cue>& cues) const {
        const Input* list = find(key, Input::Sort::List);
        for (std::size_t i = 0; list && i < list->items.size(); ++i) {
            const Input& item = list->items[i];
            if (item.sort != Input::Sort::Group && !problem) problem = damagedIn("cue");
            Tuning::Cue& cue = cues.emplace_back();
            const SavedMembers members{item, problem, false};
            Tuning::Cue::members(cue, [&](const char* name, auto& value) { members.read(name, value); });
            members.read("blendSeconds", cue.blendSeconds);
            // A hold with no intensity must not be taken for a calm.
            SavedMembers{item, problem, sameKey(cue.action, "hold")}.read("intensity", cue.intensity);
        }
    }
};

// Fills a new save. Returns nullptr, or says why not.
inline const char* readSavedClock(const Input& group, SavedClock& saved) {
    const char* found = nullptr;
    SavedMembers{group, found, false}.read("version", saved.version);
    if (saved.version > saveVersion) return saved.problem();
    SavedMembers{group, found, true}.read("seconds", saved.seconds);
    const SavedMembers members{group, found, saved.hasState()};
    members.read("worldSeed", saved.worldSeed);
    members.read("place", saved.place);
    members.read("cues", saved.cues);
    members.read("state", saved.state);
    return found;
}

// Replaces a save with the one that read(root, save) finds in some JSON, unless either has a problem.
template <class Saved, class Read>
const char* readSavedJson(std::string_view json, Saved& into, Read read) {
    Json parser;
    const Input root = parser.parse(decoded(json).value_or(U"?"), 32);
    if (!parser.problem.empty()) return lasting("the saved weather can't be read as JSON: " + parser.problem);
    Saved saved;
    const char* found = read(root, saved);
    if (!found) into = std::move(saved);
    return found;
}

}  // namespace detail

inline const char* SavedClock::problem() const {
    if (version > detail::saveVersion)
        return detail::lasting("the saved weather has version " + std::to_string(version) + ", from a newer Stormbook");
    // An engine's own reader leaves 0 for a version that is missing.
    if (version < 0 || (!hasState() && !state.empty())) return detail::damagedIn("version");
    if (!detail::within(seconds, 0, detail::lastSecond)) return detail::badTime;
    return cues.size() > detail::maxCuesInAll ? detail::tooManyCues : nullptr;
}

inline std::string SavedClock::toJson() const {
    std::string json = "{\"version\":" + std::to_string(version) + ",\"seconds\":" + detail::numberInJson(seconds);
    json += ",\"worldSeed\":" + std::to_string(static_cast<std::uint32_t>(worldSeed));
    json += ",\"place\":" + detail::textInJson(place) + ",\"cues\":[";
    for (const Tuning::Cue& cue : cues) json += (&cue == cues.data() ? "" : ",") + detail::cueInJson(cue);
    return json + "],\"state\":" + detail::textInJson(state) + "}";
}

inline const char* SavedClock::readJson(std::string_view json) {
    return detail::readSavedJson(json, *this, detail::readSavedClock);
}

}  // namespace stormbook
