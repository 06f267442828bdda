// ---- Reading a tuning by the table of its parameters ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.Text;
    using System.Text.RegularExpressions;

    /// <summary>Merges what is given into the defaults, and throws at the first value that breaks its rule.</summary>
    sealed partial class Reader
    {
        readonly List<Waiting> waiting = new List<Waiting>();
        // A tuning in memory has no spelling, so it may hold more than its version's keys, and members that are unused.
        bool isFile;
        double version; // 0 if the file gives none
        // The latest format that it has an addition of.
        double neededVersion = 1;

        public static Tuning ReadFile(string text)
        {
            if (text == null) throw Refusal("", "is not UTF-8 text");
            if (Encoding.UTF8.GetByteCount(text) > Declared.Table.Number("mostBytes"))
                throw Refusal("", "is too large");
            object file = Json.Parse(text, (int)Declared.Table.Number("mostLevels"));
            if (Keys.Same((file as Entries)?.Text("format"), "stormbook-notebook")) file = ((Entries)file).At("tuning");
            return new Reader { isFile = true }.ReadTuning(file);
        }

        /// <summary>A copy that is safe to play, with the default for whatever is null.</summary>
        public static Tuning Checked(Tuning tuning)
        {
            Entries given = Binder.EntriesOf(tuning);
            // JsonUtility reads any JSON at all without a word.
            if (given == null || (tuning.formatVersion == 0 && Entries.Same(given, Binder.EntriesOf(new Tuning()))))
                throw Refusal("", "has nothing filled in");
            if (tuning.formatVersion != 0) given["formatVersion"] = (double)tuning.formatVersion;
            return new Reader().ReadTuning(given);
        }

        static Exception Refusal(string path, string reason) =>
            new ArgumentException((path == "" ? "The tuning" : path) + " " + reason);

        static string Join(string path, object key) => path == "" ? key.ToString() : path + "." + key;
        static string Shortened(string key) => key.Substring(0, Math.Min(key.Length, 60));
        // Up to and including its first dot, as in "peak." of "peak.snow". A text with no dot is given whole.
        static string PrefixOf(string text) => text.IndexOf('.') < 0 ? text : text.Substring(0, text.IndexOf('.') + 1);
        static string Plain(Entries rule, string limit) => rule.Number(limit).ToString(CultureInfo.InvariantCulture);

        Tuning ReadTuning(object given)
        {
            Entries rule = Declared.Table.Group("rule");
            // A newer file's keys would be unknown, which is not what is wrong with it.
            if ((given as Entries)?.At("formatVersion") != null) ReadVersion(rule, ((Entries)given)["formatVersion"]);
            var values = (Entries)Merge(Entries.Copy(Declared.Table["defaults"]), rule, given, "");
            foreach (Waiting each in waiting) Resolve(each, values);
            foreach (Waiting each in waiting) RequireFreeKey(each, values);
            var tuning = Binder.Filled<Tuning>(values);
            tuning.formatVersion = (int)(version > 0 ? version : neededVersion);
            return tuning;
        }

        void ReadVersion(Entries rule, object stated)
        {
            try
            {
                version = (double)Merge(null, rule.Group("members").Group("formatVersion"), stated, "formatVersion");
            }
            catch (ArgumentException refusal)
            {
                throw new ArgumentException(refusal.Message + ". For a newer file, export the bundle again");
            }
        }

        object Merge(object value, Entries rule, object given, string path, Entries group = null)
        {
            string sort = rule.Text("sort");
            if (sort == "group") MergeGroup((Entries)value, rule, given as Entries, path);
            else if (sort == "list") MergeList((List<object>)value, rule, given, path);
            else if (sort == "number") value = Number(rule, given, path);
            else if (sort == "switch") value = Switch(given, path);
            else if (sort != "any") value = Text(rule, given as string, path);
            if (Array.Exists(relations, rule.ContainsKey) || (isFile && rule.ContainsKey("unless")))
                waiting.Add(new Waiting
                {
                    Rule = rule,
                    Text = (value as Entries)?.Text("key") ?? value as string,
                    Path = path,
                    Group = group
                });
            return value;
        }

        static double? Number(Entries rule, object given, string path)
        {
            Predicate<double> isInRange = each => each >= rule.Number("least") && each <= rule.Number("most");
            if (rule.ContainsKey("optional") && (given == null || (given as string)?.Trim() == "")) return null;
            double? number = given is string ? Spelling.QuotedNumber((string)given, isInRange) : given as double?;
            if (number == null) throw Refusal(path, "must be a number");
            if (!isInRange(number.Value))
                throw Refusal(path, "must be from " + Plain(rule, "least") + " to " + Plain(rule, "most"));
            if (rule.ContainsKey("whole") && number != Math.Floor(number.Value))
                throw Refusal(path, "must be a whole number");
            return number == 0 ? 0 : number;
        }

        static bool Switch(object given, string path)
        {
            string word = (given as string)?.ToLowerInvariant();
            if (!(given is bool) && word != "true" && word != "false") throw Refusal(path, "must be true or false");
            return given as bool? ?? word == "true";
        }

        static object Text(Entries rule, string given, string path)
        {
            if (given == null) throw Refusal(path, "must be text in quotes");
            if (rule.ContainsKey("options"))
            {
                object option = rule.Items("options").Find(each => Keys.Same((string)each, given));
                if (option == null && IsOpenChoice(rule, given)) return given;
                if (option == null) throw Refusal(path, "must be one of: " + string.Join(" ", rule.Items("options")));
                return option;
            }
            if (Encoding.UTF32.GetByteCount(given) / 4 > rule.Number("longest"))
                throw Refusal(path, "may be at most " + Plain(rule, "longest") + " characters long");
            if (rule.Text("sort") == "key" && !Regex.IsMatch(given, @"^[a-z][a-zA-Z0-9]*\z"))
                throw Refusal(path, "must be a lower-case letter and then letters and digits");
            return given;
        }

        // A choice that is none of the options: a prefix and a key, as in peak.snow, or one and a number, as in p95.
        static bool IsOpenChoice(Entries rule, string given)
        {
            Entries numbered = rule.Group("numbered");
            if (numbered == null) return rule.Group("prefixes")?.Group(PrefixOf(given)) != null;
            Predicate<double> fits = each => each >= numbered.Number("least") && each <= numbered.Number("most");
            string text = given.Trim(), prefix = numbered.Text("prefix");
            if (!text.StartsWith(prefix, StringComparison.OrdinalIgnoreCase)) return false;
            return fits(Spelling.QuotedNumber(text.Substring(prefix.Length), fits) ?? double.NaN);
        }

        void MergeGroup(Entries group, Entries rule, Entries given, string path)
        {
            if (given == null) throw Refusal(path, "must be an object");
            Entries members = rule.Group("members");
            foreach (var entry in given)
            {
                Entries member = members.Group(entry.Key);
                if (member == null) throw Refusal(Join(path, Shortened(entry.Key)), "is not a setting");
                string key = new List<string>(members.Keys).Find(each => Keys.Same(each, entry.Key));
                bool isNewer = member.Number("since") > neededVersion;
                object before = isNewer ? Entries.Copy(group.At(key)) : null;
                group[key] = Merge(group.At(key), member, entry.Value, Join(path, key), group);
                if (isNewer && !Entries.Same(group[key], before)) NoteAddition(member, Join(path, key));
            }
            foreach (Entries demand in rule.Items("demands")) Meet(group, demand, path);
        }

        // Hears that the tuning uses something which came with the format that a rule has it since.
        void NoteAddition(Entries rule, string path)
        {
            if (isFile && version > 0 && rule.Number("since") > version)
                throw Refusal(path, "needs a formatVersion of " + Plain(rule, "since"));
            NeedVersionOf(rule);
        }

        void NeedVersionOf(Entries rule) => neededVersion = Math.Max(neededVersion, rule?.Number("since") ?? 0);

        // What a group asks of its members together.
        static void Meet(Entries group, Entries demand, string path)
        {
            string sort = demand.Text("sort"), key = demand.Text("key"), other = demand.Text("other");
            if (sort == "atMost" && (group.At(key) as double?) > (group.At(other) as double?))
                throw Refusal(Join(path, key), "exceeds the maximum " + Join(path, other));
            if (sort == "under" && group.Number(key) >= group.Number(other))
                throw Refusal(path, "needs a " + key + " that is under its " + other);
            Predicate<object> passes = test => Passes(group, (Entries)test);
            if (sort == "never" && demand.Items("all").TrueForAll(passes)) throw Refusal(path, demand.Text("reason"));
        }

        static bool Passes(Entries group, Entries test) => IsSo(group, test) != test.ContainsKey("not");

        static bool IsSo(Entries group, Entries test)
        {
            string key = test.Text("key"), sort = test.Text("is");
            if (sort == "among") return test.Lists("among", PrefixOf(group.Text(key)));
            if (sort == "zero") return !group.IsOn(key) && group.Number(key) == 0;
            if (sort == "over") return group.Number(key) > group.Number(test.Text("other"));
            if (sort == "any") return group.Items(key).Exists(item => Passes((Entries)item, test.Group("test")));
            if (sort != "empty") return group.Number(key) < 0 || group.Number(key) > 1;
            return !(group.At(key) is double) && group.Text(key) == "" && group.Items(key).Count == 0;
        }

        void MergeList(List<object> list, Entries rule, object given, string path)
        {
            if (given is List<object>)
            {
                list.Clear();
                foreach (object item in (List<object>)given) AddItem(list, rule, item, path);
            }
            else if (!(given is Entries)) throw Refusal(path, "must be a list");
            else if (rule.Text("by") == "key") AddByKey(list, rule, (Entries)given, path);
            else ChangeByPosition(list, rule, (Entries)given, path);
            if (list.Count < rule.Number("fewest") && !(list.Count == 0 && rule.IsOn("mayBeEmpty")))
                throw Refusal(path, "needs at least " + Plain(rule, "fewest") + " points");
            for (int i = 1; rule.ContainsKey("rise") && i < list.Count; i++)
                if (((Entries)list[i]).Number("x") - ((Entries)list[i - 1]).Number("x") < rule.Number("rise") - 1e-9)
                    throw Refusal(path, "must have x rise by at least " + Plain(rule, "rise") + " from point to point");
        }

        void AddItem(List<object> list, Entries rule, object given, string path)
        {
            if (list.Count == rule.Number("most"))
                throw Refusal(path, "may hold at most " + Plain(rule, "most") + " items");
            string itemPath = Join(path, list.Count);
            if (rule.Text("by") == "key")
            {
                if ((given as Entries)?.ContainsKey("key") != true) throw Refusal(itemPath, "needs a value for key");
                Entries keyRule = rule.Group("item").Group("members").Group("key");
                string key = (string)Merge(null, keyRule, ((Entries)given)["key"], Join(itemPath, "key"));
                itemPath = Join(path, key);
                if (list.Exists(other => Keys.Same(((Entries)other).Text("key"), key)))
                    throw Refusal(itemPath, "is in the list twice");
            }
            list.Add(NewItem(rule, given, itemPath));
        }

        object NewItem(Entries listRule, object given, string path)
        {
            foreach (string key in listRule.Items("required"))
                if ((given as Entries)?.ContainsKey(key) == false) throw Refusal(path, "needs a value for " + key);
            return Merge(Entries.Copy(listRule["blank"]), listRule.Group("item"), given, path);
        }

        // A list as links spell it: {"#items": ["drizzle"], "drizzle": {"weight": 2}}.
        void AddByKey(List<object> list, Entries rule, Entries given, string path)
        {
            if (given.ContainsKey("#items") && !(given["#items"] is List<object>))
                throw Refusal(path, "must be a list");
            foreach (string key in given.Keys)
                if (key != "#items" && !given.Lists("#items", key))
                    throw Refusal(Join(path, Shortened(key)), "is not in the list");
            foreach (object key in given.Items("#items"))
            {
                object item = key is string && given.ContainsKey((string)key) ? given[(string)key] : new Entries();
                if ((item as Entries)?.ContainsKey("key") == false) ((Entries)item)["key"] = key;
                AddItem(list, rule, item, path);
            }
        }

        // Single items by their positions: {"1": {"y": 2}}.
        void ChangeByPosition(List<object> list, Entries rule, Entries given, string path)
        {
            bool mayGrow = rule.Text("by") == "position";
            if (mayGrow) given.Remove("#items");
            for (int i = 0; i < list.Count + (mayGrow ? 1 : 0); i++)
            {
                string key = i.ToString(CultureInfo.InvariantCulture);
                if (!given.ContainsKey(key)) continue;
                if (i == list.Count) AddItem(list, rule, given[key], path);
                else list[i] = Merge(list[i], rule.Group("item"), given[key], Join(path, key));
                given.Remove(key);
            }
            if (given.Count > 0) throw Refusal(path, "has no item at one of those positions");
        }
    }
}
