// ---- JSON5: JSON with comments, trailing commas, single quotes and bare keys ----
#pragma once

#include <set>

#include "spelling.hpp"

namespace stormbook::detail {

// A recursive descent parser.
class Json {
public:
    // Why the text is no JSON, or empty.
    std::string problem;

    Input parse(std::u32string_view letters, int mostLevels) {
        text = letters, at = 0;
        skipFence();
        Input root;
        if (value(root, mostLevels) && skipSpace() && at < text.size()) fail("there is more after its end");
        return root;
    }

private:
    struct KeyOrder {
        static std::string folded(const std::string& key) {
            std::string letters;
            for (const char letter : key)
                if (letter != '_' && letter != '-' && letter != ' ')
                    letters += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 32) : letter;
            return letters;
        }
        bool operator()(const std::string& one, const std::string& other) const { return folded(one) < folded(other); }
    };

    bool fail(const std::string& reason) {
        const std::u32string_view passed = text.substr(0, at);
        const std::string line = std::to_string(1 + std::count(passed.begin(), passed.end(), U'\n'));
        if (problem.empty()) problem = (at < text.size() ? reason : "it is cut short") + " at line " + line;
        return false;
    }

    char32_t peek() const { return at < text.size() ? text[at] : 0; }

    bool eat(std::u32string_view expected) {
        if (text.substr(at, expected.size()) != expected) return false;
        at += expected.size();
        return true;
    }

    // JSON that is pasted from a chat often still has its Markdown fence.
    void skipFence() {
        const std::u32string_view inner = trimmed(text);
        if (inner.size() < 6 || inner.substr(0, 3) != U"```" || inner.substr(inner.size() - 3) != U"```") return;
        text = inner.substr(3, inner.size() - 6);
        while (isLatin(peek()) || isDigit(peek())) ++at;
    }

    bool skipSpace() {
        for (;;) {
            if (isSpace(peek())) {
                ++at;
            } else if (eat(U"//")) {
                while (at < text.size() && !endsLine(peek())) ++at;
            } else if (eat(U"/*")) {
                at = std::min<std::size_t>(text.find(U"*/", at), text.size());
                if (!eat(U"*/")) return fail("a comment has no end");
            } else {
                return true;
            }
        }
    }

    bool value(Input& into, int levelsLeft) {
        if (!skipSpace()) return false;
        if (eat(U"{")) return into.sort = Input::Sort::Group, items(into, U"}", levelsLeft);
        if (eat(U"[")) return into.sort = Input::Sort::List, items(into, U"]", levelsLeft);
        if (isAmong(peek(), U"\"'")) return into.sort = Input::Sort::Text, quoted(into.text);
        const std::string word = bare(U"+-.");
        if (word == "null") into.sort = Input::Sort::Null;
        else if (word == "true" || word == "false") put(into, word == "true");
        else if (const std::optional<double> found = number(word)) put(into, *found);
        return into || fail("a value is expected");
    }

    bool items(Input& into, std::u32string_view close, int levelsLeft) {
        if (levelsLeft == 0) return fail("it nests too deeply");
        std::set<std::string, KeyOrder> keys;
        while (skipSpace() && !eat(close)) {
            Input& item = into.items.emplace_back();
            if (into.sort == Input::Sort::Group) {
                if (!key(item.key)) return false;
                if (!keys.insert(item.key).second) return fail("a key is given twice");
            }
            if (!value(item, levelsLeft - 1) || !skipSpace()) return false;
            if (!eat(U",") && peek() != close[0]) return fail("a comma is expected");
        }
        return problem.empty();
    }

    bool key(std::string& into) {
        if (isAmong(peek(), U"\"'")) quoted(into);
        else if (isDigit(peek()) || (into = bare(U"_$")).empty()) fail("a key is expected");
        return problem.empty() && skipSpace() && (eat(U":") || fail("a colon is expected"));
    }

    // A run of letters, digits and some marks.
    std::string bare(std::u32string_view marks) {
        std::string word;
        while (isLatin(peek()) || isDigit(peek()) || isAmong(peek(), marks)) appendUtf8(word, text[at++]);
        return word;
    }

    static std::optional<double> number(const std::string& word) {
        const std::string_view digits = withoutSign(word);
        const bool isHex = digits.size() > 2 && sameKey(digits.substr(0, 2), "0x") &&
                           digits.find_first_not_of("0123456789abcdefABCDEF", 2) == digits.npos;
        if (isHex || digits == "Infinity" || digits == "NaN") return std::strtod(word.c_str(), nullptr);
        if (digits.size() > 1 && digits[0] == '0' && isDigits(digits.substr(1, 1))) return std::nullopt;
        return decimal(word);
    }

    bool quoted(std::string& into) {
        const std::u32string_view quote = text.substr(at++, 1);
        while (!eat(quote)) {
            if (at == text.size() || isAmong(peek(), U"\n\r")) return fail("a line ends within quotes");
            if (!eat(U"\\")) appendUtf8(into, text[at++]);
            else if (!escape(into)) return fail("an escape is wrong");
        }
        return true;
    }

    bool escape(std::string& into) {
        if (at == text.size()) return false;
        if (eat(U"\r\n")) return true;
        char32_t letter = text[at++];
        if (endsLine(letter)) return true;
        if (isDigit(letter) && (letter != '0' || isDigit(peek()))) return false;
        const std::size_t control = std::u32string_view(U"btnvfr").find(letter);
        if (control != text.npos) letter = static_cast<char32_t>('\b' + control);
        else if (letter == '0') letter = 0;
        else if (letter == 'x' || letter == 'u') letter = hex(letter == 'x' ? 2 : 4);
        if (isSurrogate(letter) && eat(U"\\u")) letter = paired(letter, hex(4));
        appendUtf8(into, letter);
        return !isSurrogate(letter) && problem.empty();
    }

    char32_t hex(int count) {
        char32_t code = 0;
        for (; count > 0 && isAmong(peek(), U"0123456789abcdefABCDEF"); --count, ++at)
            code = code << 4 | (isDigit(peek()) ? peek() - '0' : (peek() | 32) - 'a' + 10);
        if (count > 0) fail("an escape is wrong");
        return code;
    }

    std::u32string_view text;
    std::size_t at = 0;
};

}  // namespace stormbook::detail
