# The values of tuning.json, written by Stormbook.

const VALUES = {
	"formatVersion": 1,
	"seed": 18974,
	"worldSeed": 1,
	"storm": {
		"tickSeconds": 36.0,
		"infancy": {
			"ticks": 6,
			"bias": 0.125,
			"spread": 0.125,
		},
		"front": {
			"minTicks": 1,
			"maxTicks": 24,
			"bias": 0.1,
			"spread": 0.5,
		},
		"culmination": {
			"minTicks": 1,
			"maxTicks": 36,
			"bias": 0.0,
			"spread": 0.5,
		},
		"death": {
			"bias": 0.0,
			"spread": 0.5,
			"killPerTick": 0.01,
		},
	},
	"channels": {
		"sky": [{"x": 0.0, "y": 0.0}, {"x": 2.0, "y": 0.2}, {"x": 4.0, "y": 1.0}],
		"cumulus": [{"x": 2.0, "y": 0.0}, {"x": 4.0, "y": 1.0}],
		"rain": [{"x": 0.0, "y": 0.0}, {"x": 2.0, "y": 1.0}, {"x": 4.0, "y": 5.0}],
		"lightning": [{"x": 2.0, "y": 0.0}, {"x": 4.0, "y": 5.0}, {"x": 5.0, "y": 20.0}],
		"wind": {
			"cloudGain": 0.5,
			"gustGain": 0.2,
		},
		"fog": {
			"cloudGain": 0.4,
			"gustGain": 0.16,
		},
		"surge": {
			"gain": 0.043,
			"decayMinutes": 10.0,
		},
	},
	"player": {
		"comfortLoss": 25.0,
		"comfortLagMinutes": 2.0,
		"damagePerMinute": 15.0,
		"strikeChance": 0.003,
	},
	"timeline": {
		"minGapMinutes": 45.0,
		"maxGapMinutes": 135.0,
		"tideMetres": 1.0,
		"tidePeriodMinutes": 60.0,
		"ripGain": 0.5,
		"ripThresholdMetres": 2.0,
	},
}
