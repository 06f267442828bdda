# All that follows from the drivers at one minute. It is written over for the next, so that a tick makes no object.
extends "common.gd"

const StormbookOwnRow = preload("own_row.gd")
const StormbookPlan = preload("plan.gd")
const StormbookTerms = preload("terms.gd")

var drivers: Array = []
var calm: Array = []  # the calm row: every channel with no storm, and nothing built up
var calm_inputs: Array = []  # by slot, each own channel's input in that row, which its gain leaves alone
var _plan: StormbookPlan
var _fair_slots: Array = []
var _fair_sums: Array = []


# It is of no use until it has been worked out.
func _init(plan: StormbookPlan, levels: Array) -> void:
	_plan = plan
	drivers = levels.duplicate()
	calm = plan.still_air.duplicate()
	calm_inputs = plan.still_air.duplicate()
	_fair_slots = plan.day.fair_slots
	_fair_sums.resize(_fair_slots.size())


# From its drivers. The calm row costs as much as a tick, so it is left as it was unless it is asked for.
func work_out(with_calm_row: bool) -> void:
	var fair_terms: Array = _plan.day.fair_terms
	for i in fair_terms.size():
		var terms: StormbookTerms = fair_terms[i]
		_fair_sums[i] = terms.sum(calm, calm, drivers)
	if not with_calm_row:
		return
	for slot in _fair_slots:
		calm[slot] = _plan.still_air[slot]
	add_fair_weather(calm)
	for each in _plan.own:
		var row: StormbookOwnRow = each
		calm_inputs[row.slot] = row.sum(calm, calm, drivers)
		calm[row.slot] = row.calm_value(calm_inputs[row.slot])


func add_fair_weather(levels: Array) -> void:
	for i in _fair_slots.size():
		var slot: int = _fair_slots[i]
		var value: float = levels[slot] + _fair_sums[i]
		levels[slot] = (1.0 if value > 1.0 and slot <= CUMULUS else value) if value > 0.0 else 0.0
