// ---- The saved form of every place and a player, whose JSON is the same in every engine ----
#pragma once

#include "player.hpp"

namespace stormbook {

struct SavedPlaces {
    // Its cues are for every place.
    SavedClock shown;
    // Each lists only its cues from before the time of the one shown. One with no state is at time 0.
    std::vector<SavedClock> elsewhere;
    // Whether a place that is left out was never disturbed. A plain clock's save says nothing of other places.
    bool isWhole = false;
    Clock::Player player{};

    std::string toJson() const;
    // Returns nullptr, or says why not and changes nothing. A plain clock's save will do.
    [[nodiscard]] const char* readJson(std::string_view json);
};

namespace detail {

// Calls visit(key, member) for each of a player's members, in the order in which a list has them.
template <class Player, class Visit>
void visitPlayer(Player& player, Visit visit) {
    visit("seconds", player.seconds);
    visit("comfort", player.comfort);
    visit("health", player.health);
    visit("sheltered", player.sheltered);
    visit("sinceSeconds", player.sinceSeconds);
    visit("sinceComfort", player.sinceComfort);
    visit("sinceHealth", player.sinceHealth);
}

// Unreal's struct has the player as a list of numbers, which is empty if there is none.
inline const char* readPlayerList(const std::vector<double>& numbers, Clock::Player& player) {
    if (numbers.empty()) return nullptr;
    if (numbers.size() != 7) return damagedIn("player");
    auto next = numbers.begin();
    visitPlayer(player,
                [&](const char*, auto& member) { member = static_cast<std::decay_t<decltype(member)>>(*next++); });
    return nullptr;
}

inline const char* readPlayer(const Input& given, Clock::Player& player) {
    if (given.sort == Input::Sort::Group) {
        const char* found = nullptr;
        visitPlayer(player,
                    [&](const char* key, auto& member) { SavedMembers{given, found, false}.read(key, member); });
        return found;
    }
    if (given && given.sort != Input::Sort::List) return damagedIn("player");
    std::vector<double> numbers;
    for (const Input& item : given.items) {
        if (item.sort != Input::Sort::Number) return damagedIn("player");
        numbers.push_back(item.number);
    }
    return readPlayerList(numbers, player);
}

inline const char* readSavedPlaces(const Input& root, SavedPlaces& saved) {
    if (const char* found = readSavedClock(root, saved.shown)) return found;
    const Input& elsewhere = root["elsewhere"];
    saved.isWhole = elsewhere.sort == Input::Sort::List;
    if (elsewhere && !saved.isWhole) return damagedIn("elsewhere");
    for (const Input& place : elsewhere.items)
        if (const char* found = readSavedClock(place, saved.elsewhere.emplace_back())) return found;
    return readPlayer(root["player"], saved.player);
}

inline std::string memberInJson(double number) { return numberInJson(number); }
inline std::string memberInJson(bool isOn) { return isOn ? "true" : "false"; }

}  // namespace detail

inline std::string SavedPlaces::toJson() const {
    std::string members, places;
    detail::visitPlayer(player, [&](const char* key, auto member) {
        members += (members.empty() ? "" : ",") + detail::textInJson(key) + ":" + detail::memberInJson(member);
    });
    for (const SavedClock& place : elsewhere) places += (places.empty() ? "" : ",") + place.toJson();
    std::string json = shown.toJson();
    json.pop_back();
    return json + ",\"player\":{" + members + "}" + (isWhole ? ",\"elsewhere\":[" + places + "]}" : "}");
}

inline const char* SavedPlaces::readJson(std::string_view json) {
    return detail::readSavedJson(json, *this, detail::readSavedPlaces);
}

}  // namespace stormbook
