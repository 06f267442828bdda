extends RefCounted
## One place's clock. While the player is elsewhere it lags behind, and takes its cues and retunes when its turn comes.

const StormbookClock := preload("generator/clock.gd")
const StormbookCues := preload("generator/cues.gd")
const StormbookFirstSave := preload("first_save.gd")
const StormbookPlan := preload("generator/plan.gd")
const StormbookStart := preload("generator/start.gd")
## How far from the present it may drift before it is due for a turn.
const DRIFT_SECONDS := 60.0
## What one step takes on. States, or an own channel with a memory, need every tick worked out. Else most are skipped.
const TICKS_IN_A_STEP := 60
const TICKS_IN_A_STEP_WITH_MEMORY := 10
const MOST_SECONDS_IN_A_STEP := 3600.0
const CUES_IN_A_STEP := 4
## It stops this long before a cue, to take it.
const BEFORE_A_CUE := 5e-7

var key: String
## Null while it is asleep.
var clock: StormbookClock
## The time from which it needs a turn.
var due_seconds: float

var _world_seed: int
var _start: StormbookStart
# Makes a state for a save that has none.
var _first_save: StormbookFirstSave
# While it is asleep, the save that it will wake from. Then its last one, without cues, until the clock changes.
var _saved: Dictionary
var _is_asleep: bool:
	get:
		return clock == null
# The rows of the cues that the clock has yet to be given, in order.
var _cues := []


static func seconds_in_a_step(plan: StormbookPlan) -> float:
	var ticks := TICKS_IN_A_STEP_WITH_MEMORY if plan.has_memory else TICKS_IN_A_STEP
	return minf(ticks * plan.tick_seconds, MOST_SECONDS_IN_A_STEP)


## The save must have been checked. The rows are of cues to take as it goes, in order, unless it is past them.
func _init(its_key: String, world_seed: int, start: StormbookStart, saved: Dictionary, rows := []) -> void:
	key = its_key
	_world_seed = world_seed
	_start = start
	_saved = saved
	_cues = rows.slice(StormbookCues.count_before(rows, _state_seconds()))
	due_seconds = minf(_state_seconds() + DRIFT_SECONDS, _cues[0].seconds if _cues else INF)


## Takes a clock that is at the present, and was on show until now or is from now on.
func keep(shown: StormbookClock) -> void:
	clock = shown
	_saved = {}
	due_seconds = clock.seconds + DRIFT_SECONDS


func give(cue: Dictionary) -> void:
	StormbookCues.insert(_cues, cue)
	due_seconds = minf(due_seconds, cue.seconds)


func is_due(plan: StormbookPlan, present: float) -> bool:
	return present >= due_seconds or present < seconds() - DRIFT_SECONDS or _lead_left(plan) > 0.0


func has_reached(plan: StormbookPlan, present: float) -> bool:
	return not _is_asleep and clock.seconds == present and clock.plan == plan and _cues.is_empty()


## Whether a few steps would bring it to the present.
func is_near(plan: StormbookPlan, present: float) -> bool:
	var behind := present - seconds() + _lead_left(plan)
	return behind >= -DRIFT_SECONDS and behind <= 2.0 * seconds_in_a_step(plan) and _cues.size() <= 2 * CUES_IN_A_STEP


## The time up to which it has played.
func seconds() -> float:
	return _state_seconds() if _is_asleep else clock.seconds


## Does about a millisecond of the work that lies between it and the present.
func step(plan: StormbookPlan, present: float) -> void:
	if _is_asleep and not _saved.has("state"):
		_play_lead(plan)
	elif _is_asleep:
		_wake(plan)
	elif clock.plan != plan and clock.seconds <= _next_stop(present):
		clock.retune(plan)
	elif clock.seconds != _next_stop(present):
		clock.jump_towards(_next_stop(present), seconds_in_a_step(clock.plan))
	else:
		for _cue in mini(_cues.size(), CUES_IN_A_STEP):
			_hand_over(_cues.pop_front())
	if not _is_asleep:
		_saved = {}
	due_seconds = present + DRIFT_SECONDS if has_reached(plan, present) else -INF


## Where it stands, with those of its cues that fall before a time. Empty if time 0 with no cues would do as well.
func save(plan: StormbookPlan, present: float, until: float) -> Dictionary:
	while _must_step_to_save(present, until):
		step(plan, present)
	if _saved.is_empty():
		_saved = clock.save_without_cues()
	var saved := _saved.duplicate()
	saved.place = key
	saved.cues = _own_cues_before(until)
	for index in StormbookCues.count_before(_cues, until):
		saved.cues.append(StormbookCues.saved_form(_cues[index]))
	return saved if saved.has("state") or not saved.cues.is_empty() else {}


func _own_cues_before(until: float) -> Array:
	if not _is_asleep:
		return clock.saved_cues_before(until)
	return _saved.cues.filter(StormbookCues.falls_before.bind(until)).duplicate(true)


# A save holds no cue that is earlier than its state, and only so many.
func _must_step_to_save(present: float, until: float) -> bool:
	if not _is_asleep and clock.seconds > _next_stop(present):
		return true
	var waiting := StormbookCues.count_before(_cues, until)
	if waiting == 0:
		return false
	var taken: int = _saved.cues.size() if _is_asleep else clock.cues_to_come()
	return _cues[0].seconds < _state_seconds() or waiting + taken > StormbookClock.MAX_CUES


func _next_stop(present: float) -> float:
	return clampf(_cues[0].seconds - BEFORE_A_CUE, 0.0, present) if _cues else present


func _state_seconds() -> float:
	if not _is_asleep:
		return clock.weather_seconds
	return float(_saved.seconds) if _saved.has("state") else 0.0


# The seconds that it has yet to play before time 0.
func _lead_left(plan: StormbookPlan) -> float:
	if not _is_asleep or _saved.has("state"):
		return 0.0
	return -_first_save.seconds if _first_save and _first_save.plan == plan else -plan.first_minute * 60.0


func _play_lead(plan: StormbookPlan) -> void:
	if _first_save == null or _first_save.plan != plan:
		_first_save = StormbookFirstSave.new(plan, _world_seed, _start, key)
	_first_save.play(seconds_in_a_step(plan))
	if _first_save.seconds == 0.0:
		_saved = _first_save.save(_saved.cues)
		_first_save = null


func _wake(plan: StormbookPlan) -> void:
	clock = StormbookClock.new(plan, _world_seed, key, _saved)
	clock.jump_to(clock.weather_seconds)


func _hand_over(cue: Dictionary) -> void:
	# The tuning may have lost its kind since, and a host's state may be a little ahead of it.
	var row := StormbookCues.looked_up(cue.duplicate(), clock.plan.kind_keys)
	if StormbookCues.lacks_its_kind(row):
		return
	if row.kind_index < 0:
		row.kind = ""
	if row.seconds < clock.weather_seconds:
		row.minute = clock.now_minute()
		row.seconds = row.minute * 60.0
	clock.add_cue_row(row)
