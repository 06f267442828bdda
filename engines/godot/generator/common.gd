# What all parts of the generator share.
#
# Godot 3 does min, max, clamp and the change from int to float in 32 bits. So none of them is used, and a
# number that comes from the game has no type until it is multiplied by 1.0.

# Where a tick keeps each channel.
enum { INTENSITY, SKY, CUMULUS, RAIN, LIGHTNING, WIND, FOG, SURGE, FIRST_OWN }
# What a playhead has just passed.
enum { CALM, STORM_TICK, BEGAN, NEW_STAGE, ENDED }

const CHANNEL_KEYS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"]
const MAX_SECONDS = 360000000.0
const MAX_CUES = 4096
const MAX_TAILS = 128
# Integers have 64 bits here, and the generator needs 32.
const MASK = 0xFFFFFFFF


static func positive(value: float) -> float:
	return value if value > 0.0 else 0.0


# NaN becomes the low end.
static func between(value: float, low: float, high: float) -> float:
	return (value if value < high else high) if value > low else low
