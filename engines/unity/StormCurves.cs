// Written by Stormbook. Every key has its real slopes, so the curves run straight.
#if UNITY_5_3_OR_NEWER
namespace Stormbook
{
    using UnityEngine;

    /// <summary>The tuning's curves: lightning by rain, and the others by intensity.</summary>
    public static class Curves
    {
        // CURVES
    }

    /// <summary>The storm that was on show in the notebook, by seconds.</summary>
    public static class ShownStorm
    {
        // STORM

        /// <summary>One of the tuning's own channels, or null.</summary>
        public static AnimationCurve Own(string key)
        {
            switch (key)
            {
            // OWN
            default:
                return null;
            }
        }
    }
}
#endif
