# How far one driver has wandered from its level: smoothly, through a random value every so many minutes.
extends "common.gd"

const StormbookSpelling = preload("spelling.gd")

var _base: int = 0
var _drift: float = 0.0
var _minutes: float = 0.0
# The two knots that it last read between, and the number of the first. They only save time.
var _knot: float = INF
var _from: float = 0.0
var _to: float = 0.0


# It goes by the driver's key, so that no other driver's coming or going changes it.
func _init(driver: Dictionary, world_seed: int, luck: int) -> void:
	_drift = driver.drift
	_minutes = driver.minutes
	_base = mix(mix(world_seed, 0), luck)
	for code in StormbookSpelling.utf8_of(driver.key):
		_base = mix(_base + code, 0)


func at(minute: float) -> float:
	var x: float = minute / _minutes
	var whole: float = floor(x)
	if whole != _knot:
		_knot = whole
		_from = mix(_base + int(whole), 0) / 2147483648.0 - 1.0
		_to = mix(_base + int(whole) + 1, 0) / 2147483648.0 - 1.0
	var part: float = x - whole
	return _drift * (_from + (_to - _from) * (part * part * (3.0 - 2.0 * part)))
