// ---- JSON5: JSON with comments, trailing commas, single quotes and bare keys ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;
    using System.Text;
    using System.Text.RegularExpressions;

    /// <summary>A recursive descent parser.</summary>
    sealed class Json
    {
        const string LineEnds = "\n\r\u2028\u2029", HexDigits = "0123456789abcdef";

        static readonly char[] plainTextEnds = "\"'\\\n\r".ToCharArray();

        string text, subject;
        int at;

        /// <summary>The subject begins the message of a failure.</summary>
        public static object Parse(string text, int mostLevels, string subject = "The tuning")
        {
            // JSON that is pasted from a chat often still has its Markdown fence.
            Match fenced = Regex.Match(text, @"^[\s\uFEFF]*```(?>[a-zA-Z0-9]*)(.*)```\s*\z", RegexOptions.Singleline);
            var json = new Json { text = fenced.Success ? fenced.Groups[1].Value : text, subject = subject };
            object root = json.Value(mostLevels);
            json.SkipSpace();
            if (!json.IsAtEnd) throw json.Failure("there is more after its end");
            return root;
        }

        bool IsAtEnd => at == text.Length;
        char Next => IsAtEnd ? '\0' : text[at];
        bool IsNextAmong(string letters) => letters.IndexOf(Next) >= 0;
        bool IsNextDigit => Next >= '0' && Next <= '9';

        Exception Failure(string reason)
        {
            int line = text.Substring(0, at).Split('\n').Length;
            return new ArgumentException(subject + " can't be read as JSON: " + (IsAtEnd ? "it is cut short" : reason) +
                                         " at line " + line);
        }

        bool Eat(string expected)
        {
            if (string.CompareOrdinal(text, at, expected, 0, expected.Length) != 0) return false;
            at += expected.Length;
            return true;
        }

        void SkipSpace()
        {
            for (; ; )
            {
                if ((char.IsWhiteSpace(Next) && Next != '\u0085') || Next == '\uFEFF') at++;
                else if (Eat("//")) SkipLine();
                else if (Eat("/*")) SkipComment();
                else return;
            }
        }

        void SkipLine()
        {
            while (!IsAtEnd && !IsNextAmong(LineEnds)) at++;
        }

        void SkipComment()
        {
            for (; !Eat("*/"); at++)
                if (IsAtEnd) throw Failure("a comment has no end");
        }

        object Value(int levelsLeft)
        {
            SkipSpace();
            if (IsNextAmong("{[") && levelsLeft == 0) throw Failure("it nests too deeply");
            if (Eat("{")) return Group(levelsLeft - 1);
            if (Eat("[")) return Items(levelsLeft - 1);
            if (IsNextAmong("\"'")) return Quoted();
            string word = Bare("+-.");
            if (word == "null") return null;
            if (word == "true" || word == "false") return word == "true";
            double? number = Number(word);
            if (number == null) throw Failure("a value is expected");
            return number.Value;
        }

        List<object> Items(int levelsLeft)
        {
            var items = new List<object>();
            while (HasItem("]", items.Count)) items.Add(Value(levelsLeft));
            return items;
        }

        Entries Group(int levelsLeft)
        {
            var entries = new Entries();
            while (HasItem("}", entries.Count))
            {
                int start = at;
                string key = IsNextAmong("\"'") ? Quoted() : IsNextDigit ? "" : Bare("_$");
                if (at == start) throw Failure("a key is expected");
                if (entries.ContainsKey(key)) throw Failure("a key is given twice");
                SkipSpace();
                if (!Eat(":")) throw Failure("a colon is expected");
                entries[key] = Value(levelsLeft);
            }
            return entries;
        }

        // Passes the comma after an item, and the closing bracket if that is next.
        bool HasItem(string close, int count)
        {
            SkipSpace();
            if (count > 0 && !Eat(",") && !IsNextAmong(close)) throw Failure("a comma is expected");
            SkipSpace();
            return !Eat(close);
        }

        // A run of letters, digits and some marks.
        string Bare(string marks)
        {
            int start = at;
            while ((Next < 128 && char.IsLetterOrDigit(Next)) || IsNextAmong(marks)) at++;
            return text.Substring(start, at - start);
        }

        static double? Number(string word)
        {
            double sign = word.StartsWith("-", StringComparison.Ordinal) ? -1 : 1, whole = 0;
            string digits = sign < 0 || word.StartsWith("+", StringComparison.Ordinal) ? word.Substring(1) : word;
            if (digits == "Infinity" || digits == "NaN") return digits == "NaN" ? double.NaN : sign / 0;
            if (digits.Length > 1 && digits[0] == '0' && char.IsDigit(digits[1])) return null;
            if (!Regex.IsMatch(digits, "^0[xX][0-9a-fA-F]+$")) return Spelling.Decimal(word);
            foreach (char digit in digits.Substring(2).ToLowerInvariant())
                whole = whole * 16 + HexDigits.IndexOf(digit);
            return sign * whole;
        }

        string Quoted()
        {
            var letters = new StringBuilder();
            for (string quote = text.Substring(at++, 1); !Eat(quote);)
            {
                if (IsAtEnd || IsNextAmong("\n\r")) throw Failure("a line ends within quotes");
                if (Eat("\\")) letters.Append(Escaped());
                else letters.Append(PlainText());
            }
            return letters.ToString();
        }

        // One letter, and those after it that can't end a text or begin an escape.
        string PlainText()
        {
            int start = at, end = text.IndexOfAny(plainTextEnds, at + 1);
            at = end < 0 ? text.Length : end;
            return text.Substring(start, at - start);
        }

        string Escaped()
        {
            if (IsAtEnd || Eat("\r\n")) return "";
            char letter = text[at++];
            if (LineEnds.IndexOf(letter) >= 0) return "";
            if (letter >= '0' && letter <= '9' && (letter != '0' || IsNextDigit)) throw Failure("an escape is wrong");
            int control = "0btnvfr".IndexOf(letter);
            if (control >= 0) return "\0\b\t\n\v\f\r".Substring(control, 1);
            if (letter != 'x' && letter != 'u') return letter.ToString();
            char first = Hex(letter == 'x' ? 2 : 4);
            if (!char.IsSurrogate(first)) return first.ToString();
            char second = Eat("\\u") ? Hex(4) : first;
            if (!char.IsSurrogatePair(first, second)) throw Failure("an escape is wrong");
            return new string(new[] { first, second });
        }

        char Hex(int count)
        {
            int code = 0;
            for (; count > 0; count--, at++)
            {
                int digit = HexDigits.IndexOf(char.ToLowerInvariant(Next));
                if (digit < 0) throw Failure("an escape is wrong");
                code = code * 16 + digit;
            }
            return (char)code;
        }
    }
}
