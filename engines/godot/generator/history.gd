# A few past moments, so that a clock can go back. Any later time is reached by playing on from one of them.
extends "common.gd"

const StormbookMoment = preload("moment.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")

# At least this many past cues are kept.
const KEPT_CUES = 1024
# Going back by up to this long never replays more than twice as much.
const RECENT_SECONDS = 600.0
# How far before its base a clock may wait at the base, instead of starting from time 0.
const WAIT_SECONDS = 60.0

# The earliest from which every cue is known: time 0, the last load, sync or retune, or the oldest cue kept.
var base: StormbookMoment
# Whether the base came from a host or from another tuning, so that playing from time 0 would not lead to it.
var _is_foreign: bool = false
var _next_base: StormbookMoment  # it becomes the base once enough cues have fallen after it
# Two that only save time.
var _older: StormbookMoment
var _newer: StormbookMoment
var _rows: StormbookScheduleRows


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	base = StormbookMoment.new(rows)
	_next_base = StormbookMoment.new(rows)
	_older = StormbookMoment.new(rows)
	_newer = StormbookMoment.new(rows)


func start_at(moment: StormbookMoment, is_foreign: bool) -> void:
	_is_foreign = is_foreign
	for kept in [base, _next_base, _older, _newer]:
		kept.copy(moment)


# Hears that the clock has moved on.
func note(now: StormbookMoment) -> void:
	if now.seconds >= _newer.seconds + RECENT_SECONDS:
		var oldest: StormbookMoment = _older
		_older = _newer
		_newer = oldest
		_newer.copy(now)


# The time before which it has no need to hear.
func quiet_until(now: StormbookMoment) -> float:
	return base.seconds if now.seconds < base.seconds else _newer.seconds + RECENT_SECONDS


# Moves its base up if enough cues have fallen, and says whether it did.
func make_room(now: StormbookMoment) -> bool:
	if _rows.game_cues_before(now.seconds) - _rows.game_cues_before(_next_base.seconds) < KEPT_CUES:
		return false
	base.copy(_next_base)
	_next_base.copy(now)
	_keep_only_until(now.seconds)
	return true


# Makes the present the moment to go on from, for a time in the past. It is later only if the clock must wait,
# which for a correction of its time it would always rather do than play the world again.
func go_back(now: StormbookMoment, time: float, is_correction: bool) -> void:
	_keep_only_until(time)
	if time < base.seconds - (WAIT_SECONDS if _is_foreign or is_correction else 0.0):
		now.start()
		return
	var latest: StormbookMoment = _older if _older.seconds > _newer.seconds else _newer
	now.revive(latest if latest.seconds > _next_base.seconds else _next_base)


# Whether the base lies on the way from one time to another. A clock that went back before it takes it up again
# there, so that going back loses nothing.
func has_base_between(from: float, to: float) -> bool:
	return from < base.seconds and base.seconds <= to


# Puts the base in place of each moment that is not between it and a time.
func _keep_only_until(time: float) -> void:
	for kept in [_older, _newer, _next_base]:
		if kept.seconds < base.seconds or kept.seconds > time:
			kept.copy(base)
