namespace Game
{
    using System.IO;
    using System.Linq;
    using UnityEngine;

    class FilesTests : Scene
    {
        static string Folder => Application.isEditor ? "." : Application.persistentDataPath;

        public void ALogIsInTheProjectOrInABuildsOwnData()
        {
            weather.logFile = "logs/weather.csv";
            Frames(12);
            weather.Send("OnDisable");
            Same(File.ReadAllLines(Path.Combine(Folder, "logs/weather.csv")).Length, 4);
        }

        public void ALogThatCannotBeWrittenIsWarnedOfOnceAndCostsNoEvent()
        {
            weather.startWithStorm = true;
            foreach (string path in new[] { Path.GetFullPath("tuning.json/log.csv"), Path.GetFullPath("."), "a\0b" })
            {
                weather.logFile = path;
                Frames(20);
                WarnedOf("can't write its log");
            }
            Same(heard.Count, 1);
            weather.logFile = "mended.csv";
            Frames(1);
            Require(File.Exists(Path.Combine(Folder, "mended.csv")), "another file is tried");
        }

        public void ALogGoesOnThroughARetuneAndAStepBack()
        {
            weather.tuning = new TextAsset("snow.json");
            weather.logFile = "retuned.csv";
            Frames(8);
            weather.AdvanceTo(0.5);
            weather.Retune(Survival());
            Frames(8);
            weather.Send("OnDisable");
            var rows = File.ReadAllLines(Path.Combine(Folder, "retuned.csv")).Select(row => row.Split(',')).ToArray();
            Same(string.Join(" ", rows.Select(row => row[rows[0].Length - 3])), "retunes 0 0 1 1");
            int snow = System.Array.IndexOf(rows[0], "snowDepth");
            Same(rows[2][snow] + "|" + rows[3][snow], "0.000000|");
        }

        public void ALogGoesOnThroughAChangeOfPlace()
        {
            weather.logFile = "walked.csv";
            weather.place = "coast";
            Frames(8);
            weather.place = "highlands";
            Frames(8);
            weather.Send("OnDisable");
            string[] places = File.ReadAllLines(Path.Combine(Folder, "walked.csv")).Select(LastCell).ToArray();
            Same(string.Join(" ", places.Take(3)) + " " + places.Last(), "place coast coast highlands");
        }

        static string LastCell(string row) => row.Split(',').Last();

        public void TheGameRunsWithoutTheFocusOnlyWhileItFollowsAFile()
        {
            Frames(1);
            Same(Application.runInBackground, Application.isEditor);
            weather.liveFile = Path.GetFullPath("tuning.json");
            Frames(1);
            Require(Application.runInBackground, "it runs on");
            weather.liveReload = false;
            Frames(1);
            Require(!Application.runInBackground, "the game has its own setting back");
        }

        public void TheLastBehaviourToStopPutsTheGamesOwnSettingBack()
        {
            foreach (bool own in new[] { false, true })
            {
                Application.runInBackground = own;
                var other = new Stormbook.StormbookWeather { liveFile = weather.liveFile = "tuning.json" };
                Frames(1);
                other.Send("Update");
                weather.Send("OnDisable");
                Require(Application.runInBackground, "the other still follows its file");
                other.Send("OnDisable");
                Same(Application.runInBackground, own);
            }
        }

        public void AMissingLiveFileIsWarnedOfOnceAndFollowedWhenItComes()
        {
            weather.liveFile = "late.json";
            Frames(40);
            WarnedOf("late.json");
            Directory.CreateDirectory(Folder);
            File.WriteAllText(Path.Combine(Folder, "late.json"), Retuned(tuning => tuning.timeline.tideMetres = 0));
            Require(weather.Channel("tide") != 0, "there is a tide");
            Frames(1);
            Same(weather.Channel("tide"), 0);
            File.Delete(Path.Combine(Folder, "late.json"));
        }
    }
}
