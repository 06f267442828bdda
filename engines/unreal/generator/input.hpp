// SPDX-License-Identifier: MIT
// Stormbook's weather in C++17: single storms and the running clock. It needs only the standard
// library, and neither exceptions nor RTTI. This file is the same for every tuning.

// ---- Values as they arrive, before anything is known to be right about them ----
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stormbook::detail {

// Whether two keys are the same, as tickSeconds, TickSeconds and tick_seconds are.
inline bool sameKey(std::string_view one, std::string_view other) {
    const auto takeLetter = [](std::string_view& key) {
        while (!key.empty()) {
            const int letter = key.front();
            key.remove_prefix(1);
            if (letter >= 'A' && letter <= 'Z') return letter + ('a' - 'A');
            if (letter != '_' && letter != '-' && letter != ' ') return letter;
        }
        return 256;
    };
    for (;;) {
        const int letter = takeLetter(one);
        if (letter != takeLetter(other)) return false;
        if (letter == 256) return true;
    }
}

// An untyped tree, as JSON is.
struct Input {
    enum class Sort { Missing, Null, Switch, Number, Text, List, Group };

    Sort sort = Sort::Missing;
    double number = 0;  // 1 for a switch that is on
    std::string text;
    std::vector<Input> items;  // of a list or a group
    std::string key;           // in its group

    explicit operator bool() const { return sort != Sort::Missing; }

    const Input& operator[](std::string_view wanted) const {
        static const Input missing;
        for (const Input& item : items)
            if (sameKey(item.key, wanted)) return item;
        return missing;
    }

    // A member of a group, which is added if it is missing.
    Input& member(std::string_view wanted) {
        for (Input& item : items)
            if (sameKey(item.key, wanted)) return item;
        items.emplace_back().key = wanted;
        return items.back();
    }

    // Whether it is a list with a text that is the same key.
    bool lists(std::string_view wanted) const {
        return std::any_of(items.begin(), items.end(), [&](const Input& item) { return sameKey(item.text, wanted); });
    }

    bool operator==(const Input& other) const {
        return sort == other.sort && number == other.number && sameKey(text, other.text) && items == other.items;
    }
};

// put and take carry a typed value to an Input and back. A struct names its members to them through members().

inline void put(Input& into, double value) { into.sort = Input::Sort::Number, into.number = value; }
inline void put(Input& into, std::int32_t value) { put(into, static_cast<double>(value)); }
inline void put(Input& into, bool value) { into.sort = Input::Sort::Switch, into.number = value; }
inline void put(Input& into, const std::string& value) { into.sort = Input::Sort::Text, into.text = value; }

template <class Item>
void put(Input& into, const std::vector<Item>& list) {
    into.sort = Input::Sort::List;
    for (const Item& item : list) put(into.items.emplace_back(), item);
}

template <class Group>
void put(Input& into, const Group& group) {
    into.sort = Input::Sort::Group;
    Group::members(group, [&](const char* key, const auto& value) { put(into.member(key), value); });
}

inline void take(const Input& from, double& value) { value = from.number; }
inline void take(const Input& from, std::int32_t& value) { value = static_cast<std::int32_t>(from.number); }
inline void take(const Input& from, bool& value) { value = from.number != 0; }
inline void take(const Input& from, std::string& value) { value = from.text; }

template <class Item>
void take(const Input& from, std::vector<Item>& list) {
    list.clear();
    for (const Input& item : from.items) take(item, list.emplace_back());
}

template <class Group>
void take(const Input& from, Group& group) {
    Group::members(group, [&](const char* key, auto& value) {
        if (const Input& given = from[key]) take(given, value);
    });
}

template <class Value>
Input inputOf(const Value& value) {
    Input input;
    put(input, value);
    return input;
}

// One struct as another, with the members that have the same keys in both.
template <class To, class From>
To converted(const From& from) {
    To to;
    take(inputOf(from), to);
    return to;
}

}  // namespace stormbook::detail
