// ---- What can be judged only once a whole tuning is read: the keys by which one part names another ----
#pragma once

#include <cstdio>

#include "declared.hpp"

namespace stormbook::detail {

inline std::string join(const std::string& path, const std::string& key) {
    return path.empty() ? key : path + "." + key;
}

// Up to and including its first dot, as in "peak." of "peak.snow". A text with no dot is given whole.
inline std::string_view prefixOf(std::string_view text) {
    const std::size_t dot = text.find('.');
    return dot == text.npos ? text : text.substr(0, dot + 1);
}

inline std::string plain(const Input& limit) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.12g", limit.number);
    return digits;
}

// A file that gives no version, which is 0, may have the additions of any.
inline bool isTooNew(const Input& since, double version) { return version > 0 && since.number > version; }
inline std::string needsVersion(const Input& since) { return "needs a formatVersion of " + plain(since); }

class References {
public:
    // Hears of a value that has been read: a text, or the key of an item.
    void note(const Input& rule, const std::string& text, const std::string& path) {
        if (rule["names"] || rule["prefixes"] || rule["isPath"] || rule["unless"] || rule["differsFrom"] ||
            rule["taken"])
            waiting.push_back({&rule, text, path});
    }

    // Hears that the tuning has something that came with some format.
    void noteAddition(const Input& since) { newest = std::max<double>(newest, since.number); }

    // Begins with the path of what is wrong, or is empty. Only a file is held to its version and its spelling.
    std::string problemIn(const Input& whole, double statedVersion, bool isOfFile) {
        tuning = &whole, version = statedVersion, isFile = isOfFile;
        for (const Waiting& each : waiting)
            if (const std::string reason = reasonToRefuse(each); !reason.empty()) return each.path + " " + reason;
        // Only now are all of its additions known.
        for (const Waiting& each : waiting) {
            const Input& taken = (*each.rule)["taken"];
            if (taken["among"].lists(each.text) && std::max<double>(version, newest) >= taken["since"].number)
                return each.path + " needs another key: in format " + plain(taken["since"]) + " that one is taken";
        }
        return "";
    }

private:
    struct Waiting {
        const Input* rule;
        std::string text, path;
    };

    std::string reasonToRefuse(const Waiting& given) {
        const Input& rule = *given.rule;
        if (rule["isPath"]) {
            noteAddition(declared()["rule"]["members"][given.text.substr(0, given.text.find('.'))]["since"]);
            return valueAt(given.text) ? "" : "is no path or section of the file";
        }
        if (const Input& rival = rule["unless"])
            return !isFile || (*tuning)[rival.text].items.empty() ? "" : "can't be given beside " + rival.text;
        if (itemOfKey(listAt(rule["differsFrom"]), given.text)) return "needs another key: an own channel has that one";
        if (rule["prefixes"]) return reasonToRefuseChoice(given);
        return rule["names"] ? reasonToRefuseName(given, rule["names"]) : "";
    }

    std::string reasonToRefuseChoice(const Waiting& given) {
        const std::string_view prefix = prefixOf(given.text);
        const Input &additions = (*given.rule)["additions"], &names = (*given.rule)["prefixes"][prefix];
        if (additions["among"].lists(prefix)) noteAddition(additions["since"]);
        return names ? reasonToRefuseName({given.rule, given.text.substr(prefix.size()), given.path}, names) : "";
    }

    std::string reasonToRefuseName(const Waiting& given, const Input& names) {
        const Input &rule = *given.rule, &others = rule["orNames"];
        const Input& list = listAt(names["list"]);
        if (names["among"].lists(given.text) || (list.items.empty() && names["otherwise"].lists(given.text))) return "";
        for (const Input& free : rule["free"].items)
            if (free.text == given.text) return "";
        const std::string namesNothing = "names no " + names["what"].text;
        if (const Input* item = itemOfKey(list, given.text)) {
            const bool isBarred = (*item)[names["unless"].text].number != 0 || isNamedTooSoon(given, list, item);
            return isBarred ? namesNothing : "";
        }
        if (!others["among"].lists(given.text) && !itemOfKey(listAt(others["list"]), given.text)) return namesNothing;
        if (const Input& rival = others["notWith"]) {
            const Input* beside = valueAt(given.path.substr(0, given.path.rfind('.') + 1) + rival.text);
            if (beside && beside->number != 0) return "names a driver, which has no " + rival.text;
        }
        noteAddition(others["since"]);
        return isFile && isTooNew(others["since"], version) ? needsVersion(others["since"]) : "";
    }

    // A text within an item can name only those before that item in its list.
    static bool isNamedTooSoon(const Waiting& given, const Input& list, const Input* named) {
        if ((*given.rule)["sort"].text == "group") return false;
        for (const Input* item = list.items.data(); item <= named; ++item)
            if (given.path.rfind(join(list.key, (*item)["key"].text) + ".", 0) == 0) return true;
        return false;
    }

    // The list at some steps into the tuning. With no steps it is missing, and so empty.
    const Input& listAt(const Input& steps) const {
        const Input* list = steps ? tuning : &steps;
        for (const Input& step : steps.items) list = &(*list)[step.text];
        return *list;
    }

    static const Input* itemOfKey(const Input& list, std::string_view key) {
        for (const Input& item : list.items)
            if (sameKey(item["key"].text, key)) return &item;
        return nullptr;
    }

    static const Input* itemAt(const Input& list, const Input& rule, std::string_view step) {
        if (rule["by"].text == "key") return itemOfKey(list, step);
        for (std::size_t i = 0; i < list.items.size(); ++i)
            if (sameKey(std::to_string(i), step)) return &list.items[i];
        return nullptr;
    }

    // The member, or the item with a path of its own, that a path names. It is nullptr if there is none.
    const Input* valueAt(std::string_view path) const {
        const Input *rule = &declared()["rule"], *value = tuning;
        bool canEnd = false;
        for (std::size_t at = 0, end = 0; at < path.size(); at = end + 1) {
            end = std::min<std::size_t>(path.find('.', at), path.size());
            const std::string_view step = path.substr(at, end - at);
            if (step.empty()) continue;
            const bool isList = (*rule)["sort"].text == "list";
            canEnd = (*rule)["by"].text != "whole";
            value = isList ? itemAt(*value, *rule, step) : &(*value)[step];
            rule = isList ? &(*rule)["item"] : &(*rule)["members"][step];
            const bool isReplaced = !(*tuning)[(*rule)["unless"].text].items.empty();
            if (!value || !*rule || (*rule)["isHeader"] || isReplaced) return nullptr;
        }
        return canEnd ? value : nullptr;
    }

    std::vector<Waiting> waiting;
    double newest = 0;
    const Input* tuning = nullptr;
    double version = 0;
    bool isFile = false;
};

}  // namespace stormbook::detail
