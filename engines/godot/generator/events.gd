# The storm and the states that a game was last told of, and the news that waits for the end of a frame.
extends "common.gd"

# The members of one piece of news. Its key is a kind's or a state's. Its detail is a stage's key, a strike's second
# of the storm, or a state's change.
enum { CHANGE, SECONDS, KEY, SEED, DETAIL, SIZE }

const StormbookSchedule = preload("schedule.gd")

var kind: String = ""  # empty if the game believes in a calm
var storm_seed: int = 0
var stage: String = ""
# A bit for each of some keys, which are those of the tuning that it was told under.
var states_on: int = 0
var state_keys: Array = []
var news: Array = []  # one piece after another


func believe(other) -> void:
	kind = other.kind
	storm_seed = other.storm_seed
	stage = other.stage
	states_on = other.states_on
	state_keys = other.state_keys


# Takes the stage of a schedule's storm without an event, if it believes in that storm.
func catch_up_with_stage(schedule: StormbookSchedule) -> void:
	if _is_overhead_in(schedule):
		stage = schedule.storm.stage_key()


# Adds what makes the game's belief true of a schedule.
func tell_of(schedule: StormbookSchedule, time: float) -> void:
	if not _is_overhead_in(schedule):
		end_storm(time)
	if not schedule.in_storm or (kind != "" and stage == schedule.storm.stage_key()):
		return
	var change: String = "began" if kind == "" else "newStage"
	kind = schedule.storm.kind_key()
	storm_seed = schedule.slot_seed
	stage = schedule.storm.stage_key()
	_add(change, time, kind, storm_seed, stage)


# Likewise of some states, given a bit for each key. They end before others begin.
func tell_of_states(keys: Array, on: int, time: float) -> void:
	if on == states_on and (on == 0 or keys == state_keys):
		return
	for i in state_keys.size():
		if has_bit(states_on, i) and not has_bit(on, keys.find(state_keys[i])):
			_add("state", time, state_keys[i], 0, "ended")
	for i in keys.size():
		if has_bit(on, i) and not has_bit(states_on, state_keys.find(keys[i])):
			_add("state", time, keys[i], 0, "began")
	states_on = on
	state_keys = keys


func end_storm(time: float) -> void:
	if kind != "":
		_add("ended", time, kind, storm_seed, stage)
		kind = ""


func add_strike(time: float, seed_of_storm: int, storm_second: int) -> void:
	_add("struck", time, "", seed_of_storm, storm_second)


func _is_overhead_in(schedule: StormbookSchedule) -> bool:
	return schedule.in_storm and storm_seed == schedule.slot_seed and kind == schedule.storm.kind_key()


func _add(change: String, time: float, key: String, seed_of_storm: int, detail) -> void:
	news.append(change)
	news.append(time)
	news.append(key)
	news.append(seed_of_storm)
	news.append(detail)
