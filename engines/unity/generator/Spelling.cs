// ---- Letters and numbers, in every way that a file may spell them ----
namespace Stormbook.Detail
{
    using System;
    using System.Globalization;
    using System.Text;
    using System.Text.RegularExpressions;

    static class Spelling
    {
        /// <summary>The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Null if it is neither.</summary>
        public static string Decoded(byte[] bytes)
        {
            int mark = bytes.Length < 2 ? 0 : bytes[0] << 8 | bytes[1];
            Encoding encoding = new UTF8Encoding(false, true);
            if (mark == 0xFEFF || mark == 0xFFFE) encoding = new UnicodeEncoding(mark == 0xFEFF, false, true);
            try
            {
                return encoding.GetString(bytes);
            }
            catch (DecoderFallbackException)
            {
                return null;
            }
        }

        /// <summary>A number such as -1.5e3, or null.</summary>
        public static double? Decimal(string text)
        {
            if (!Regex.IsMatch(text, @"^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?\z")) return null;
            double number;
            bool fits = double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out number);
            return fits ? number : double.PositiveInfinity;
        }

        /// <summary>A number in quotes, as typed in any locale: 0,25 or 1 000 or 1.234,5.</summary>
        /// <remarks>With 1,000 it is in doubt, and so null, if a thousand fits.</remarks>
        public static double? QuotedNumber(string quoted, Predicate<double> fits)
        {
            string text = new string(Array.ConvertAll(quoted.Trim().ToCharArray(), Ascii));
            char[] separators = { ',', '.', ' ' };
            int first = text.IndexOfAny(separators), last = text.LastIndexOfAny(separators);
            if (first < 0 || (first == last && text[last] == '.')) return Decimal(text);
            if (first == last && text[last] == ',')
            {
                double? thousands = Decimal(Ungrouped(text, ','));
                return thousands != null && fits(thousands.Value) ? null : Decimal(text.Replace(',', '.'));
            }
            if (text[first] == text[last]) return Decimal(Ungrouped(text, text[last]));
            string whole = Ungrouped(text.Substring(0, last), text[first]);
            return text[last] == ' ' || whole == "" ? null : Decimal(whole + "." + text.Substring(last + 1));
        }

        static char Ascii(char letter)
        {
            if ("\u2212\u2013\u2010".IndexOf(letter) >= 0) return '-';
            if ("\u00A0\u202F\u2009'\u2019".IndexOf(letter) >= 0) return ' ';
            return letter >= 0xFF01 && letter <= 0xFF5E ? (char)(letter - 0xFEE0) : letter;
        }

        // The text without its separators, if they stand where those of thousands would, and else nothing.
        static string Ungrouped(string text, char separator)
        {
            bool isGrouped = Regex.IsMatch(text, "^[+-]?[1-9][0-9]{0,2}([" + separator + @"][0-9]{3})*\z");
            return isGrouped ? text.Replace(separator.ToString(), "") : "";
        }
    }
}
