# What all parts of the generator share.
#
# Godot 3 does min, max, clamp and the change from int to float in 32 bits. So none of them is used, and a
# number that comes from the game has no type until it is multiplied by 1.0.

# Where a tick keeps each channel.
enum { INTENSITY, SKY, CUMULUS, RAIN, LIGHTNING, WIND, FOG, SURGE, FIRST_OWN }
# Where a backdrop keeps each driver.
enum { HOUR, YEAR, FIRST_DRIVER }
# What a cue asks for. From HOLD_STORM on, it cuts into a storm at its very instant. The others wait for a tick.
enum { START, CALM_UNTIL, HOLD_STORM, HOLD_CALM, RELEASE }
# What a schedule has just passed. A cut is the start of a blend, in the storm overhead or in a new one.
enum { NOTHING, BEGAN, TICK, BLEND, CUT, CUT_TO_NEW, ENDED }
# What decides a storm's next intensity: its stages and luck, a start or a calm, or else a hold or a release.
enum { CHANCE, FADE, STEER }

const CHANNEL_KEYS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"]
const GUIDES = ["chance", "fade", "steer"]
const MAX_SECONDS = 360000000.0
const MAX_SEED = 0x7FFFFFFF
const MAX_TICKS = 2000
const MAX_CUES = 4096  # of a game's that are still to come
const MAX_CUES_IN_ALL = 16384  # the same for a cue that is due within a second, and for a save
const MAX_TAILS = 128
const MAX_HELD = 1000.0
const MAX_BLEND_SECONDS = 86400.0
const SAVE_VERSION = 2
# A minute that is later than any that a tuning or a cue can reach.
const NEVER = 1e12
# Integers have 64 bits here, and the generator needs 32.
const MASK = 0xFFFFFFFF


static func positive(value: float) -> float:
	return value if value > 0.0 else 0.0


static func greater(one: float, other: float) -> float:
	return one if one > other else other


static func lesser(one: float, other: float) -> float:
	return one if one < other else other


# NaN becomes the low end.
static func between(value: float, low: float, high: float) -> float:
	return (value if value < high else high) if value > low else low


static func is_number(value) -> bool:
	return typeof(value) == TYPE_INT or typeof(value) == typeof(0.0)


# No index of -1 has.
static func has_bit(bits: int, index: int) -> bool:
	return index >= 0 and ((bits >> index) & 1) == 1


static func filled(count: int, value: float) -> Array:
	var values: Array = []
	for _i in count:
		values.append(value)
	return values


# Scrambles the 32 bits of a key that has been moved on to some position.
static func mix(key: int, position: int) -> int:
	var bits: int = (key + 0x9E3779B9 * position) & MASK
	bits = ((bits ^ (bits >> 16)) * 0x85EBCA6B) & MASK
	bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & MASK
	return bits ^ (bits >> 16)


# The minute of a cue that is for a microsecond after a time.
static func minute_after(time: float) -> float:
	return (time + 1e-6) / 60.0
