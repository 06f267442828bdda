# Which states are on, and when each last switched.
extends "common.gd"

const StormbookScheduleRows = preload("schedule_rows.gd")
const StormbookStateRow = preload("state_row.gd")

var on: int = 0  # a bit for each
var switched_at: Array = []  # minutes
var _rows: StormbookScheduleRows
var _states: Array = []


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	_states = rows.plan.states
	switched_at.resize(_states.size())


# On a first tick, which counts as no switch.
func start(levels: Array, minute: float) -> void:
	on = _called_for(levels, minute)
	for i in switched_at.size():
		switched_at[i] = -NEVER


func copy(other) -> void:
	on = other.on
	for i in switched_at.size():
		switched_at[i] = other.switched_at[i]


# Switches those that a tick calls for, unless they must still hold.
func follow(levels: Array, minute: float) -> void:
	var differences: int = on ^ _called_for(levels, minute)
	if differences == 0:
		return
	for i in _states.size():
		if has_bit(differences, i) and minute - switched_at[i] >= _states[i].least_minutes - 1e-9:
			on ^= 1 << i
			switched_at[i] = minute


# Whether a calm's tick, repeated for ever, would switch none. No driver moves where that is asked, so any minute does.
func are_settled(levels: Array) -> bool:
	return on == _called_for(levels, 0.0)


func _called_for(levels: Array, minute: float) -> int:
	var bits: int = 0
	for i in _states.size():
		var row: StormbookStateRow = _states[i]
		if row.holds(levels, _rows.drift, _rows.levels, minute):
			bits |= 1 << i
	return bits
