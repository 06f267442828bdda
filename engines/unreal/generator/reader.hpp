// ---- Reading a tuning by the table of its parameters ----
#pragma once

#include <cmath>
#include <cstdio>
#include <mutex>

#include "references.hpp"
#include "tuning.hpp"

namespace stormbook {
namespace detail {

// A copy that lasts as long as the program, as a literal would, or nullptr for no problem. Each is kept once.
inline const char* lasting(const std::string& problem) {
    if (problem.empty()) return nullptr;
    static std::set<std::string> problems;
    static std::mutex mutex;
    const std::lock_guard<std::mutex> lock(mutex);
    return problems.insert(problem).first->c_str();
}

// Merges what is given into the defaults, and stops at the first value that breaks its rule.
class Reader {
public:
    // Begins with the path of that value.
    std::string problem;
    // The formatVersion that was given, or 0.
    double version = 0;

    Input readFile(std::string_view bytes) {
        isFile = true;
        const std::optional<std::u32string> letters = decoded(bytes);
        if (!letters) return refuse("", "is not UTF-8 text"), Input();
        std::string text;
        for (const char32_t letter : *letters) appendUtf8(text, letter);
        if (static_cast<double>(text.size()) > declared()["mostBytes"].number)
            return refuse("", "is too large"), Input();
        Json json;
        const Input file = json.parse(*letters, static_cast<int>(declared()["mostLevels"].number));
        if (!json.problem.empty()) return refuse("", "can't be read as JSON: " + json.problem), Input();
        return readTuning(sameKey(file["format"].text, "stormbook-notebook") ? file["tuning"] : file);
    }

    Input readTuning(const Input& given) {
        Input tuning = declared()["defaults"];
        const Input& rule = declared()["rule"];
        // A newer file's keys would be unknown, which is not what is wrong with it.
        if (const Input& stated = given["formatVersion"]) {
            Input& checked = tuning.member("formatVersion");
            if (!merge(checked, rule["members"]["formatVersion"], stated, "formatVersion"))
                return problem += ". For a newer file, export the bundle again", tuning;
            version = checked.number;
        }
        if (merge(tuning, rule, given, "")) problem = references.problemIn(tuning, version, isFile);
        return tuning;
    }

    bool merge(Input& value, const Input& rule, const Input& given, const std::string& path) {
        const std::string& sort = rule["sort"].text;
        if (sort == "group") mergeGroup(value, rule, given, path);
        else if (sort == "list") mergeList(value, rule, given, path);
        else if (sort == "number") mergeNumber(value, rule, given, path);
        else if (sort == "switch") mergeSwitch(value, given, path);
        else if (sort != "any") mergeText(value, rule, given, path);
        references.note(rule, sort == "group" ? value["key"].text : value.text, path);
        return problem.empty();
    }

private:
    using Sort = Input::Sort;

    bool refuse(const std::string& path, const std::string& reason) {
        if (problem.empty()) problem = (path.empty() ? "The tuning" : path) + " " + reason;
        return false;
    }

    bool mergeNumber(Input& value, const Input& rule, const Input& given, const std::string& path) {
        const auto isInRange = [&](double number) { return within(number, rule["least"].number, rule["most"].number); };
        const bool isText = given.sort == Sort::Text;
        const bool isBlank =
            given.sort == Sort::Null || (isText && trimmed(fromUtf8(given.text).value_or(U"?")).empty());
        if (isBlank && rule["optional"]) return value.sort = Sort::Null, true;
        std::optional<double> number;
        if (isText) number = quotedNumber(given.text, isInRange);
        if (given.sort == Sort::Number) number = given.number;
        if (!number) return refuse(path, "must be a number");
        if (!isInRange(*number))
            return refuse(path, "must be from " + plain(rule["least"]) + " to " + plain(rule["most"]));
        if (rule["whole"] && *number != std::floor(*number)) return refuse(path, "must be a whole number");
        put(value, *number + 0.0);
        return true;
    }

    bool mergeSwitch(Input& value, const Input& given, const std::string& path) {
        const auto spells = [&](std::string_view word) {
            return given.text.size() == word.size() && sameKey(given.text, word);
        };
        if (given.sort != Sort::Switch && !spells("true") && !spells("false"))
            return refuse(path, "must be true or false");
        put(value, given.number != 0 || spells("true"));
        return true;
    }

