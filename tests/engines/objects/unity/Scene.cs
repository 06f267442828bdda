// Runs every public method of every class whose name ends in Tests, each in a new scene of the survival game.
namespace Game
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using Stormbook;
    using UnityEngine;

    class Scene
    {
        static readonly string survival = File.ReadAllText("tuning.json");

        protected StormbookWeather weather = new StormbookWeather();
        /// <summary>The events so far, such as "started hurricane 7".</summary>
        protected readonly List<string> heard = new List<string>();

        protected Scene()
        {
            File.WriteAllText("tuning.json", survival);
            Debug.Warnings.Clear();
            Application.runInBackground = false;
            Time.deltaTime = 0.25f;
            weather.tuning = new TextAsset("tuning.json");
            Listen();
        }

        protected static Tuning Survival() => Tuning.FromJson(survival);

        /// <summary>The survival game as a file, after a change.</summary>
        protected static string Retuned(Action<Tuning> change)
        {
            Tuning tuning = Survival();
            change(tuning);
            // A file may not have the article's storm beside its kinds.
            string text = JsonUtility.ToJson(tuning);
            string storm = JsonUtility.ToJson(tuning.storm);
            return text.Replace(storm, "{\"tickSeconds\":" + JsonUtility.ToJson(tuning.storm.tickSeconds) + "}");
        }

        protected void Listen()
        {
            weather.stormStarted.AddListener((kind, seed) => heard.Add("started " + kind + " " + seed));
            weather.stormEnded.AddListener((kind, seed) => heard.Add("ended " + kind + " " + seed));
        }

        protected void Frames(int count)
        {
            for (int frame = 0; frame < count; frame++)
            {
                Time.time = Time.unscaledTime += Time.deltaTime;
                weather.Send("Update");
            }
        }

        /// <summary>Sets the place, and lets a paused behaviour take as many frames as it needs to get there.</summary>
        protected void WalkTo(string place)
        {
            bool wasPlaying = weather.playing;
            weather.playing = false;
            weather.place = place;
            for (int frame = 0; frame < 100000 && weather.Clock.Place != place; frame++) Frames(1);
            Same(weather.Clock.Place, place);
            weather.playing = wasPlaying;
        }

        /// <summary>Every storm that started has ended, but for the one overhead.</summary>
        protected void RequirePairs()
        {
            string believed = null;
            foreach (string[] told in heard.Select(each => each.Split(new[] { ' ' }, 2)))
            {
                Same(believed, told[0] == "started" ? null : told[1]);
                believed = told[0] == "started" ? told[1] : null;
            }
            Same(believed, weather.Weather.Kind == "" ? null : weather.Weather.Kind + " " + weather.Weather.StormSeed);
        }

        protected static void Refuses(Action call, string word)
        {
            try
            {
                call();
            }
            catch (ArgumentException refusal)
            {
                Require(refusal.Message.Contains(word), refusal.Message + " names " + word);
                return;
            }
            throw new Exception("Nothing was refused for its " + word);
        }

        protected static bool Near(double found, double wanted) => System.Math.Abs(found - wanted) < 1e-6;

        /// <summary>Every bit of a clock's weather, and of what is coming.</summary>
        protected static string Sky(Clock clock)
        {
            var levels = clock.ChannelKeys.Select(key => key + "=" + clock.Channel(key).ToString("G17"));
            var coming = clock.Forecast(36000).Select(storm => storm.Kind + storm.StormSeed + "@" + storm.StartSeconds);
            return clock.Seconds + " " + clock.Weather.StageKey + " " + string.Join(" ", levels.Concat(coming));
        }

        protected static string Sky(Tuning tuning, int worldSeed, string place, double seconds)
        {
            var clock = new Clock(tuning, worldSeed, place);
            clock.JumpTo(seconds);
            return Sky(clock);
        }

        protected static void Require(bool holds, string what)
        {
            if (!holds) throw new Exception("It is not so that " + what);
        }

        protected static void Same<T>(T found, T wanted) => Require(Equals(found, wanted), found + "\nis\n" + wanted);

        /// <summary>Takes the warnings so far, of which there must be one for each of some words.</summary>
        protected static void WarnedOf(params string[] words)
        {
            bool fits = Debug.Warnings.Count == words.Length &&
                        Debug.Warnings.Zip(words, (warning, word) => warning.Contains(word)).All(has => has);
            Require(fits, "[" + string.Join("|", Debug.Warnings) + "] tells of [" + string.Join("|", words) + "]");
            Debug.Warnings.Clear();
        }

        static int Main()
        {
            const BindingFlags own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            var classes = typeof(Scene).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"));
            int failures = 0;
#if !UNITY_EDITOR
            Application.isEditor = false;
#endif
            foreach (MethodInfo test in classes.SelectMany(type => type.GetMethods(own)))
            {
                var scene = (Scene)Activator.CreateInstance(test.DeclaringType);
                try
                {
                    test.Invoke(scene, null);
                    WarnedOf();
                    Console.WriteLine("passed " + test.Name);
                }
                catch (Exception failure)
                {
                    Console.WriteLine("FAILED " + test.Name + ": " + (failure.InnerException ?? failure));
                    failures++;
                }
                scene.weather.Send("OnDisable");
            }
            File.WriteAllText("tuning.json", survival);
            return failures;
        }
    }
}
