extends RefCounted
## Time 0 of a world and a place, as a save that names them. A lead comes before that, and can be played in steps.

const StormbookMoment := preload("generator/moment.gd")
const StormbookPlan := preload("generator/plan.gd")
const StormbookScheduleRows := preload("generator/schedule_rows.gd")
const StormbookStart := preload("generator/start.gd")
const StormbookStateWriter := preload("generator/saved/write.gd")

var plan: StormbookPlan
## The time up to which it has played, which is never over 0.
var seconds: float

var _key: String
var _rows: StormbookScheduleRows
var _moment: StormbookMoment


func _init(of_plan: StormbookPlan, world_seed: int, start: StormbookStart, key: String) -> void:
	var place: Variant = of_plan.find_place(key)
	plan = of_plan
	seconds = plan.first_minute * 60.0
	_key = key
	_rows = StormbookScheduleRows.new(plan, plan.anywhere if place == null else place, world_seed, start)
	_moment = StormbookMoment.new(_rows)
	_moment.start_before_lead()


func play(by_seconds: float) -> void:
	seconds = minf(seconds + by_seconds, 0.0)
	_moment.move_to(seconds)


## Plays what is left of the lead first.
func save(cues: Array) -> Dictionary:
	play(INF)
	return StormbookStateWriter.new(_rows).save_of(_moment, _key, cues)