    // A choice that is none of the options: a prefix and a key, as in peak.snow, or a prefix and a number, as in p95.
    static bool isOpenChoice(const Input& rule, std::string_view text) {
        const Input& numbered = rule["numbered"];
        if (!numbered) return static_cast<bool>(rule["prefixes"][prefixOf(text)]);
        const auto fits = [&](double each) { return within(each, numbered["least"].number, numbered["most"].number); };
        const std::size_t digits = text.find_first_not_of(" \t\n\r") + numbered["prefix"].text.size();
        if (!sameKey(text.substr(0, digits), numbered["prefix"].text)) return false;
        return fits(quotedNumber(text.substr(digits), fits).value_or(-1));
    }

    bool mergeText(Input& value, const Input& rule, const Input& given, const std::string& path) {
        if (given.sort != Sort::Text) return refuse(path, "must be text in quotes");
        if (const Input& options = rule["options"]) {
            std::string all;
            for (const Input& option : options.items) {
                if (sameKey(option.text, given.text)) return put(value, option.text), true;
                all += " " + option.text;
            }
            if (isOpenChoice(rule, given.text)) return put(value, given.text), true;
            return refuse(path, "must be one of:" + all);
        }
        const std::u32string letters = fromUtf8(given.text).value_or(U"?");
        if (static_cast<double>(letters.size()) > rule["longest"].number)
            return refuse(path, "may be at most " + plain(rule["longest"]) + " characters long");
        const auto isInKeys = [](char32_t letter) { return isLatin(letter) || isDigit(letter); };
        const bool isKey = letters[0] >= 'a' && std::all_of(letters.begin(), letters.end(), isInKeys);
        if (rule["sort"].text == "key" && !isKey)
            return refuse(path, "must be a lower-case letter and then letters and digits");
        put(value, given.text);
        return true;
    }

    bool mergeGroup(Input& group, const Input& rule, const Input& given, const std::string& path) {
        if (given.sort != Sort::Group) return refuse(path, "must be an object");
        for (const Input& entry : given.items) {
            const Input& member = rule["members"][entry.key];
            if (!member) return refuse(join(path, entry.key.substr(0, 60)), "is not a setting");
            Input& value = group.member(member.key);
            const Input& since = member["since"];
            const Input before = since ? value : Input();
            if (!merge(value, member, entry, join(path, member.key))) return false;
            if (!since || value == before) continue;
            references.noteAddition(since);
            if (isFile && isTooNew(since, version)) return refuse(join(path, member.key), needsVersion(since));
        }
        for (const Input& demand : rule["demands"].items)
            if (!meets(group, demand, path)) return false;
        return true;
    }

    // What a group asks of its members together.
    bool meets(const Input& group, const Input& demand, const std::string& path) {
        const std::string &sort = demand["sort"].text, &key = demand["key"].text, &otherKey = demand["other"].text;
        const Input &value = group[key], &other = group[otherKey];
        const bool areNumbers = value.sort == Sort::Number && other.sort == Sort::Number;
        if (sort == "atMost" && areNumbers && value.number > other.number)
            return refuse(join(path, key), "exceeds the maximum " + join(path, otherKey));
        if (sort == "under" && value.number >= other.number)
            return refuse(path, "needs a " + key + " that is under its " + otherKey);
        const auto holds = [&](const Input& test) { return passes(group, test); };
        if (sort == "never" && std::all_of(demand["all"].items.begin(), demand["all"].items.end(), holds))
            return refuse(path, demand["reason"].text);
        return true;
    }

    static bool passes(const Input& group, const Input& test) { return isSo(group, test) == !test["not"]; }

    static bool isSo(const Input& group, const Input& test) {
        const Input& value = group[test["key"].text];
        const auto itemPasses = [&](const Input& item) { return passes(item, test["test"]); };
        if (test["is"].text == "any") return std::any_of(value.items.begin(), value.items.end(), itemPasses);
        if (test["is"].text == "among") return test["among"].lists(prefixOf(value.text));
        if (test["is"].text == "over") return value.number > group[test["other"].text].number;
        if (test["is"].text == "zero") return value.number == 0;
        if (test["is"].text == "empty") return value.sort != Sort::Number && value.text.empty() && value.items.empty();
        return value.sort == Sort::Number && !within(value.number, 0, 1);
    }

