// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.IO;
    using System.Security;
    using UnityEngine;

    /// <summary>Where a file that is named in the inspector lies.</summary>
    static class GameFiles
    {
        /// <summary>In the editor, a relative path is in the project. In a build it is in the game's data.</summary>
        public static string PathToWrite(string name) =>
            Path.GetFullPath(Application.isEditor ? name : Path.Combine(Application.persistentDataPath, name));

        /// <summary>The same, unless the folder that the game was started in has the file.</summary>
        public static string PathToRead(string name) => File.Exists(name) ? name : PathToWrite(name);

        /// <summary>Whether it is one of the ways in which a path or a disk can fail.</summary>
        public static bool IsFailure(Exception failure) =>
            failure is IOException || failure is UnauthorizedAccessException || failure is SecurityException ||
            failure is ArgumentException || failure is NotSupportedException;
    }
}
#endif
