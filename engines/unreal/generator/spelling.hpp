// ---- Letters and numbers, in every way that a file may spell them ----
#pragma once

#include <cstdlib>
#include <cstring>
#include <optional>

#include "input.hpp"

namespace stormbook::detail {

inline bool isDigit(char32_t letter) { return letter >= '0' && letter <= '9'; }
inline bool isLatin(char32_t letter) { return (letter | 32) >= 'a' && (letter | 32) <= 'z'; }
inline bool isAmong(char32_t letter, std::u32string_view letters) { return letters.find(letter) != letters.npos; }
inline bool endsLine(char32_t letter) { return isAmong(letter, U"\n\r\u2028\u2029"); }
inline bool isSurrogate(char32_t letter) { return letter >= 0xD800 && letter <= 0xDFFF; }

inline bool isSpace(char32_t letter) {
    return isAmong(letter, U" \t\v\f\u00A0\u1680\u202F\u205F\u3000\uFEFF") || endsLine(letter) ||
           (letter >= 0x2000 && letter <= 0x200A);
}

inline std::u32string_view trimmed(std::u32string_view text) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

// The letter of two UTF-16 surrogates. If they are no pair, it is a surrogate itself.
inline char32_t paired(char32_t high, char32_t low) {
    return high >> 10 == 0x36 && low >> 10 == 0x37 ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : high;
}

inline void appendUtf8(std::string& text, char32_t letter) {
    const int more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
    text += static_cast<char>((more ? 0xFF80u >> more : 0) | letter >> 6 * more);
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (letter >> 6 * i & 0x3F));
}

inline std::optional<std::u32string> fromUtf8(std::string_view bytes) {
    std::u32string letters;
    std::string again;
    for (std::size_t at = 0; at < bytes.size();) {
        char32_t letter = static_cast<unsigned char>(bytes[at++]);
        int more = (letter >= 0xC0) + (letter >= 0xE0) + (letter >= 0xF0);
        if (more) letter &= 0x3Fu >> more;
        for (; more > 0 && at < bytes.size(); --more) letter = letter << 6 | static_cast<char32_t>(bytes[at++] & 0x3F);
        if (isSurrogate(letter) || letter > 0x10FFFF) return std::nullopt;
        letters += letter;
        appendUtf8(again, letter);
    }
    // Only well-formed bytes come back the same.
    if (again != bytes) return std::nullopt;
    return letters;
}

// The letters of a file in UTF-8, or in UTF-16 with a byte-order mark.
inline std::optional<std::u32string> decoded(std::string_view bytes) {
    const bool isBigEndian = bytes.substr(0, 2) == "\xFE\xFF";
    if (!isBigEndian && bytes.substr(0, 2) != "\xFF\xFE") return fromUtf8(bytes);
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0xD800;
        return static_cast<char32_t>((bytes[at + !isBigEndian] & 0xFF) << 8 | (bytes[at + isBigEndian] & 0xFF));
    };
    std::u32string letters;
    for (std::size_t at = 0; at < bytes.size(); at += letters.back() > 0xFFFF ? 4u : 2u) {
        letters += paired(unit(at), unit(at + 2));
        if (isSurrogate(letters.back())) return std::nullopt;
    }
    return letters;
}

// Fast-math builds assume NaN away, so this looks at the exponent itself.
inline bool isFinite(double value) {
    std::uint64_t bits;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits >> 52 & 0x7FF) != 0x7FF;
}

inline bool within(double value, double low, double high) { return isFinite(value) && value >= low && value <= high; }

inline bool isDigits(std::string_view text) { return text.find_first_not_of("0123456789") == text.npos; }
inline std::string_view withoutSign(std::string_view text) { return text.substr(text.find_first_of("+-") == 0); }

// A number such as -1.5e3. strtod is given it with no point, since the game's locale may want a comma there.
inline std::optional<double> decimal(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    const std::string exponent(mark == text.npos ? "0" : text.substr(mark + 1));
    std::string digits(text.substr(0, mark));
    const std::size_t point = std::min<std::size_t>(digits.find('.'), digits.size());
    digits.erase(point, 1);
    for (const std::string_view part : {withoutSign(digits), withoutSign(exponent)})
        if (part.empty() || !isDigits(part)) return std::nullopt;
    if (point == 0 && withoutSign(digits).size() != digits.size()) return std::nullopt;
    const long long power = std::clamp(std::strtoll(exponent.c_str(), nullptr, 10), -9999999LL, 9999999LL);
    digits += "e" + std::to_string(power - static_cast<long long>(digits.size() - point));
    return std::strtod(digits.c_str(), nullptr);
}

// The text without its separators, if they stand where those of thousands would, and else nothing.
inline std::string ungrouped(std::string text, char separator) {
    const std::string_view groups = withoutSign(text);
    const std::size_t head = std::min<std::size_t>(groups.find(separator), groups.size());
    if (head < 1 || head > 3 || groups[0] == '0' || (groups.size() - head) % 4 != 0) return "";
    for (std::size_t i = 0; i < groups.size(); ++i)
        if (i % 4 == head ? groups[i] != separator : !isDigits(groups.substr(i, 1))) return "";
    text.erase(std::remove(text.begin(), text.end(), separator), text.end());
    return text;
}

// A number in quotes, as typed in any locale: 0,25 or 1 000 or 1.234,5. With 1,000 it is in doubt if a thousand fits.
template <class Fits>
std::optional<double> quotedNumber(std::string_view quoted, Fits fits) {
    const std::u32string letters = fromUtf8(quoted).value_or(U"");
    std::string text;
    for (const char32_t letter : trimmed(letters)) {
        if (isAmong(letter, U"\u2212\u2013\u2010")) text += '-';
        else if (isAmong(letter, U"\u00A0\u202F\u2009'\u2019")) text += ' ';
        else appendUtf8(text, letter >= 0xFF01 && letter <= 0xFF5E ? letter - 0xFEE0 : letter);
    }
    const std::size_t first = text.find_first_of(",. "), last = text.find_last_of(",. ");
    if (first == text.npos || (first == last && text[last] == '.')) return decimal(text);
    if (first == last && text[last] == ',') {
        const std::optional<double> thousands = decimal(ungrouped(text, ','));
        return thousands && fits(*thousands) ? std::nullopt : decimal(text.replace(last, 1, "."));
    }
    if (text[first] == text[last]) return decimal(ungrouped(text, text[last]));
    const std::string whole = ungrouped(text.substr(0, last), text[first]);
    return text[last] == ' ' || whole.empty() ? std::nullopt : decimal(whole + "." + text.substr(last + 1));
}

}  // namespace stormbook::detail
