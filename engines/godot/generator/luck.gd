# xoshiro128++.
extends "common.gd"

# The streams of a storm's seed.
const WALK = 0
const STRIKES = 2
const COURSE = 3  # its first stage's length, and its strength
const KIND = 4
const LANDINGS = 1000000  # plus the second of a strike
# Those of a world's seed, for gaps and storm seeds.
const TIMELINE = 1
const PLACES = 10  # plus the luck of a place that has its own
# That of the second at which a hold falls, for the seed of its storm.
const HOLD = 5

var _a: int = 0
var _b: int = 0
var _c: int = 0
var _d: int = 0


func start(number, stream: int) -> void:
	var key: int = mix(int(number), 0)
	_a = mix(key, 4 * stream + 1)
	_b = mix(key, 4 * stream + 2)
	_c = mix(key, 4 * stream + 3)
	_d = mix(key, 4 * stream + 4)


func copy(other) -> void:
	_a = other._a
	_b = other._b
	_c = other._c
	_d = other._d


# The four words that decide every number to come.
func state() -> Array:
	return [_a, _b, _c, _d]


func go_on_from(words: Array) -> void:
	_a = words[0]
	_b = words[1]
	_c = words[2]
	_d = words[3]


# From 0 up to 1.
func unit() -> float:
	var sum: int = (_a + _d) & MASK
	var result: int = (((sum << 7) | (sum >> 25)) + _a) & MASK
	var shifted: int = (_b << 9) & MASK
	_c ^= _a
	_d ^= _b
	_b ^= _c
	_a ^= _d
	_c ^= shifted
	_d = ((_d << 11) | (_d >> 21)) & MASK
	return result / 4294967296.0


func word() -> int:
	return int(unit() * 4294967296.0)


# The same as that many draws, without the cost of a call for each.
func discard(count: int) -> void:
	for _i in count:
		var shifted: int = (_b << 9) & MASK
		_c ^= _a
		_d ^= _b
		_b ^= _c
		_a ^= _d
		_c ^= shifted
		_d = ((_d << 11) | (_d >> 21)) & MASK


func length_of(stage: Dictionary) -> int:
	return int(stage.minTicks) + int(unit() * (stage.maxTicks - stage.minTicks + 1))
