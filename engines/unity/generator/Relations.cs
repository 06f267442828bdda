// ---- The keys by which one part of a tuning names another. The reader judges them once it has the whole ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    sealed partial class Reader
    {
        // A value whose rule has one of these must wait.
        static readonly string[] relations = { "names", "prefixes", "isPath", "taken", "differsFrom" };

        struct Waiting
        {
            public Entries Rule;
            public string Text, Path;
            /// <summary>What it is a member of, unless it is an item of a list.</summary>
            public Entries Group;
        }

        void Resolve(Waiting given, Entries tuning)
        {
            string rival = given.Rule.Text("unless");
            if (tuning.Items(rival).Count > 0) throw Refusal(given.Path, "can't be given beside " + rival);
            if (given.Rule.ContainsKey("isPath")) ResolveLock(given, tuning);
            if (given.Rule.ContainsKey("prefixes")) ResolveChoice(given, tuning);
            Entries names = given.Rule.Group("names");
            if (names == null || given.Rule.Items("free").Contains(given.Text) || Names(given, names, tuning)) return;
            Entries orNames = given.Rule.Group("orNames");
            // An item that may not be named hides whatever else has its key.
            bool isHidden = IndexIn(ListAt(names.Items("list"), tuning), given.Text) >= 0;
            if (orNames == null || isHidden || !Names(given, orNames, tuning))
                throw Refusal(given.Path, "names no " + names.Text("what"));
            if (given.Group.IsOn(orNames.Text("notWith")))
                throw Refusal(given.Path, $"can't be {given.Text} while {orNames.Text("notWith")} is on");
            NoteAddition(orNames, given.Path);
        }

        void ResolveLock(Waiting given, Entries tuning)
        {
            if (!IsPath(given.Text, tuning)) throw Refusal(given.Path, "is no path or section of the file");
            NeedVersionOf(Declared.Table.Group("rule").Group("members").Group(given.Text.TrimStart('.').Split('.')[0]));
        }

        void ResolveChoice(Waiting given, Entries tuning)
        {
            string prefix = PrefixOf(given.Text);
            Entries additions = given.Rule.Group("additions"), names = given.Rule.Group("prefixes").Group(prefix);
            if (additions != null && additions.Lists("among", prefix)) NeedVersionOf(additions);
            given.Text = given.Text.Substring(prefix.Length);
            if (names != null && !Names(given, names, tuning))
                throw Refusal(given.Path, "names no " + names.Text("what"));
        }

        static bool Names(Waiting given, Entries names, Entries tuning)
        {
            if (names.Lists("among", given.Text)) return true;
            List<object> list = ListAt(names.Items("list"), tuning);
            if (list.Count == 0) return names.Lists("otherwise", given.Text);
            int index = IndexIn(list, given.Text);
            if (index < 0 || ((Entries)list[index]).IsOn(names.Text("unless"))) return false;
            // A text within an item of that list can name only those before it. A key there, as in after, can name any.
            string listPath = string.Join(".", names.Items("list")) + ".";
            if (given.Group == null || !given.Path.StartsWith(listPath, StringComparison.Ordinal)) return true;
            return index < IndexIn(list, given.Path.Substring(listPath.Length).Split('.')[0]);
        }

        // It comes last, since only then is it known which format the tuning needs.
        void RequireFreeKey(Waiting given, Entries tuning)
        {
            if (IndexIn(ListAt(given.Rule.Items("differsFrom"), tuning), given.Text) >= 0)
                throw Refusal(given.Path, $"needs another key: {given.Rule.Items("differsFrom")[0]} has that one");
            Entries taken = given.Rule.Group("taken");
            if (taken == null || Math.Max(version, neededVersion) < taken.Number("since")) return;
            if (taken.Lists("among", given.Text))
                throw Refusal(given.Path, "needs another key: that one is taken from format " + Plain(taken, "since"));
        }

        // With no steps it is empty.
        static List<object> ListAt(List<object> steps, Entries tuning)
        {
            object found = tuning;
            foreach (string key in steps) found = ((Entries)found)[key];
            return found as List<object> ?? new List<object>();
        }

        static int IndexIn(List<object> list, string key) =>
            list.FindIndex(item => Keys.Same(((Entries)item).Text("key"), key));

        // Whether a lock names a member, or an item that has a path of its own.
        static bool IsPath(string path, Entries tuning)
        {
            Entries rule = Declared.Table.Group("rule");
            object value = tuning;
            bool canEnd = false;
            foreach (string step in path.Split(".".ToCharArray(), StringSplitOptions.RemoveEmptyEntries))
            {
                canEnd = rule.Text("by") != "whole";
                value = value is List<object> ? ItemAt((List<object>)value, rule, step) : (value as Entries)?.At(step);
                bool isList = rule.Text("sort") == "list";
                rule = isList ? rule.Group("item") : rule.Group("members")?.Group(step);
                if (rule == null || (isList && value == null) || rule.ContainsKey("isHeader")) return false;
                if (tuning.Items(rule.Text("unless")).Count > 0) return false;
            }
            return canEnd;
        }

        static object ItemAt(List<object> list, Entries rule, string step)
        {
            for (int i = 0; i < list.Count; i++)
                if (Keys.Same(rule.Text("by") == "key" ? ((Entries)list[i]).Text("key") : Join("", i), step))
                    return list[i];
            return null;
        }
    }
}
