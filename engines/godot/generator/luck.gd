# xoshiro128++. A storm's seed has streams for its walk (0), strikes (2), first stage and strength (3) and
# kind (4). A world's has stream 1 for gaps and storm seeds, or 10 + luck in a place with luck of its own.
extends "common.gd"

var _a: int = 0
var _b: int = 0
var _c: int = 0
var _d: int = 0


func start(number, stream: int) -> void:
	var key: int = _mix(int(number), 0)
	_a = _mix(key, 4 * stream + 1)
	_b = _mix(key, 4 * stream + 2)
	_c = _mix(key, 4 * stream + 3)
	_d = _mix(key, 4 * stream + 4)


func copy(other) -> void:
	_a = other._a
	_b = other._b
	_c = other._c
	_d = other._d


func word() -> int:
	var sum: int = (_a + _d) & MASK
	var result: int = (((sum << 7) | (sum >> 25)) + _a) & MASK
	var shifted: int = (_b << 9) & MASK
	_c ^= _a
	_d ^= _b
	_b ^= _c
	_a ^= _d
	_c ^= shifted
	_d = ((_d << 11) | (_d >> 21)) & MASK
	return result


func unit() -> float:
	return word() / 4294967296.0


func length_of(stage: Dictionary) -> int:
	return int(stage.minTicks) + int(unit() * (stage.maxTicks - stage.minTicks + 1))


func _mix(key: int, position: int) -> int:
	var bits: int = (key + 0x9E3779B9 * position) & MASK
	bits = ((bits ^ (bits >> 16)) * 0x85EBCA6B) & MASK
	bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & MASK
	return bits ^ (bits >> 16)
