// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook
{
    using System;
    using Detail;
    using UnityEngine;

    // The behaviour's drivers. Games make these calls on every frame, and a designer may take a driver out of the live
    // file meanwhile. So they never throw, and each mistake is logged only once.
    public partial class StormbookWeather
    {
        string[] unknownDrivers = { }, driversWithBadLevels = { };

        /// <summary>The time of day, from 0 up to 24.</summary>
        public double Hour => Clock.Hour;
        /// <summary>The time of year, from 0 up to 1.</summary>
        public double Year => Clock.Year;

        /// <summary>A driver's value by its key in tuning.json, or 0 if there is no such driver.</summary>
        public double Driver(string key)
        {
            Clock clock = Clock;
            if (places.Plan.Day.IndexOf(key) >= 0) return clock.Driver(key);
            if (IsFirstTime(ref unknownDrivers, key)) Report(clock.NoSuchDriver(key));
            return 0;
        }

        /// <summary>
        /// Gives a driver a level of the game's, such as the player's altitude, for what this behaviour reads. It holds
        /// in every place, and through loads, syncs and retunes, and is not saved. False if it is refused.
        /// </summary>
        public bool SetDriver(string key, double level)
        {
            if (!CanSet(key)) return false;
            bool isAllowed = GameLevels.Allows(level);
            if (isAllowed) Clock.SetDriver(key, level);
            else if (IsFirstTime(ref driversWithBadLevels, key)) Report(GameLevels.Refusal(key, level));
            return isAllowed;
        }

        /// <summary>Gives a driver the level of the tuning, or of the place, again. False if it is refused.</summary>
        public bool ClearDriver(string key)
        {
            if (!Clock.GameLevels.Has(key) && !CanSet(key)) return false;
            Clock.ClearDriver(key);
            return true;
        }

        static bool IsFirstTime(ref string[] keys, string key)
        {
            if (Array.IndexOf(keys, key ?? "") >= 0) return false;
            Array.Resize(ref keys, keys.Length + 1);
            keys[keys.Length - 1] = key ?? "";
            return true;
        }

        bool CanSet(string key)
        {
            if (Clock.CanSet(key)) return true;
            if (IsFirstTime(ref unknownDrivers, key)) Report(Clock.NoDriverToSet(key));
            return false;
        }

        void Report(ArgumentException refusal) => Debug.LogError("Stormbook: " + refusal.Message, this);
    }
}
#endif
