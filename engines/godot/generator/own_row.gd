# One of a tuning's own channels, with its keys looked up and its rates converted to one tick.
extends "terms.gd"

var key: String = ""
var slot: int = 0
var least: float = 0.0
var most: float = 0.0
var wraps: bool = false
var exposure: float = 0.0
var is_immediate: bool = false  # whether it is its input, with no lag and no store
var has_memory: bool = false  # whether it depends on any tick but its own
var follows_drivers: int = 0  # a bit for each that it follows with no memory, directly or through other channels
var _stores: bool = false
var _pace: float = 1.0  # the share that a store keeps, or by which a lag moves
var _minutes: float = 0.0
# What it is held between. An angle has no bounds.
var _low: float = -INF
var _high: float = INF


# The rows and the keys are those of the channels before this one.
func _init(channel: Dictionary, earlier: Array, keys: Array, driver_keys: Array, tick_minutes: float) -> void:
	key = channel.key
	slot = keys.size()
	least = channel["min"]
	most = channel["max"]
	wraps = channel.wraps
	exposure = channel.exposure
	if not wraps:
		_low = least
		_high = most
	_minutes = tick_minutes
	_stores = channel.mode == "store"
	is_immediate = not _stores and channel.minutes == 0.0
	if channel.minutes > 0.0:
		_pace = 1.0 / (1.0 + _minutes / channel.minutes) if _stores else _minutes / (channel.minutes + _minutes)
	look_up(channel.terms, keys, driver_keys, tick_minutes)
	has_memory = not is_immediate or reads_a_change
	if not has_memory:
		follows_drivers = drivers_read
		for read in slots_read:
			follows_drivers |= earlier[read - FIRST_OWN].follows_drivers if read >= FIRST_OWN else 0


# Its value in a calm row, given its input there.
func calm_value(input: float) -> float:
	return clamped(0.0 if _stores else input)


# Its value on a tick, given the channels before it on that tick, all of the tick before, and the tick's backdrop.
func next(now: Array, before: Array, backdrop, gain: float) -> float:
	var value: float = sum(now, before, backdrop.drivers)
	if gain != 1.0:
		var calm_input: float = backdrop.calm_inputs[slot]
		value = calm_input + gain * (value - calm_input)
	if _stores:
		value = (before[slot] + value * _minutes) * _pace
	elif not is_immediate:
		value = before[slot] + (value - before[slot]) * _pace
	# The same as clamped, without the cost of a call.
	return ((value if value < _high else _high) if value > _low else _low) + 0.0


# Adding zero turns -0 into 0.
func clamped(value: float) -> float:
	return between(value, _low, _high) + 0.0


# A value as a game is given it. Only here is an angle wrapped, so that it never jumps between ticks.
func reported(value: float) -> float:
	if not wraps:
		return value
	var turns: float = (value - least) / (most - least)
	return least + (turns - floor(turns)) * (most - least)


# The reported value some share of the way from one to another. An angle goes the short way round.
func mixed(from: float, to: float, share: float) -> float:
	var whole_turns: float = floor((to - from) / (most - least) + 0.5) if wraps else 0.0
	return reported(from + (to - from - whole_turns * (most - least)) * share)
