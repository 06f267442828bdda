// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using UnityEngine;

    /// <summary>The time of a host's last save. A late joiner was not there for the weather before it.</summary>
    [Serializable]
    sealed class HostTime
    {
        // An advance lives through this much of the host's past, so a client that lags a little misses no strike.
        const double LagSeconds = 5;
        const double FarSeconds = 60;

        // It is 0 once it has been reached.
        [SerializeField] double seconds;
        [SerializeField] bool hasWarned;

        public void Hear(double savedSeconds) => seconds = savedSeconds;

        /// <summary>Before an advance to a time, jumps over the host's past on the way. Says whether it did.</summary>
        public bool PassOver(Clock clock, double until, UnityEngine.Object owner)
        {
            Clock.RequireTime(until);
            double end = Math.Min(until, seconds);
            if (seconds - until <= FarSeconds) hasWarned = false;
            else if (until > clock.Seconds) WarnOnce(owner);
            if (until >= seconds) seconds = 0;
            if (end - clock.WeatherSeconds <= LagSeconds) return false;
            clock.CorrectTo(end);
            return true;
        }

        void WarnOnce(UnityEngine.Object owner)
        {
            if (hasWarned) return;
            hasWarned = true;
            Debug.LogWarning("Stormbook is over a minute behind its host, so its weather may stand still. " +
                             "After Sync, call JumpTo with the host's time.", owner);
        }
    }
}
#endif
