# A sum of curves, each of a channel or a driver: the input of an own channel, or one channel's fair weather.
extends "common.gd"

# What a term reads, as its source or as its multiplier.
enum { NONE, CHANNEL, DRIVER, CHANGE }

const StormbookCurve = preload("curve.gd")
const StormbookSpelling = preload("spelling.gd")

var slots_read: Array = []
var drivers_read: int = 0  # a bit for each
var reads_a_change: bool = false
# For each term: its curve, what sort of thing this reads and where that is kept, and the same for its multiplier.
var _curves: Array = []
var _source_sorts: Array = []
var _sources: Array = []
var _factor_sorts: Array = []
var _factors: Array = []
var _ticks_per_minute: float = 0.0


func look_up(terms: Array, channel_keys: Array, driver_keys: Array, tick_minutes: float) -> void:
	_ticks_per_minute = 1.0 / tick_minutes
	for term in terms:
		_curves.append(StormbookCurve.new(term.curve))
		_source_sorts.append(_add_index(_sources, term.source, channel_keys, driver_keys))
		_factor_sorts.append(_add_index(_factors, term.times, channel_keys, driver_keys))
		if term.get("change", false):
			_source_sorts[-1] = CHANGE
			reads_a_change = true


# Given the channels on a tick and on the one before, and the drivers.
func sum(now: Array, before: Array, drivers: Array) -> float:
	var total: float = 0.0
	for i in _curves.size():
		var curve: StormbookCurve = _curves[i]
		var x: float = drivers[_sources[i]] if _source_sorts[i] == DRIVER else now[_sources[i]]
		if reads_a_change and _source_sorts[i] == CHANGE:
			x = (x - before[_sources[i]]) * _ticks_per_minute
		if _factor_sorts[i] == NONE:
			total += curve.at(x)
		else:
			total += curve.at(x) * (now[_factors[i]] if _factor_sorts[i] == CHANNEL else drivers[_factors[i]])
	return total


# Adds where a key's value is kept, and gives its sort. Channels come first, since before format 3 an own channel
# may be keyed "hour" or "year".
func _add_index(indices: Array, key: String, channel_keys: Array, driver_keys: Array) -> int:
	if key == "":
		indices.append(-1)
		return NONE
	var slot: int = StormbookSpelling.index_of(channel_keys, key)
	if slot >= 0:
		indices.append(slot)
		slots_read.append(slot)
		return CHANNEL
	indices.append(StormbookSpelling.index_of(driver_keys, key))
	drivers_read |= 1 << indices[-1]
	return DRIVER
