// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.IO;
    using System.Linq;
    using UnityEngine;

    /// <summary>A tuning file that a designer rewrites while the game runs.</summary>
    [Serializable]
    sealed class LiveFile
    {
        // The notebook locks the file for a moment as it writes, which is no cause for a warning.
        const int FailuresBeforeWarning = 5;

        // How many files are keeping the game running. The last to stop puts the game's own setting back.
        static int keepers;

        [SerializeField] byte[] bytes = { };
        [SerializeField] int failures;
        [NonSerialized] bool isKeeper;

        /// <summary>Hears what is being played, so that a file with the same bytes is no change.</summary>
        public void Know(byte[] played) => bytes = played;

        /// <summary>What the file holds, if that has changed since the last look, and else null.</summary>
        public byte[] Change(string name)
        {
            try
            {
                byte[] found = File.ReadAllBytes(GameFiles.PathToRead(name));
                failures = 0;
                return found.SequenceEqual(bytes) ? null : bytes = found;
            }
            catch (Exception failure) when (GameFiles.IsFailure(failure))
            {
                if (++failures == FailuresBeforeWarning)
                    Debug.LogWarning("Stormbook can't follow " + name + ". " + failure.Message);
                return null;
            }
        }

        /// <summary>By default Unity pauses when the designer clicks on the notebook, and so shows no change.</summary>
        public void KeepGameRunning(bool keeps)
        {
            bool gameRunsAnyway = keepers == 0 && Application.runInBackground;
            if (keeps == isKeeper || gameRunsAnyway) return;
            isKeeper = keeps;
            keepers += keeps ? 1 : -1;
            Application.runInBackground = keepers > 0;
        }
    }
}
#endif
