// Holds Storm.cs, as it runs on your platform, to values that Stormbook worked out for this tuning.
// Outside Unity:  mcs -out:check.exe *.cs && mono check.exe
namespace Stormbook
{
    using System;

    public static class SelfCheck
    {
        // Kind, seed, ticks, then the sums of intensity, the seven, comfort, health and own channels.
        static readonly double[,] Storms = {
            // STORMS
        };

        // Seconds, strikes so far, then intensity, the seven, tide, sea level, rip current and own channels.
        static readonly double[,] Instants = {
            // INSTANTS
        };

        /// <summary>Returns null, or says what differs.</summary>
        public static string Run(Tuning tuning)
        {
            for (int row = 0; row < Storms.GetLength(0); row++)
            {
                var sums = new double[12];
                string kind = Storms[row, 0] < tuning.kinds?.Length ? tuning.kinds[(int)Storms[row, 0]].key : "";
                foreach (Sample s in Storm.Generate(tuning, (int)Storms[row, 1], kind))
                {
                    double[] values = { 1, s.Intensity, s.Sky, s.Cumulus, s.Rain, s.Lightning,
                                        s.Wind, s.Fog, s.Surge, s.Comfort, s.Health, Total(s.Own) };
                    for (int i = 0; i < sums.Length; i++) sums[i] += values[i];
                }
                if (!Agree(Storms, row, 2, sums)) return "storm " + Storms[row, 1] + " differs from the notebook's";
            }
            var clock = new Clock(tuning, tuning.worldSeed);
            int strikes = 0;
            clock.Struck += strike => strikes++;
            for (int row = 0; row < Instants.GetLength(0); row++)
            {
                Weather w = clock.AdvanceTo(Instants[row, 0]);
                double own = Total(Array.ConvertAll(tuning.ownChannels ?? new Tuning.OwnChannel[0],
                                                    channel => clock.Channel(channel.key)));
                if (!Agree(Instants, row, 1, strikes, w.Intensity, w.Sky, w.Cumulus, w.Rain, w.Lightning, w.Wind, w.Fog,
                           w.Surge, w.Tide, w.SeaLevel, w.RipCurrent, own))
                    return "the clock differs from the notebook's at second " + clock.Seconds;
            }
            return null;
        }

        static double Total(double[] own)
        {
            double sum = 0;
            foreach (double value in own) sum += Math.Abs(value);
            return sum;
        }

        static bool Agree(double[,] table, int row, int first, params double[] found)
        {
            for (int i = 0; i < found.Length; i++)
                if (!(Math.Abs(found[i] - table[row, first + i]) <= 1e-9 * (1 + Math.Abs(table[row, first + i]))))
                    return false;
            return true;
        }

#if !UNITY_5_3_OR_NEWER
        static int Main()
        {
            string problem = Run(Tuned.Create());
            Console.WriteLine("Stormbook self-check " + (problem == null ? "passed" : "FAILED: " + problem));
            return problem == null ? 0 : 1;
        }
#endif
    }
}
