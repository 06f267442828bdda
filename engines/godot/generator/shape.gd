# The shape of a tuning. A rule is a Dictionary of rules, or a sort of value with its limits and then, if it
# may be left out, its default.
extends "common.gd"

const NUMBER_TO_1000 = ["number", 0, 1000]
const FACTOR = ["number", 0, 1000, 1.0]
const MINUTES = ["number", 0, MAX_MINUTES, 0.0]
const SEED = ["whole", 0, MAX_SEED, 0]
const TICKS = ["whole", 0, 2000]
const KEY = ["text", 1, 32]
const REFERENCE = ["text", 0, 32, ""]
const UNUSED = ["unused"]
const POINT = {"x": ["number", -1e6, 1e6], "y": ["number", -1e6, 1e6]}
const CURVE = ["curve", 2, 16, POINT]
const BIAS = ["number", -10, 10]
const SPREAD = ["number", 0, 10]
const SPAN = {"minTicks": TICKS, "maxTicks": TICKS, "bias": BIAS, "spread": SPREAD}
const GUSTS = {"cloudGain": ["number", 0, 100], "gustGain": ["number", 0, 100]}
const ONE_STORM = {
	"tickSeconds": ["number", 1, 600],
	"infancy": {"ticks": TICKS, "bias": BIAS, "spread": SPREAD},
	"front": SPAN,
	"culmination": SPAN,
	"death": {"bias": BIAS, "spread": SPREAD, "killPerTick": ["number", 0, 10]},
}
const FORMAT_1 = {
	"worldSeed": SEED,
	"channels":
	{
		"sky": CURVE,
		"cumulus": CURVE,
		"rain": CURVE,
		"lightning": CURVE,
		"wind": GUSTS,
		"fog": GUSTS,
		"surge": {"gain": ["number", 0, 10], "decayMinutes": ["number", 0.01, 1000]},
	},
	"player":
	{
		"comfortLoss": NUMBER_TO_1000,
		"comfortLagMinutes": NUMBER_TO_1000,
		"damagePerMinute": NUMBER_TO_1000,
		"strikeChance": UNUSED,
	},
	"timeline":
	{
		"minGapMinutes": ["number", 0, 1e5],
		"maxGapMinutes": ["number", 0, 1e5],
		"tideMetres": NUMBER_TO_1000,
		"tidePeriodMinutes": ["number", 0, 1e6],
		"ripGain": NUMBER_TO_1000,
		"ripThresholdMetres": NUMBER_TO_1000,
		"hours": UNUSED,
	},
}
const STAGE = {
	"key": KEY,
	"name": UNUSED,
	"minTicks": TICKS,
	"maxTicks": TICKS,
	"bias": ["number", -10, 10, 0.0],
	"spread": ["number", 0, 10, 0.0],
	"aim": ["number", 0, 1, 0.0],
	"level": ["number", 0, 1000, 0.0],
	"canEnd": ["flag"],
}
const KIND = {
	"key": KEY,
	"name": UNUSED,
	"weight": FACTOR,
	"earliestMinutes": MINUTES,
	"cooldownMinutes": MINUTES,
	"variety": ["number", 0, 1, 0.0],
	"stages": ["list", 1, 12, STAGE],
	"death":
	{"bias": ["number", -10, 10, 0.0], "spread": ["number", 0, 10, 0.5], "killPerTick": ["number", 0, 10, 0.01]},
	"gains": ["list", 0, 23, {"key": KEY, "gain": FACTOR}],
}
const OWN_CHANNEL = {
	"key": KEY,
	"name": UNUSED,
	"unit": UNUSED,
	"mode": REFERENCE,
	"minutes": MINUTES,
	"min": ["number", -1e6, 1e6, 0.0],
	"max": ["number", -1e6, 1e6, 100.0],
	"exposure": ["number", -1e6, 1e6, 0.0],
	"terms": ["list", 0, 4, {"source": KEY, "change": ["flag"], "times": REFERENCE, "curve": CURVE}],
}
const ODDS = ["list", 0, 16, {"key": KEY, "factor": FACTOR}]
const CUE = {"minute": ["number", 0, MAX_MINUTES], "action": KEY, "kind": REFERENCE, "seed": SEED, "minutes": MINUTES}
const FORMAT_2 = {
	"kind": REFERENCE,
	"kinds": ["list", 0, 16, KIND],
	"off": ["list", 0, 7, KEY],
	"ownChannels": ["list", 0, 16, OWN_CHANNEL],
	"schedule":
	{
		"openingCalmMinutes": MINUTES,
		"fadeTicks": ["whole", 1, 200, 3],
		"seasons":
		[
			"list",
			0,
			12,
			{"key": KEY, "name": UNUSED, "minutes": ["number", 1, MAX_MINUTES], "calm": FACTOR, "odds": ODDS}
		],
		"places":
		["list", 0, 64, {"key": KEY, "name": UNUSED, "luck": ["whole", 0, 64, 0], "calm": FACTOR, "odds": ODDS}],
		"cues": ["list", 0, 256, CUE],
	},
}
