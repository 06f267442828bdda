// SPDX-License-Identifier: MIT
// Stormbook's weather in C#: single storms and the running clock. It needs nothing but System.
// This file is the same for every tuning.

// ---- Values as they arrive, before anything is known to be right about them ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>Takes tickSeconds, TickSeconds and tick_seconds for the same key.</summary>
    sealed class Keys : IEqualityComparer<string>
    {
        public static readonly Keys Comparer = new Keys();

        public static bool Same(string one, string other)
        {
            for (int i = 0, j = 0; ;)
            {
                int letter = TakeLetter(one ?? "", ref i);
                if (letter != TakeLetter(other ?? "", ref j)) return false;
                if (letter < 0) return true;
            }
        }

        public bool Equals(string one, string other) => Same(one, other);

        public int GetHashCode(string key)
        {
            int hash = 0;
            for (int at = 0; at < key.Length;)
            {
                int letter = TakeLetter(key, ref at);
                if (letter >= 0) hash = unchecked(hash * 31 + letter);
            }
            return hash;
        }

        // Gives -1 at the end.
        static int TakeLetter(string key, ref int at)
        {
            while (at < key.Length)
            {
                char letter = key[at++];
                if (letter >= 'A' && letter <= 'Z') return letter + ('a' - 'A');
                if (letter != '_' && letter != '-' && letter != ' ') return letter;
            }
            return -1;
        }
    }

    /// <summary>A JSON object. Its values are null, bool, double, string, List of object, or Entries again.</summary>
    sealed class Entries : Dictionary<string, object>
    {
        public Entries() : base(Detail.Keys.Comparer) { }

        // Each of these gives nothing for a value that is missing or of another sort.
        public object At(string key) => ContainsKey(key) ? this[key] : null;
        public Entries Group(string key) => At(key) as Entries;
        public string Text(string key) => At(key) as string ?? "";
        public double Number(string key) => At(key) as double? ?? 0;
        public bool IsOn(string key) => At(key) as bool? ?? false;
        public List<object> Items(string key) => At(key) as List<object> ?? new List<object>();

        /// <summary>Whether the list under a key has a text that is the same key as another.</summary>
        public bool Lists(string key, string wanted) =>
            Items(key).Exists(item => Detail.Keys.Same(item as string, wanted));

        public static object Copy(object value)
        {
            if (value is List<object>) return ((List<object>)value).ConvertAll(Copy);
            if (!(value is Entries)) return value;
            var copy = new Entries();
            foreach (var entry in (Entries)value) copy[entry.Key] = Copy(entry.Value);
            return copy;
        }

        public static bool Same(object one, object other)
        {
            if (one is Entries && other is Entries)
                return Same(new List<object>(((Entries)one).Values), new List<object>(((Entries)other).Values));
            if (one is string && other is string) return Detail.Keys.Same((string)one, (string)other);
            List<object> items = one as List<object>, others = other as List<object>;
            if (items == null || others == null) return Equals(one, other);
            int at = 0;
            return items.Count == others.Count && items.TrueForAll(item => Same(item, others[at++]));
        }
    }

    /// <summary>A part of a tuning, which can name its members.</summary>
    [Serializable]
    public abstract class Part
    {
        internal abstract void Members(Binder binder);
    }

    /// <summary>Carries a part's members to Entries, or back. A member that is null is left out.</summary>
    sealed class Binder
    {
        Entries entries;
        bool fillsPart;

        public static Entries EntriesOf(Part part)
        {
            var binder = new Binder { entries = new Entries() };
            part?.Members(binder);
            return part == null ? null : binder.entries;
        }

        public static T Filled<T>(object entries)
            where T : Part, new()
        {
            var part = new T();
            part.Members(new Binder { entries = (Entries)entries, fillsPart = true });
            return part;
        }

        /// <summary>One part as another, with copies of the members that have the same keys in both.</summary>
        public static T Converted<T>(Part from)
            where T : Part, new() => Filled<T>(EntriesOf(from));

        public void Member(string key, ref double value) =>
            Carry(key, ref value, number => number, given => (double)given);
        public void Member(string key, ref int value) =>
            Carry(key, ref value, whole => (double)whole, given => (int)(double)given);
        public void Member(string key, ref bool value) => Carry(key, ref value, on => on, given => (bool)given);
        public void Member(string key, ref string value) => Carry(key, ref value, text => text, given => (string)given);
        public void Member(string key, ref string[] value) =>
            CarryAll(key, ref value, text => text, given => (string)given);
        public void Member(string key, ref Point[] value) => CarryAll(key, ref value, EntriesOfPoint, PointOf);
        public void Member<T>(string key, ref T value)
            where T : Part, new() => Carry(key, ref value, part => EntriesOf(part), Filled<T>);
        public void Member<T>(string key, ref T[] value)
            where T : Part, new() => CarryAll(key, ref value, part => EntriesOf(part), Filled<T>);

        static object EntriesOfPoint(Point point) => new Entries { { "x", point.x }, { "y", point.y } };
        static Point PointOf(object given) => new Point(((Entries)given).Number("x"), ((Entries)given).Number("y"));

        void Carry<T>(string key, ref T value, Converter<T, object> put, Converter<object, T> take)
        {
            if (fillsPart && entries.ContainsKey(key)) value = take(entries[key]);
            if (!fillsPart && value != null) entries[key] = put(value);
        }

        void CarryAll<T>(string key, ref T[] value, Converter<T, object> put, Converter<object, T> take)
        {
            if (fillsPart && entries.ContainsKey(key)) value = entries.Items(key).ConvertAll(take).ToArray();
            if (!fillsPart && value != null) entries[key] = new List<T>(value).ConvertAll(put);
        }
    }
}
