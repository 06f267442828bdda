// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using UnityEngine;

    /// <summary>The weather as a game played it, as CSV for the notebook and for `stormbook compare`.</summary>
    [Serializable]
    sealed class WeatherLog
    {
        // These outlast a recompile, after which the same file goes on.
        [SerializeField] string name = "";
        [SerializeField] bool hasRows, hasFailed, hasState;
        [SerializeField] double lastSeconds;
        [SerializeField] int retunes;
        [SerializeField] string[] channels = { }, drivers = { };

        StreamWriter file;

        public void CountRetune() => retunes++;

        /// <summary>Writes a row if one is due. A file that fails is warned of once, and then left alone.</summary>
        public void Add(Clock clock, string fileName, double everySeconds)
        {
            if (fileName != name)
            {
                name = fileName;
                hasFailed = false;
                StartAgain();
            }
            if (string.IsNullOrEmpty(name) || hasFailed) return;
            double seconds = clock.WeatherSeconds;
            if (seconds < lastSeconds) StartAgain();
            if (hasRows && (seconds == lastSeconds || seconds < lastSeconds + everySeconds)) return;
            try
            {
                if (file == null) Open(clock);
                WriteRow(clock);
            }
            catch (Exception failure) when (GameFiles.IsFailure(failure))
            {
                hasFailed = true;
                Close();
                Debug.LogWarning("Stormbook can't write its log to " + name + ". " + failure.Message);
            }
        }

        public void Close()
        {
            try
            {
                file?.Dispose();
            }
            catch (IOException)
            {
                // Every row is flushed as it is written, so Add has warned of this already.
            }
            file = null;
        }

        // The rows of a log must be of one past, so the next begins the file again.
        void StartAgain()
        {
            Close();
            hasRows = false;
        }

        void Open(Clock clock)
        {
            string path = GameFiles.PathToWrite(name);
            Directory.CreateDirectory(Path.GetDirectoryName(path) ?? path);
            file = new StreamWriter(path, append: hasRows);
            if (hasRows) return;
            channels = clock.ChannelKeys.ToArray();
            drivers = clock.World.Plan.Day.IsUsed ? clock.DriverKeys.ToArray() : new string[0];
            hasState = clock.World.Plan.States.Length > 0;
            file.Write("seconds," + string.Join(",", channels.Concat(drivers)) + (hasState ? ",state" : ""));
            file.WriteLine(",retunes,worldSeed,place");
        }

        // The last three cells tell the notebook what to hold the row against. What a retune took stays empty.
        void WriteRow(Clock clock)
        {
            CultureInfo points = CultureInfo.InvariantCulture;
            file.Write(clock.WeatherSeconds.ToString("F9", points));
            foreach (string key in channels)
                file.Write(clock.ChannelKeys.Contains(key) ? "," + clock.Channel(key).ToString("F6", points) : ",");
            foreach (string key in drivers)
                file.Write(clock.DriverKeys.Contains(key) ? "," + clock.Driver(key).ToString("F6", points) : ",");
            if (hasState) file.Write("," + clock.State);
            file.WriteLine("," + retunes.ToString(points) + "," + clock.WorldSeed.ToString(points) + "," + clock.Place);
            file.Flush();
            hasRows = true;
            lastSeconds = clock.WeatherSeconds;
        }
    }
}
#endif
