namespace Game
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using Stormbook;
    using UnityEngine;

    /// <summary>Each begins in the open world's valley, five minutes into a held shower.</summary>
    class StatesTests : Scene
    {
        readonly HashSet<string> believed = new HashSet<string>();

        public StatesTests()
        {
            weather = new StormbookWeather { tuning = new TextAsset("open-world.json"), liveReload = false };
            weather.place = "valley";
            Listen();
            ListenToStates();
            weather.Hold("shower", 3);
            weather.Advance(300);
        }

        void ListenToStates()
        {
            weather.stateStarted.AddListener(key => heard.Add(key));
            weather.stateStarted.AddListener(key => Require(believed.Add(key), key + " starts once"));
            weather.stateEnded.AddListener(key => Require(believed.Remove(key), key + " had started"));
        }

        void RequireTheTruth(string state)
        {
            Frames(1);
            Same(weather.State, state);
            Require(believed.SetEquals(weather.Clock.States()), string.Join(",", believed) + " are on");
        }

        public void AStateNamesTheWeatherAndIsToldOfAfterItsStorm()
        {
            RequireTheTruth("raining");
            Require(weather.IsState("Raining") && !weather.IsState("moon") && !weather.IsState(null), "it rains");
            Require(heard.IndexOf("raining") > heard.FindIndex(told => told.StartsWith("started shower")), "in order");
        }

        public void StatesPairUpThroughPlacesLoadsAndRetunes()
        {
            string saved = weather.Save();
            WalkTo("pass");
            RequireTheTruth("snowing");
            weather.playing = false;
            weather.Load(saved);
            RequireTheTruth("raining");
            weather.Retune(Tuning.FromJson(File.ReadAllText("open-world.json").Replace("\"raining\"", "\"pouring\"")));
            RequireTheTruth("pouring");
        }

        public void TheStormAndStatesEndWhileItIsDisabled()
        {
            weather.Send("OnDisable");
            Same(believed.Count, 0);
            Same(heard[heard.Count - 1], "ended shower " + weather.Weather.StormSeed);
            weather.playing = false;
            heard.Clear();
            weather.Send("OnEnable");
            RequireTheTruth("raining");
            Same(heard[0], "started shower " + weather.Weather.StormSeed);
#if UNITY_EDITOR
            weather = UnityEditor.Scripts.Recompile(weather);
            ListenToStates();
            RequireTheTruth("raining");
#endif
        }

        public void AClocksHandlerThatJumpsLeavesNoStateUnpaired()
        {
            Clock clock = weather.Clock;
            Action<Clock.StateEvent> jump = null;
            clock.StateChanged += jump = change =>
            {
                clock.StateChanged -= jump;
                clock.JumpTo(200);
            };
            weather.Release(0);
            weather.Advance(900);
            RequireTheTruth("raining");
        }
    }
}
