# The storms to come. Only their intensity is walked, since no channel has a say in when they come or go.
extends "common.gd"

const StormbookSchedule = preload("schedule.gd")


# The storm that is overhead in a schedule, and those that begin before a time. It uses the schedule up.
func storms_from(scout: StormbookSchedule, until: float) -> Array:
	var storms: Array = []
	var end: float = 0.0
	while end < INF:
		while not scout.in_storm and scout.next_time() < until:
			scout.pass_next()
		if not scout.in_storm or scout.slot_minute * 60.0 >= until:
			break
		var storm: Dictionary = {"kind": scout.storm.kind_key(), "seed": scout.slot_seed}
		storm["start_seconds"] = scout.slot_minute * 60.0
		end = _walk_to_end(scout)
		storm["end_seconds"] = end if end < INF else MAX_SECONDS
		storms.append(storm)
	return storms


# Moves a schedule past its storm, and gives the time of that. It is infinite if the storm is held for ever.
func _walk_to_end(scout: StormbookSchedule) -> float:
	var passed: int = NOTHING
	var time: float = 0.0
	while passed != ENDED and passed != CUT_TO_NEW:
		# Only a cue can end a held storm, so its ticks need not be walked.
		if scout.storm.is_held():
			scout.storm.origin_minute = NEVER
		time = scout.next_time()
		if time >= NEVER * 60.0:
			return INF
		passed = scout.pass_next()
	return time
