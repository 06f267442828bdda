# A storm alone, a sample at a time.
extends "common.gd"

const StormbookBackdrop = preload("backdrop.gd")
const StormbookCourse = preload("course.gd")
const StormbookGains = preload("gains.gd")
const StormbookPlan = preload("plan.gd")
const StormbookSample = preload("sample.gd")
const StormbookTick = preload("tick.gd")

var problem: String = ""  # why the tuning can't be played, if it can't
var before: StormbookSample
var now: StormbookSample
var tick: int = 0
var died: bool = false
var _plan: StormbookPlan
var _kind: int = 0
var _course: StormbookCourse = StormbookCourse.new()
var _latest: StormbookTick
var _gains: StormbookGains
var _backdrop: StormbookBackdrop


func _init(tuning, kind: String = "") -> void:
	_plan = StormbookPlan.new(tuning)
	problem = _plan.problem
	if problem == "" and kind + _plan.values.kind != "":
		_kind = _plan.index_of(_plan.kind_keys, kind if kind != "" else _plan.values.kind)
		if _kind < 0:
			problem = 'There is no kind "%s" among %s.' % [kind, _plan.kind_keys]
	if problem != "":
		push_error(problem)
	else:
		_stand_still(_plan.kinds[_kind])


func start(storm_seed) -> void:
	_course.start(_plan.kinds[_kind], storm_seed)
	_latest = StormbookTick.new(_plan)
	_latest.start(_backdrop)
	tick = 0
	died = false
	_take_sample(_course.stage_key())


# False, with nothing changed, if the storm is on its last tick.
func step() -> bool:
	if _course.is_over():
		return false
	_course.step()
	died = _course.died
	_move(_course.stage_key())
	return true


# The same for the ticks after the last.
func step_in_tail() -> bool:
	if not died or _latest.has_settled(_backdrop.calm) or tick == _course.tick + 200:
		return false
	_move("after")
	return true


# A storm alone is in no place, and its drivers stay at their levels and at its kind's typical hour and time of year.
func _stand_still(kind: Dictionary) -> void:
	_gains = _plan.gains_in(_plan.anywhere)[_kind]
	_backdrop = StormbookBackdrop.new(_plan, _plan.day.levels_in(_plan.anywhere))
	_backdrop.drivers[HOUR] = kind.typicalHour
	_backdrop.drivers[YEAR] = kind.typicalYear
	_backdrop.work_out(true)


func _move(stage: String) -> void:
	var next: StormbookTick = StormbookTick.new(_plan)
	next.follow(_latest, _gains, _backdrop, _course.intensity)
	_latest = next
	tick += 1
	_take_sample(stage)
	now.comfort = _plan.comfort_after(before.comfort, next.exposure, 1.0)
	now.health = _plan.health_after(before.health, now.comfort, next.exposure, 1.0)


func _take_sample(stage: String) -> void:
	before = now
	now = StormbookSample.new()
	now.minute = tick * _plan.minutes
	now.stage = stage
	for slot in FIRST_OWN:
		now.set(CHANNEL_KEYS[slot], _latest.levels[slot])
	for row in _plan.own:
		now.own[row.key] = _latest.levels[row.slot]
	for row in _plan.angles:
		now.own[row.key] = row.reported(_latest.levels[row.slot])
