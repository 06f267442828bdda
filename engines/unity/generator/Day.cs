// ---- Drivers and fair weather, with their keys looked up ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>The fair weather of one channel.</summary>
    sealed class FairRow
    {
        public int Slot;
        public TermRow[] Terms;
    }

    /// <summary>The part of a plan that doesn't come from its storms.</summary>
    sealed class DayRows
    {
        /// <summary>Where each driver is kept. The tuning's own follow the hour and the year.</summary>
        public const int Hour = 0, Year = 1, FirstOwn = 2;
        public const int MostOwn = 16;

        public readonly List<string> Keys = new List<string> { "hour", "year" };
        /// <summary>That of the channels which are switched on.</summary>
        public readonly FairRow[] Fair;

        readonly Tuning values;

        public DayRows(Tuning values)
        {
            this.values = values;
            foreach (Tuning.Driver driver in values.drivers) Keys.Add(driver.key);
            bool hasHours = Array.Exists(values.kinds, kind => kind.hours.Length > 0);
            IsUsed = values.drivers.Length > 0 || hasHours || HasOwnDay(values.schedule);
            Fair = Array.ConvertAll(Array.FindAll(values.fairWeather, IsOn), Row);
        }

        /// <summary>Whether a term or a state reads a driver that changes. If not, one backdrop will do.</summary>
        public bool Moves { get; private set; }
        /// <summary>Whether the tuning has its own drivers or day, or anything that goes by hour or year.</summary>
        public bool IsUsed { get; private set; }

        public Tuning.Driver Own(int index) => values.drivers[index - FirstOwn];

        public int IndexOf(string key) => Plan.IndexOf(Keys, key);

        /// <summary>Gives the driver of a key, or null for none, and notes that it is read.</summary>
        public Source Reading(string key)
        {
            int index = IndexOf(key);
            if (index < 0) return null;
            IsUsed = true;
            Moves |= index == Hour || (index == Year ? values.schedule.seasons.Length > 0 : Own(index).drift != 0);
            return new Source { Index = index, IsDriver = true };
        }

        /// <summary>Each driver's level in a place. The hour and the year have none, and are left at 0.</summary>
        public double[] LevelsIn(Tuning.Place place)
        {
            var levels = new double[Keys.Count];
            for (int index = FirstOwn; index < levels.Length; index++) levels[index] = Own(index).level;
            foreach (Tuning.DriverLevel own in place.levels) levels[IndexOf(own.key)] = own.level;
            return levels;
        }

        static bool HasOwnDay(Tuning.Schedule given)
        {
            var usual = new Tuning.Schedule();
            return given.dayMinutes != usual.dayMinutes || given.startHour != usual.startHour ||
                   given.startYear != usual.startYear;
        }

        bool IsOn(Tuning.FairWeather fair) => !Array.Exists(values.off, key => Detail.Keys.Same(key, fair.key));

        FairRow Row(Tuning.FairWeather fair) => new FairRow
        {
            Slot = Array.FindIndex(Slot.Keys, key => Detail.Keys.Same(key, fair.key)),
            Terms = Array.ConvertAll(fair.terms, term => new TermRow(term, Reading)),
        };
    }
}
