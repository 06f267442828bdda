# The storm that a game was last told of, and the news that waits for the end of a frame.

# The members of one piece of news. Its detail is a stage's key or, for a strike, the storm's second.
enum { CHANGE, SECONDS, KIND, SEED, DETAIL, SIZE }

const StormbookSchedule = preload("schedule.gd")

var kind: String = ""  # empty if the game believes in a calm
var storm_seed: int = 0
var stage: String = ""
var news: Array = []  # one piece after another


func believe(other) -> void:
	kind = other.kind
	storm_seed = other.storm_seed
	stage = other.stage


# Takes the stage of a schedule's storm without an event, if it believes in that storm.
func catch_up_with_stage(schedule: StormbookSchedule) -> void:
	if _is_overhead_in(schedule):
		stage = schedule.storm.stage_key()


# Adds what makes the game's belief true of a schedule.
func tell_of(schedule: StormbookSchedule, time: float) -> void:
	if kind != "" and not _is_overhead_in(schedule):
		_add("ended", time, kind, storm_seed, stage)
		kind = ""
	if not schedule.in_storm or (kind != "" and stage == schedule.storm.stage_key()):
		return
	var change: String = "began" if kind == "" else "newStage"
	kind = schedule.storm.kind_key()
	storm_seed = schedule.slot_seed
	stage = schedule.storm.stage_key()
	_add(change, time, kind, storm_seed, stage)


func add_strike(time: float, seed_of_storm: int, storm_second: int) -> void:
	_add("struck", time, "", seed_of_storm, storm_second)


func _is_overhead_in(schedule: StormbookSchedule) -> bool:
	return schedule.in_storm and storm_seed == schedule.slot_seed and kind == schedule.storm.kind_key()


func _add(change: String, time: float, of_kind: String, seed_of_storm: int, detail) -> void:
	news.append(change)
	news.append(time)
	news.append(of_kind)
	news.append(seed_of_storm)
	news.append(detail)
