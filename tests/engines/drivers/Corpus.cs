// Carries out orders.txt with Storm.cs, and prints an answer to each. tests/corpus/README.md describes both.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Stormbook;
using UnityEngine;

static class Corpus
{
    struct Happening
    {
        public Strike? Strike;
        public Clock.Event Event;
    }

    static readonly StringBuilder answer = new StringBuilder();
    // It has room for any frames, so that the clock's allocations can be counted.
    static readonly List<Happening> happenings = new List<Happening>(1 << 18);
    static readonly List<Clock.StateEvent> switches = new List<Clock.StateEvent>(1 << 16);
    static Tuning tuning;
    static Clock clock;
    static Clock.Player player;
    static Clock.Saved saved;
    static string savedPlayer;

    static void Say(string name, double value) => Say(name, value.ToString("G17", CultureInfo.InvariantCulture));
    static void Say(string name, string key) => answer.Append(' ').Append(name).Append('=').Append(key);

    static void Try(Action action)
    {
        try
        {
            action();
            Say("done", 1);
        }
        catch (ArgumentException)
        {
            Say("done", 0);
        }
    }

    static void Read(Func<Tuning> read)
    {
        try
        {
            tuning = read();
            Say("read", "ok");
        }
        catch (ArgumentException refusal)
        {
            Say("refused", refusal.Message.Split(' ')[0]);
        }
    }

    static Tuning Filled(string path)
    {
        var filled = JsonUtility.FromJson<Tuning>(File.ReadAllText(path));
        new Clock(filled, 0);
        return filled;
    }

    static void SayStorm(string kind, double seed, double onlyTick)
    {
        var samples = new List<Sample>();
        try
        {
            samples = Storm.Generate(tuning, (int)seed, kind);
        }
        catch (ArgumentException)
        {
        }
        Say("samples", samples.Count);
        foreach (Sample s in samples.Where((each, tick) => onlyTick < 0 || tick == onlyTick))
        {
            Say("minute", s.Minute);
            Say("stage", s.StageKey);
            string[] keys = "intensity sky cumulus rain lightning wind fog surge comfort health".Split(' ');
            double[] levels = { s.Intensity, s.Sky, s.Cumulus, s.Rain, s.Lightning,
                                s.Wind, s.Fog, s.Surge, s.Comfort, s.Health };
            for (int i = 0; i < keys.Length; i++) Say(keys[i], levels[i]);
            for (int i = 0; i < s.Own.Length; i++) Say(tuning.ownChannels[i].key, s.Own[i]);
        }
    }

    static void Play(Clock next)
    {
        clock = next;
        clock.Struck += strike => happenings.Add(new Happening { Strike = strike });
        clock.StormChanged += change => happenings.Add(new Happening { Event = change });
        clock.StateChanged += change => switches.Add(change);
    }

    static void NewClock(string place)
    {
        Play(new Clock(tuning, tuning.worldSeed, place));
        player = new Clock.Player();
    }

    static void ChangePlace(string place, double blendSeconds)
    {
        var there = new Clock(tuning, clock.WorldSeed, place);
        there.TakeOver(clock, blendSeconds);
        Play(there);
    }

