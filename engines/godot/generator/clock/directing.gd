# How a game directs a clock: cues, holds and releases.
extends "driving.gd"

const StormbookCues = preload("../cues.gd")


# The minute to give a cue that is for now.
func now_minute() -> float:
	return minute_after(weather_seconds)


# Directs the weather, with a cue as tuning.json has them. It may also have the action "hold", with an intensity
# and blendSeconds, or "release", with blendSeconds.
func cue(given) -> bool:
	if problem != "":
		return _refuse(problem)
	var reader: StormbookReader = StormbookReader.new()
	var row: Dictionary = StormbookCues.read(given, plan.kind_keys, reader)
	# A held calm needs no kind, but one that it names must be real.
	if StormbookCues.lacks_its_kind(row) or (row.order == HOLD_CALM and row.kind != "" and row.kind_index < 0):
		reader.require(false, "cue.kind", '"%s" names no kind among %s' % [row.kind, plan.kind_keys])
	reader.require(row.seconds > _now.seconds, "cue.minute", "must be later than the present")
	var most: int = MAX_CUES_IN_ALL if row.seconds <= _now.seconds + 1.0 else MAX_CUES
	reader.require(cues_to_come() < most, "cue", "is one more than the %d that may be still to come" % most)
	if reader.problem != "":
		return _refuse("The cue is refused: %s." % reader.problem)
	add_cue_row(row)
	return true


func cue_start(minute, of_kind: String, with_seed) -> bool:
	return cue({"minute": minute, "action": "start", "kind": of_kind, "seed": with_seed})


func cue_calm(minute, minutes) -> bool:
	return cue({"minute": minute, "action": "calm", "minutes": minutes})


func cue_hold(minute, of_kind: String, strength, blend_seconds) -> bool:
	var given: Dictionary = {"minute": minute, "action": "hold", "kind": of_kind}
	given["intensity"] = strength
	given["blendSeconds"] = blend_seconds
	return cue(given)


func cue_release(minute, blend_seconds) -> bool:
	return cue({"minute": minute, "action": "release", "blendSeconds": blend_seconds})


# Takes the weather from where it is to a kind at an intensity within the blend, and keeps it there, alive, until a
# release or another hold. At 0 it holds a calm, and the kind may be empty.
func hold(of_kind: String, strength, blend_seconds) -> bool:
	return cue_hold(now_minute(), of_kind, strength, blend_seconds)


# Ends a hold or a cued calm. The weather clears within the blend, and chance resumes with a fresh calm.
func release(blend_seconds) -> bool:
	return cue_release(now_minute(), blend_seconds)


# How many of the game's cues have yet to fall.
func cues_to_come() -> int:
	return _rows.game_cues.size() - _rows.game_cues_before(_now.seconds) if problem == "" else 0


# The hold or the cued calm that is in force, as a cue that would have brought it about a second ago. Else empty.
func standing_cue() -> Dictionary:
	if problem != "":
		return {}
	var schedule: StormbookSchedule = _now.playhead.schedule
	var minute: float = positive(_now.seconds - 1.0) / 60.0
	if schedule.in_storm and schedule.storm.is_held():
		return {"minute": minute, "action": "hold", "kind": kind, "intensity": schedule.storm.target}
	if schedule.calm_until == NEVER:
		return {"minute": minute, "action": "hold", "intensity": 0.0}
	if schedule.calm_until * 60.0 <= _now.seconds or _is_tunings_calm(schedule.calm_until):
		return {}
	var minutes: float = lesser(schedule.calm_until - minute, StormbookCues.RULE.members.minutes.most)
	return {"minute": minute, "action": "calm", "minutes": minutes}


# Takes a cue that another clock has accepted, as a row of this one's plan. It must be no earlier than the weather.
# It then goes in after all that the playhead has taken, and so leaves it valid.
func add_cue_row(row: Dictionary) -> void:
	if row.seconds < _history.base.seconds:
		# The clock has gone back, and this cue leads away from the state that it would have taken up again.
		var first: StormbookMoment = StormbookMoment.new(_rows)
		first.start()
		_history.start_at(first, false)
	if _history.make_room(_now):
		_rows.forget_game_cues_before(_history.base.seconds)
		_now.playhead.find_cues(_now.seconds)
		if _has_frame_start:
			_frame_start.find_cues(frame_from)
		_outlook.forget()
	_rows.add_game_cue(row)
	_now.playhead.look_ahead()
	if _now.playhead.schedule.in_storm or row.minute <= _outlook.minute:
		_outlook.forget()
	_take_stock()


# Every clock has the tuning's own calms already.
func _is_tunings_calm(until_minute: float) -> bool:
	for row in plan.cues:
		if row.order == CALM_UNTIL and row.minute + row.minutes == until_minute:
			return true
	return false