    bool mergeList(Input& list, const Input& rule, const Input& given, const std::string& path) {
        if (given.sort == Sort::List) {
            list.items.clear();
            for (const Input& item : given.items)
                if (!addItem(list, rule, item, path)) return false;
        } else if (given.sort != Sort::Group) {
            return refuse(path, "must be a list");
        } else if (!(rule["by"].text == "key" ? addByKey(list, rule, given, path)
                                              : changeByPosition(list, rule, given, path))) {
            return false;
        }
        if (list.items.empty() && rule["mayBeEmpty"]) return true;
        if (static_cast<double>(list.items.size()) < rule["fewest"].number)
            return refuse(path, "needs at least " + plain(rule["fewest"]) + " points");
        for (std::size_t i = 1; rule["rise"] && i < list.items.size(); ++i)
            if (list.items[i]["x"].number - list.items[i - 1]["x"].number < rule["rise"].number - 1e-9)
                return refuse(path, "must have x rise by at least " + plain(rule["rise"]) + " from point to point");
        return true;
    }

    bool addItem(Input& list, const Input& rule, const Input& given, const std::string& path) {
        if (static_cast<double>(list.items.size()) == rule["most"].number)
            return refuse(path, "may hold at most " + plain(rule["most"]) + " items");
        std::string itemPath = join(path, std::to_string(list.items.size()));
        if (rule["by"].text == "key") {
            Input key;
            if (!given["key"]) return refuse(itemPath, "needs a value for key");
            if (!merge(key, rule["item"]["members"]["key"], given["key"], join(itemPath, "key"))) return false;
            itemPath = join(path, key.text);
            for (const Input& other : list.items)
                if (sameKey(other["key"].text, key.text)) return refuse(itemPath, "is in the list twice");
        }
        for (const Input& key : rule["required"].items)
            if (given.sort == Sort::Group && !given[key.text]) return refuse(itemPath, "needs a value for " + key.text);
        return merge(list.items.emplace_back(rule["blank"]), rule["item"], given, itemPath);
    }

    // A list as links spell it: {"#items": ["drizzle"], "drizzle": {"weight": 2}}.
    bool addByKey(Input& list, const Input& rule, const Input& given, const std::string& path) {
        const Input& listing = given["#items"];
        if (listing && listing.sort != Sort::List) return refuse(path, "must be a list");
        for (const Input& entry : given.items)
            if (&entry != &listing && !listing.lists(entry.key))
                return refuse(join(path, entry.key.substr(0, 60)), "is not in the list");
        for (const Input& key : listing.items) {
            Input item = given[key.text];
            if (!item) item.sort = Sort::Group;
            if (item.sort == Sort::Group && !item["key"]) put(item.member("key"), key.text);
            if (!addItem(list, rule, item, path)) return false;
        }
        return true;
    }

    // Single items by their positions: {"1": {"y": 2}}.
    bool changeByPosition(Input& list, const Input& rule, const Input& given, const std::string& path) {
        const bool mayGrow = rule["by"].text == "position";
        std::size_t unread = given.items.size() - (mayGrow && given["#items"]);
        for (std::size_t i = 0; i < list.items.size() + mayGrow; ++i) {
            const Input& entry = given[std::to_string(i)];
            if (!entry) continue;
            --unread;
            if (i == list.items.size()) addItem(list, rule, entry, path);
            else merge(list.items[i], rule["item"], entry, join(path, entry.key));
            if (!problem.empty()) return false;
        }
        return unread == 0 || refuse(path, "has no item at one of those positions");
    }

    // A tuning in memory has no spelling, so it may hold more than its version's keys, and members that are unused.
    bool isFile = false;
    References references;
};

}  // namespace detail

inline const char* Tuning::readJson(std::string_view file) {
    detail::Reader reader;
    const detail::Input values = reader.readFile(file);
    if (!reader.problem.empty()) return detail::lasting(reader.problem);
    take(values, *this);
    formatVersion = static_cast<std::int32_t>(reader.version);
    return nullptr;
}

inline const char* Tuning::problem() const {
    detail::Input values = detail::inputOf(*this);
    if (formatVersion != 0) put(values.member("formatVersion"), formatVersion);
    for (std::size_t i = 0; i < schedule.cues.size(); ++i) {
        detail::Input& cue = values.member("schedule").member("cues").items[i];
        if (schedule.cues[i].intensity != 0) put(cue.member("intensity"), schedule.cues[i].intensity);
        if (schedule.cues[i].blendSeconds != 0) put(cue.member("blendSeconds"), schedule.cues[i].blendSeconds);
    }
    detail::Reader reader;
    reader.readTuning(values);
    return detail::lasting(reader.problem);
}

}  // namespace stormbook
