// The values of tuning.json, written by Stormbook.
namespace Stormbook
{
    public static class Tuned
    {
        public static Tuning Create()
        {
            var tuning = new Tuning { formatVersion = 1 };
            tuning.seed = 18974;
            tuning.worldSeed = 1;
            tuning.storm.tickSeconds = 36.0;
            tuning.storm.infancy.ticks = 6;
            tuning.storm.infancy.bias = 0.125;
            tuning.storm.infancy.spread = 0.125;
            tuning.storm.front.minTicks = 1;
            tuning.storm.front.maxTicks = 24;
            tuning.storm.front.bias = 0.1;
            tuning.storm.front.spread = 0.5;
            tuning.storm.culmination.minTicks = 1;
            tuning.storm.culmination.maxTicks = 36;
            tuning.storm.culmination.bias = 0.0;
            tuning.storm.culmination.spread = 0.5;
            tuning.storm.death.bias = 0.0;
            tuning.storm.death.spread = 0.5;
            tuning.storm.death.killPerTick = 0.01;
            tuning.channels.sky = new[] { new Point(0.0, 0.0), new Point(2.0, 0.2), new Point(4.0, 1.0) };
            tuning.channels.cumulus = new[] { new Point(2.0, 0.0), new Point(4.0, 1.0) };
            tuning.channels.rain = new[] { new Point(0.0, 0.0), new Point(2.0, 1.0), new Point(4.0, 5.0) };
            tuning.channels.lightning = new[] { new Point(2.0, 0.0), new Point(4.0, 5.0), new Point(5.0, 20.0) };
            tuning.channels.wind.cloudGain = 0.5;
            tuning.channels.wind.gustGain = 0.2;
            tuning.channels.fog.cloudGain = 0.4;
            tuning.channels.fog.gustGain = 0.16;
            tuning.channels.surge.gain = 0.043;
            tuning.channels.surge.decayMinutes = 10.0;
            tuning.player.comfortLoss = 25.0;
            tuning.player.comfortLagMinutes = 2.0;
            tuning.player.damagePerMinute = 15.0;
            tuning.player.strikeChance = 0.003;
            tuning.timeline.minGapMinutes = 45.0;
            tuning.timeline.maxGapMinutes = 135.0;
            tuning.timeline.tideMetres = 1.0;
            tuning.timeline.tidePeriodMinutes = 60.0;
            tuning.timeline.ripGain = 0.5;
            tuning.timeline.ripThresholdMetres = 2.0;
            return tuning;
        }
    }
}