    static void PlayFrames(double count, double seconds, bool sheltered)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < count; frame++)
        {
            clock.AdvanceTo(clock.Seconds + seconds);
            player.Follow(clock, sheltered);
        }
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        SayHappenings();
        Say("allocated", allocated);
    }

    static void Move(Action move, bool sheltered)
    {
        try
        {
            move();
            player.Follow(clock, sheltered);
            SayHappenings();
        }
        catch (ArgumentException)
        {
            Say("done", 0);
        }
    }

    static void StartAndJump(double count, double seconds)
    {
        string kind = tuning.kind != "" ? tuning.kind : tuning.kinds.Length > 0 ? tuning.kinds[0].key : "storm";
        for (int seed = 0; seed < count; seed++)
        {
            clock.Cue(Tuning.Cue.Start(clock.NowMinute, kind, seed));
            clock.JumpTo(clock.Seconds + seconds);
        }
    }

    static void SayHappenings()
    {
        foreach (Happening each in happenings)
            if (each.Strike != null) SayStrike(each.Strike.Value);
            else SayEvent(each.Event);
        happenings.Clear();
    }

    static void SayStrike(Strike strike)
    {
        Say("struck", strike.Seconds);
        Say("seed", strike.StormSeed);
        Say("second", strike.StormSecond);
        Say("x", strike.X);
        Say("y", strike.Y);
    }

    static void SayEvent(Clock.Event change)
    {
        Say(new[] { "began", "newStage", "ended" }[(int)change.Change], change.Seconds);
        Say("seed", change.StormSeed);
        Say("kind", change.Kind);
        Say("stage", change.StageKey);
    }

    static void SaySwitches()
    {
        foreach (Clock.StateEvent change in switches)
        {
            Say("state" + change.Change, change.Seconds);
            Say("key", change.Key);
        }
        switches.Clear();
    }

    static void SayForecast(double horizon)
    {
        var storms = clock.Forecast(horizon);
        Say("storms", storms.Count);
        foreach (var storm in storms)
        {
            Say("start", storm.StartSeconds);
            Say("end", storm.EndSeconds);
            Say("seed", storm.StormSeed);
            Say("kind", storm.Kind);
        }
    }

    static void SayWeather()
    {
        Weather weather = clock.Weather;
        Say("seconds", clock.Seconds);
        Say("kind", weather.Kind);
        Say("stage", weather.StageKey);
        Say("season", clock.Season);
        Say("seed", weather.StormSeed);
        Say("stormSeconds", weather.StormSeconds);
        Say("mustShelter", weather.MustShelter ? 1 : 0);
        string[] keys = "intensity sky cumulus rain lightning wind fog surge tide seaLevel ripCurrent".Split(' ');
        foreach (string key in keys.Concat(clock.ChannelKeys.Except(keys))) Say(key, clock.Channel(key));
        Say("comfort", player.comfort);
        Say("health", player.health);
        Say("named", clock.State);
        Say("on", string.Join(",", clock.States()));
    }

    static void SayDrivers()
    {
        foreach (string key in clock.DriverKeys) Say(key, clock.Driver(key));
    }

    static void SayState()
    {
        Clock.Saved now = clock.Save();
        Say("version", now.version);
        Say("world", now.worldSeed);
        Say("place", now.place.ToLowerInvariant());
        Say("cues", now.cues.Length);
        answer.Append(' ').Append(now.state);
    }

    static void Keep(string clockJson, Clock.Player ofPlayer)
    {
        saved = JsonUtility.FromJson<Clock.Saved>(clockJson);
        savedPlayer = JsonUtility.ToJson(ofPlayer);
    }

    static void KeepReleased(string seconds, string minute, string kind)
    {
        string cue = "{'minute':" + minute + ",'action':'start','kind':'" + kind + "','seed':7,'minutes':0}";
        Keep(("{'seconds':" + seconds + ",'cues':[" + cue + "]}").Replace('\'', '"'), new Clock.Player());
    }

    static void Damage(string name, string value)
    {
        if (name == "version") saved.version = (int)Number(value);
        else if (name == "seconds") saved.seconds = Number(value);
        else if (name == "length") saved.state = saved.state.Substring(0, (int)Number(value));
        else saved.state = new Regex(@"(?<=(^| )" + name + "=)[^ ]*").Replace(saved.state, value, 1);
    }

    static void Load()
    {
        clock.Load(saved);
        player = JsonUtility.FromJson<Clock.Player>(savedPlayer);
    }

    static void Restore(Action restore)
    {
        try
        {
            restore();
            Say("done", 1);
            Say("dropped", clock.Dropped.Count);
        }
        catch (ArgumentException refusal)
        {
            Say("done", 0);
            Match named = Regex.Match(refusal.Message, @"^The saved weather is (?:cut )?(short|damaged):.*? its (\w+)");
            if (named.Success) Say(named.Groups[1].Value, named.Groups[2].Value);
        }
    }

    static double Number(string word) => double.Parse(word, CultureInfo.InvariantCulture);

    static void CarryOut(string[] words)
    {
        Func<int, string> key = index => words[index].TrimStart('-');
        Func<int, double> number = index => Number(words[index]);
        Func<double> minute = () => clock.NowMinute + number(1);
        Func<Tuning> file = () => Tuning.FromJson(File.ReadAllBytes(words[1]));
        string order = words[0];
        if (order == "read") Read(file);
        if (order == "fill") Read(() => Filled(words[1]));
        if (order == "storm") SayStorm(key(1), number(2), -1);
        if (order == "sample") SayStorm(key(1), number(2), number(3));
        if (order == "clock") Try(() => NewClock(key(1)));
        if (order == "place") Try(() => ChangePlace(key(1), number(2)));
        if (order == "frames") PlayFrames(number(1), number(2), number(3) != 0);
        if (order == "back") Move(() => clock.AdvanceTo(Math.Max(0, clock.Seconds - number(1))), false);
        if (order == "skip") Move(() => clock.Skip(number(1)), number(2) != 0);
        if (order == "jump") Try(() => clock.JumpTo(number(1)));
        if (order == "start") Try(() => clock.Cue(Tuning.Cue.Start(minute(), key(2), (int)number(3))));
        if (order == "calm") Try(() => clock.Cue(Tuning.Cue.Calm(minute(), number(2))));
        if (order == "hold") Try(() => clock.Cue(Tuning.Cue.Hold(minute(), key(2), number(3), number(4))));
        if (order == "release") Try(() => clock.Cue(Tuning.Cue.Release(minute(), number(2))));
        if (order == "cues") Try(() => StartAndJump(number(1), number(2)));
        if (order == "set") Try(() => clock.SetDriver(words[1], number(2)));
        if (order == "clear") Try(() => clock.ClearDriver(words[1]));
        if (order == "begin") Try(() => clock.BeginAt(number(1) == -1 ? (double?)null : number(1), key(2)));
        if (order == "drivers") SayDrivers();
        if (order == "forecast") SayForecast(number(1));
        if (order == "state") SayState();
        if (order == "save") Try(() => Keep(JsonUtility.ToJson(clock.Save()), player));
        if (order == "released") Try(() => KeepReleased(words[1], words[2], key(3)));
        if (order == "damage") Try(() => Damage(words[1], words[2]));
        if (order == "load") Restore(Load);
        if (order == "sync") Restore(() => clock.Sync(saved));
        if (order == "retune") Restore(() => clock.Retune(tuning = file()));
        if (order == "is") Say("is", clock.IsState(words[1]) ? 1 : 0);
        if (order == "weather") SayWeather();
    }

    static void Main()
    {
        // A file keeps its points even where people write commas, and its keys where I has no dot.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
        foreach (string line in File.ReadLines("orders.txt"))
        {
            answer.Clear();
            CarryOut(line.Split(' '));
            SaySwitches();
            Console.WriteLine(">" + answer.ToString().TrimStart());
        }
    }
}
