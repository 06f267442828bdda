# Every channel on one tick.
extends "common.gd"

const StormbookPlan = preload("plan.gd")

var levels: Array = []
var exposure: float = 0.0
var _drive: float = 0.0
var _unscaled_surge: float = 0.0
var _plan: StormbookPlan


func _init(plan: StormbookPlan) -> void:
	_plan = plan
	levels = plan.calm.duplicate()
	becalm()


func copy(other) -> void:
	for slot in levels.size():
		levels[slot] = other.levels[slot]
	exposure = other.exposure
	_drive = other._drive
	_unscaled_surge = other._unscaled_surge


# Puts intensity and the seven at their calm values. Own channels stay.
func becalm() -> void:
	for slot in FIRST_OWN:
		levels[slot] = _plan.calm[slot]
	_drive = _plan.calm_drive
	_unscaled_surge = 0.0
	_expose()


func follow_calm(before) -> void:
	becalm()
	_move_own(before, null)


# Gusts come from changes in rain and cloud. Gains come last, so that no channel's gain reaches another.
func follow(before, kind: Dictionary, intensity: float) -> void:
	var channels: Dictionary = _plan.values.channels
	var minutes: float = _plan.minutes
	var cumulus: float = _plan.held(channels.cumulus, intensity)
	var rain: float = _plan.held(channels.rain, intensity)
	_drive = _plan.continued(channels.rain, intensity) + cumulus
	_unscaled_surge = (before._unscaled_surge + channels.surge.gain * minutes * rain * rain) * _plan.surge_kept
	var change: float = abs(_drive - before._drive)
	levels[INTENSITY] = intensity
	levels[SKY] = _plan.held(channels.sky, intensity)
	levels[CUMULUS] = cumulus
	levels[RAIN] = rain
	levels[LIGHTNING] = _plan.held(channels.lightning, rain)
	levels[WIND] = channels.wind.cloudGain * cumulus + channels.wind.gustGain / minutes * change
	levels[FOG] = channels.fog.cloudGain * cumulus + channels.fog.gustGain / minutes * change
	levels[SURGE] = _unscaled_surge
	var scales: Array = kind.scales
	for slot in FIRST_OWN:
		if scales[slot] != 1.0:
			var scaled: float = _plan.calm[slot] + scales[slot] * (levels[slot] - _plan.calm[slot])
			levels[slot] = between(scaled, 0.0, 1.0 if slot <= CUMULUS else INF)
	_move_own(before, scales)


func has_settled() -> bool:
	for i in _plan.own.size():
		if abs(levels[FIRST_OWN + i] - _plan.calm[FIRST_OWN + i]) > 0.01 * (_plan.own[i]["max"] - _plan.own[i]["min"]):
			return false
	return levels[SURGE] < 0.1


func _move_own(before, scales) -> void:
	for i in _plan.own.size():
		var row: Dictionary = _plan.own[i]
		var was: float = before.levels[FIRST_OWN + i]
		var value: float = _plan.input(row, levels, before.levels)
		if scales != null and scales[FIRST_OWN + i] != 1.0:
			value = row.calm_input + scales[FIRST_OWN + i] * (value - row.calm_input)
		if row.stores:
			value = (was + value * _plan.minutes) * row.pace
		elif row.pace != 1.0:
			value = was + (value - was) * row.pace
		levels[FIRST_OWN + i] = between(value, row["min"], row["max"])
	_expose()


func _expose() -> void:
	var sum: float = levels[RAIN] + levels[WIND]
	for i in _plan.own.size():
		sum += _plan.own[i].exposure * levels[FIRST_OWN + i]
	exposure = sum if sum > 0.0 else 0.0
