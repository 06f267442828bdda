// ---- What a game reads ----
namespace Stormbook
{
    /// <summary>Own is any other stage of a kind. StageKey says which.</summary>
    public enum Stage
    {
        Infancy,
        Front,
        Culmination,
        Death,
        After,
        Calm,
        Own
    }

    /// <summary>One tick of a storm, with the state of a player who has been outside since the first.</summary>
    public struct Sample
    {
        public Stage Stage;
        public double Minute, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog, Surge, Comfort, Health;
        public string StageKey;
        /// <summary>In the order of the tuning's own channels.</summary>
        public double[] Own;
    }

    /// <summary>
    /// One instant. In a calm, Kind and StageKey are empty, StormSeed is that of the forecast's first storm, and
    /// StormSeconds counts up to its start or, with none to come, to hour 100,000. Clock.Channel gives own channels.
    /// </summary>
    public struct Weather
    {
        public Stage Stage;
        public int StormSeed;
        public double StormSeconds, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog;
        public double Surge, Tide, SeaLevel; // metres
        public double RipCurrent;            // metres a second
        public bool MustShelter;
        public string Kind;
        public string StageKey;
    }

    public struct Strike
    {
        public double Seconds;
        public int StormSeed, StormSecond;
        /// <summary>Where it lands, from 0 up to 1 across any area. It is the same for every player.</summary>
        public double X, Y;
    }
}
