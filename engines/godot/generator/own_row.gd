# One of a tuning's own channels, with its keys looked up and its rates converted to one tick.
extends "common.gd"

const StormbookCurve = preload("curve.gd")
const StormbookSpelling = preload("spelling.gd")

var key: String = ""
var slot: int = 0
var least: float = 0.0
var most: float = 0.0
var exposure: float = 0.0
var is_immediate: bool = false  # whether it is its input, with no lag and no store
var has_memory: bool = false  # whether it depends on any tick but its own
var _stores: bool = false
var _pace: float = 1.0  # the share that a store keeps, or by which a lag moves
var _minutes: float = 0.0
var _calm_input: float = 0.0
# For each term: its curve, the slot that this reads, whether it reads the change, and the slot that multiplies it.
var _curves: Array = []
var _sources: Array = []
var _changes: Array = []
var _factors: Array = []


# The keys and the calm are those of every channel before this one.
func _init(channel: Dictionary, keys: Array, calm: Array, tick_minutes: float) -> void:
	key = channel.key
	slot = keys.size()
	least = channel["min"]
	most = channel["max"]
	exposure = channel.exposure
	_minutes = tick_minutes
	_stores = channel.mode == "store"
	is_immediate = not _stores and channel.minutes == 0.0
	if channel.minutes > 0.0:
		_pace = 1.0 / (1.0 + _minutes / channel.minutes) if _stores else _minutes / (channel.minutes + _minutes)
	for term in channel.terms:
		_curves.append(StormbookCurve.new(term.curve))
		_sources.append(StormbookSpelling.index_of(keys, term.source))
		_changes.append(term.change)
		_factors.append(StormbookSpelling.index_of(keys, term.times))
	has_memory = not is_immediate or _changes.has(true)
	_calm_input = _sum_of_terms(calm, calm)


func calm_value() -> float:
	return between(0.0 if _stores else _calm_input, least, most)


# Its value on a tick, given the channels before it on that tick, and all of the tick before.
func next(now: Array, before: Array, gain: float) -> float:
	var value: float = _sum_of_terms(now, before)
	if gain != 1.0:
		value = _calm_input + gain * (value - _calm_input)
	if _stores:
		value = (before[slot] + value * _minutes) * _pace
	elif not is_immediate:
		value = before[slot] + (value - before[slot]) * _pace
	# Adding zero turns -0 into 0.
	return ((value if value < most else most) if value > least else least) + 0.0


func _sum_of_terms(now: Array, before: Array) -> float:
	var sum: float = 0.0
	for i in _curves.size():
		var curve: StormbookCurve = _curves[i]
		var source: int = _sources[i]
		var y: float = curve.at((now[source] - before[source]) * (1.0 / _minutes) if _changes[i] else now[source])
		sum += y if _factors[i] < 0 else y * now[_factors[i]]
	return sum
