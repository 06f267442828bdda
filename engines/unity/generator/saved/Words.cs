// ---- A state's text: name=value words in a fixed order, each ended by a space, and then "end" ----
// A fraction is x and the sixteen hexadecimal digits of its bits, which every language reads back exactly.
namespace Stormbook.Detail
{
    using System;
    using System.Globalization;
    using System.Text;

    sealed class WordWriter
    {
        readonly StringBuilder text = new StringBuilder(2048);

        public void Key(string name, string key) => text.Append(name).Append('=').Append(key).Append(' ');

        public void Whole(string name, long value) => Key(name, value.ToString(CultureInfo.InvariantCulture));

        public void Number(string name, double value) =>
            Key(name, "x" + BitConverter.DoubleToInt64Bits(value).ToString("x16", CultureInfo.InvariantCulture));

        public void Luck(string name, Luck luck)
        {
            foreach (uint word in luck.State) Whole(name, word);
        }

        public string Finish() => text.Append(WordReader.End).ToString();
    }

    /// <summary>Each call reads the next word, and throws if that has another name or is out of range.</summary>
    sealed class WordReader
    {
        public const string End = "end";
        const int LongestKey = 32;

        readonly string text;
        int at;

        public WordReader(string text)
        {
            this.text = text ?? "";
        }

        public static void Require(bool isTrue, string field)
        {
            if (!isTrue) throw Sentences.Damaged(field);
        }

        public int Whole(string field, int least, int most)
        {
            uint value = Unsigned(field);
            Require(value >= least && value <= most, field);
            return (int)value;
        }

        public double Number(string field, double least, double most)
        {
            string word = Word(field);
            long bits = 0;
            Require(word.Length == 17 && word[0] == 'x' &&
                    long.TryParse(word.Substring(1), NumberStyles.AllowHexSpecifier, null, out bits), field);
            double value = BitConverter.Int64BitsToDouble(bits);
            Require(value >= least && value <= most, field);
            return value;
        }

        public string Key(string field)
        {
            string key = KeyIfAny(field);
            Require(key != null, field);
            return key;
        }

        /// <summary>Null if the word is empty.</summary>
        public string KeyIfAny(string field)
        {
            string key = Word(field);
            if (key == "") return null;
            Require(key.Length <= LongestKey && char.IsLower(key[0]), field);
            foreach (char letter in key) Require(letter < 128 && char.IsLetterOrDigit(letter), field);
            return key;
        }

        public Luck Luck(string field)
        {
            uint[] state = { Unsigned(field), Unsigned(field), Unsigned(field), Unsigned(field) };
            // A generator never comes to four zeros, and would never leave them.
            Require(Array.Exists(state, word => word != 0), field);
            return Detail.Luck.FromState(state);
        }

        public void Finish()
        {
            string rest = text.Substring(at);
            if (rest == End) return;
            throw End.StartsWith(rest, StringComparison.Ordinal) ? Sentences.CutShort(End) : Sentences.Damaged(End);
        }

        uint Unsigned(string field)
        {
            uint value;
            Require(uint.TryParse(Word(field), NumberStyles.None, CultureInfo.InvariantCulture, out value), field);
            return value;
        }

        string Word(string field)
        {
            int start = at + field.Length + 1, end = text.IndexOf(' ', at);
            if (end < 0) throw Sentences.CutShort(field);
            Require(start <= end && text[start - 1] == '=', field);
            Require(string.CompareOrdinal(text, at, field, 0, field.Length) == 0, field);
            at = end + 1;
            return text.Substring(start, end - start);
        }
    }
}
