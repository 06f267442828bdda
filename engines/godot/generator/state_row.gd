# One state of a plan, with the source of each condition looked up.

const StormbookSpelling = preload("spelling.gd")

const SLACK = 1e-9

var least_minutes: float = 0.0
var drivers_read: int = 0  # a bit for each
# For each condition: the slot of its channel or else -1, the index of its driver, and its bounds.
var _slots: Array = []
var _drivers: Array = []
var _leasts: Array = []
var _mosts: Array = []


func _init(state: Dictionary, channel_keys: Array, driver_keys: Array) -> void:
	least_minutes = state.leastMinutes
	for condition in state.where:
		_slots.append(StormbookSpelling.index_of(channel_keys, condition.source))
		_drivers.append(StormbookSpelling.index_of(driver_keys, condition.source))
		_leasts.append(condition["min"])
		_mosts.append(condition["max"])
		if _slots[-1] < 0:
			drivers_read |= 1 << _drivers[-1]


# Whether all of its conditions hold for some channels, and for the drivers around some levels at a minute.
# The drift has no type, since Godot 3 refuses scripts that preload each other.
func holds(levels: Array, drift, driver_levels: Array, minute: float) -> bool:
	for i in _slots.size():
		var value: float = levels[_slots[i]] if _slots[i] >= 0 else drift.one(_drivers[i], driver_levels, minute)
		var is_enough: bool = value >= _leasts[i] - SLACK
		var is_not_too_much: bool = value <= _mosts[i] + SLACK
		# Bounds that are the other way round pass midnight, or the year's end.
		if not ((is_enough or is_not_too_much) if _leasts[i] > _mosts[i] else (is_enough and is_not_too_much)):
			return false
	return true
