// ---- A state's text: name=value words in a fixed order, each ended by a space, and then "end" ----
// A fraction is x and the sixteen hexadecimal digits of its bits, which every language reads back exactly.
#pragma once

#include <charconv>

#include "walk.hpp"

namespace stormbook::detail {

inline const char* cutShortBefore(const char* field) {
    return lasting(std::string("the saved weather is cut short: it ends before its ") + field);
}

inline const char* damagedIn(const char* field) {
    return lasting(std::string("the saved weather is damaged: its ") + field + " is missing or out of range");
}

class WordWriter {
public:
    void key(const char* name, std::string_view value) { text.append(name).append("=").append(value).append(" "); }

    template <class Whole>
    void whole(const char* name, Whole value) {
        key(name, std::to_string(value));
    }

    void number(const char* name, double value) {
        std::uint64_t bits;
        std::memcpy(&bits, &value, sizeof bits);
        char digits[17] = {'x'};
        for (int i = 16; i > 0; --i, bits >>= 4) digits[i] = "0123456789abcdef"[bits & 15];
        key(name, {digits, sizeof digits});
    }

    void luck(const char* name, const Luck& value) {
        for (const std::uint32_t word : value.s) whole(name, word);
    }

    std::string finish() const { return text + "end"; }

private:
    std::string text;
};

// It keeps the first problem, and from then on gives the least that each value may be.
class WordReader {
public:
    const char* problem = nullptr;

    explicit WordReader(std::string_view text) : rest(text) {}

    void demand(bool isTrue, const char* field) {
        if (!isTrue && !problem) problem = damagedIn(field);
    }

    // The next word's value.
    std::string_view word(const char* field) {
        const std::size_t end = rest.find(' '), length = std::strlen(field);
        if (end == rest.npos && !problem) problem = cutShortBefore(field);
        demand(end > length && rest.substr(0, length) == field && rest.substr(length, 1) == "=", field);
        if (problem) return {};
        const std::string_view value = rest.substr(length + 1, end - length - 1);
        rest.remove_prefix(end + 1);
        return value;
    }

    template <class Whole>
    Whole whole(const char* field, Whole least, Whole most) {
        Whole value = least;
        demand(parse(word(field), value, 10) && value >= least && value <= most, field);
        return problem ? least : value;
    }

    std::size_t count(const char* field, std::size_t most) { return whole<std::size_t>(field, 0, most); }

    double number(const char* field, double least, double most) {
        const std::string_view text = word(field);
        std::uint64_t bits = 0;
        demand(text.size() == 17 && text[0] == 'x' && parse(text.substr(1), bits, 16), field);
        double value;
        std::memcpy(&value, &bits, sizeof value);
        demand(within(value, least, most), field);
        return problem ? least : value;
    }

    std::string_view keyIfAny(const char* field) {
        const std::string_view text = word(field);
        const auto isInKeys = [](unsigned char letter) { return isLatin(letter) || isDigit(letter); };
        const bool isKey = text.size() <= 32 && std::all_of(text.begin(), text.end(), isInKeys);
        demand(text.empty() || (isKey && text[0] >= 'a'), field);
        return problem ? std::string_view() : text;
    }

    std::string_view key(const char* field) {
        const std::string_view text = keyIfAny(field);
        demand(!text.empty(), field);
        return text;
    }

    Luck luck(const char* field) {
        Luck read;
        for (std::uint32_t& each : read.s) each = whole<std::uint32_t>(field, 0, ~std::uint32_t{0});
        // A generator never comes to four zeros, and would never leave them.
        demand((read.s[0] | read.s[1] | read.s[2] | read.s[3]) != 0, field);
        return read;
    }

    void finish() {
        if (problem || rest == "end") return;
        problem = std::string_view("end").substr(0, rest.size()) == rest ? cutShortBefore("end") : damagedIn("end");
    }

private:
    template <class Whole>
    static bool parse(std::string_view digits, Whole& value, int base) {
        if (digits.empty()) return false;
        const std::from_chars_result result =
            std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
        return result.ec == std::errc() && result.ptr == digits.data() + digits.size();
    }

    std::string_view rest;
};

}  // namespace stormbook::detail
