// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.Globalization;
    using System.IO;
    using UnityEngine;

    /// <summary>The weather as a game played it, as CSV for the notebook and for `stormbook compare`.</summary>
    [Serializable]
    sealed class WeatherLog
    {
        // These outlast a recompile, after which the same file goes on.
        [SerializeField] string name = "";
        [SerializeField] bool hasRows, hasFailed;
        [SerializeField] double lastSeconds;

        StreamWriter file;

        /// <summary>The next row begins the file again, since those before would match nothing.</summary>
        public void StartAgain()
        {
            Close();
            hasRows = false;
        }

        /// <summary>Writes a row if one is due. A file that fails is warned of once, and then left alone.</summary>
        public void Add(Clock clock, int worldSeed, string place, string fileName, double everySeconds)
        {
            if (fileName != name) hasFailed = false;
            if (fileName != name || clock.Seconds < lastSeconds) StartAgain();
            name = fileName;
            if (string.IsNullOrEmpty(name) || hasFailed) return;
            if (hasRows && (clock.Seconds == lastSeconds || clock.Seconds < lastSeconds + everySeconds)) return;
            try
            {
                if (file == null) Open(clock);
                WriteRow(clock, worldSeed, place);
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

        void Open(Clock clock)
        {
            string path = GameFiles.PathToWrite(name);
            Directory.CreateDirectory(Path.GetDirectoryName(path) ?? path);
            file = new StreamWriter(path, append: hasRows);
            if (!hasRows) file.WriteLine("seconds," + string.Join(",", clock.ChannelKeys) + ",worldSeed,place");
        }

        // The world and the place tell the notebook what to hold the row against.
        void WriteRow(Clock clock, int worldSeed, string place)
        {
            CultureInfo points = CultureInfo.InvariantCulture;
            file.Write(clock.Seconds.ToString("F9", points));
            foreach (string key in clock.ChannelKeys) file.Write("," + clock.Channel(key).ToString("F6", points));
            file.WriteLine("," + worldSeed.ToString(points) + "," + place);
            file.Flush();
            hasRows = true;
            lastSeconds = clock.Seconds;
        }
    }
}
#endif
