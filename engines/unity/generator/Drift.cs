// ---- The value of each driver at a minute of one world ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>Where a game has play begin, in place of the tuning's starting hour and time of year.</summary>
    sealed class Start
    {
        public const double TuningsHour = -1;
        public static readonly Start OfTuning = new Start(TuningsHour, "");

        public readonly double Hour;
        /// <summary>The key of the season at whose first minute it is, or empty. A plan may have lost it.</summary>
        public readonly string Season;

        public Start(double hour, string season)
        {
            Hour = hour < 0 ? TuningsHour : hour;
            Season = season ?? "";
        }

        public bool IsSame(Start other) => Hour == other.Hour && Keys.Same(Season, other.Season);

        public static ArgumentException BadHour(double hour) =>
            new ArgumentException(FormattableString.Invariant($"The starting hour must be from 0 to 24, not {hour}."));
    }

    /// <summary>The hour, the time of year and the season of any minute, in a world that has some start.</summary>
    sealed class Almanac
    {
        readonly Plan plan;
        readonly double startHour, yearMinutes;
        // How far into the year minute 0 is. As a share of the year, it could round back into the season before.
        readonly double startMinutes;

        public Almanac(Plan plan, Start start)
        {
            this.plan = plan;
            startHour = start.Hour < 0 ? plan.Values.schedule.startHour : start.Hour;
            SeasonRow first = plan.FindSeason(start.Season);
            foreach (SeasonRow season in plan.Seasons)
            {
                if (season == first) startMinutes = yearMinutes;
                yearMinutes += season.minutes;
            }
            if (first == null) startMinutes = plan.Values.schedule.startYear * yearMinutes;
        }

        public double HourAt(double minute)
        {
            double days = minute / plan.Values.schedule.dayMinutes + startHour / 24;
            return 24 * (days - Math.Floor(days));
        }

        /// <summary>Without seasons it stands still.</summary>
        public double YearAt(double minute) =>
            plan.Seasons.Length == 0 ? plan.Values.schedule.startYear : MinutesIntoYear(minute) / yearMinutes;

        public SeasonRow SeasonAt(double minute)
        {
            if (plan.Seasons.Length == 0) return plan.NoSeason;
            double into = MinutesIntoYear(minute), sum = 0;
            foreach (SeasonRow season in plan.Seasons)
                if ((sum += season.minutes) > into) return season;
            return plan.Seasons[plan.Seasons.Length - 1];
        }

        double MinutesIntoYear(double minute)
        {
            minute += startMinutes;
            return minute - Math.Floor(minute / yearMinutes) * yearMinutes;
        }
    }

    /// <summary>How the drivers of one world and place wander. It has no state, so any minute can be read.</summary>
    sealed class Drift
    {
        readonly DayRows day;
        readonly Almanac almanac;
        readonly Noise[] noises;

        public Drift(DayRows day, Almanac almanac, int worldSeed, int luck)
        {
            this.day = day;
            this.almanac = almanac;
            noises = new Noise[day.Keys.Count];
            for (int index = DayRows.FirstOwn; index < noises.Length; index++)
                noises[index] = new Noise(worldSeed, luck, day.Keys[index]);
        }

        /// <summary>Fills in every driver at a minute, around some levels.</summary>
        public void All(double[] levels, double minute, double[] drivers)
        {
            for (int index = 0; index < drivers.Length; index++) drivers[index] = One(levels, index, minute);
        }

        public double One(double[] levels, int index, double minute)
        {
            if (index == DayRows.Hour) return almanac.HourAt(minute);
            if (index == DayRows.Year) return almanac.YearAt(minute);
            Tuning.Driver driver = day.Own(index);
            return levels[index] + (driver.drift == 0 ? 0 : driver.drift * noises[index].At(minute / driver.minutes));
        }
    }
}
