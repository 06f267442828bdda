# The levels that a game has given to drivers, and the own channels as it reads them at those levels.
extends "common.gd"

const StormbookBackdrop = preload("backdrop.gd")
const StormbookGains = preload("gains.gd")
const StormbookOwnRow = preload("own_row.gd")
const StormbookPlayhead = preload("playhead.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")
const StormbookSpelling = preload("spelling.gd")

var levels: Array = []  # of every driver: the game's, or else the clock's own
var followers: Array = []  # the rows of the own channels that those levels change
var is_stale: bool = true  # whether a level has changed or the playhead has moved since the ticks were worked out
var complaints: Dictionary = {}  # what the game has been told that it got wrong
# By folded key, so that they outlast a tuning that lacks the driver.
var _by_key: Dictionary = {}
var _changed: int = 0  # a bit for each driver whose level is not the clock's own
var _rows: StormbookScheduleRows
var _backdrop: StormbookBackdrop
var _behind: Array = []
var _ahead: Array = []


# Looks the levels up in a new plan or place.
func play(rows: StormbookScheduleRows) -> void:
	_rows = rows
	levels = rows.levels.duplicate()
	_changed = 0
	followers.clear()
	if levels.size() == FIRST_DRIVER:
		return
	_backdrop = StormbookBackdrop.new(rows.plan, levels)
	_behind.resize(rows.plan.channel_keys.size())
	_ahead.resize(_behind.size())
	for index in range(FIRST_DRIVER, levels.size()):
		_put(index, _by_key.get(rows.plan.day.folded_keys[index], levels[index]))


func copy(other) -> void:
	_by_key = other._by_key.duplicate()
	complaints = other.complaints
	play(_rows)


# Says whether that changed anything.
func set_level(index: int, level: float) -> bool:
	_by_key[_rows.plan.day.folded_keys[index]] = level
	return _put(index, level)


# False if the tuning has no such driver of its own, and no level was set for one.
func clear(key: String) -> bool:
	var index: int = _rows.plan.day.index_of(key)
	if index < FIRST_DRIVER:
		return _by_key.erase(StormbookSpelling.folded(key))
	_by_key.erase(_rows.plan.day.folded_keys[index])
	_put(index, _rows.levels[index])
	return true


# Writes the followers at a time, which is some share of the way back from the playhead's tick ahead.
func read_into(channels: Array, head: StormbookPlayhead, time: float, share: float) -> void:
	if is_stale:
		is_stale = false
		_rework(_behind, head.before.levels, head.gains_behind(), head.minute_of_tick(time, -1))
		_rework(_ahead, head.after.levels, head.gains_ahead(), head.minute_of_tick(time, 0))
	for row in followers:
		channels[row.slot] = lerp(_ahead[row.slot], _behind[row.slot], share)


func _put(index: int, level: float) -> bool:
	if level == levels[index]:
		return false
	levels[index] = level
	is_stale = true
	var is_changed: bool = level != _rows.levels[index]
	if is_changed != ((_changed & (1 << index)) != 0):
		_changed ^= 1 << index
		_find_followers()
	return true


func _find_followers() -> void:
	followers.clear()
	for row in _rows.plan.own:
		if (row.follows_drivers & _changed) != 0:
			followers.append(row)


func _rework(reworked: Array, tick: Array, gains: StormbookGains, minute: float) -> void:
	_rows.drift.fill(_backdrop.drivers, levels, minute)
	# An own channel reads fair weather from its tick. Only its gain needs more of the backdrop than the drivers.
	if gains.scales_own:
		_backdrop.work_out(true)
	for slot in tick.size():
		reworked[slot] = tick[slot]
	for each in followers:
		var row: StormbookOwnRow = each
		reworked[row.slot] = row.next(reworked, reworked, _backdrop, gains.scales[row.slot])
