# How a clock takes a state that it didn't reach by itself: from a saved game, a host, or another tuning.
extends "directing.gd"

const StormbookOpened = preload("../saved/opened.gd")
const StormbookStateWriter = preload("../saved/write.gd")

# A host that is further ahead than this is not compared with, since that would take a walk through the time between.
const LONGEST_LEAD_SECONDS = 60.0

var dropped: Array = []  # what the last load, sync or retune went on without, as sentences for a log


# The clock's state. Its size doesn't grow with the hours played, and Stormbook in any language can load it.
func save() -> Dictionary:
	if problem != "":
		return {"seconds": 0.0, "cues": []}
	var saved: Dictionary = save_without_cues()
	saved.cues = saved_cues_before(INF)
	return saved


# The two halves of a save, for clocks that share their later cues.
func save_without_cues() -> Dictionary:
	return StormbookStateWriter.new(_rows).save_of(_now, place, [])


func saved_cues_before(time: float) -> Array:
	var cues: Array = []
	for i in range(_rows.game_cues_before(_now.seconds), _rows.game_cues_before(time)):
		cues.append(StormbookCues.saved_form(_rows.game_cues[i]))
	return cues


# Goes on from what save gave, in its world and place and from its start. Godot 3 lets no method be called load.
func restore(saved) -> bool:
	var opened: StormbookOpened = _open(plan, saved)
	if opened == null:
		return false
	_stand_at(opened, false)
	_ease_seconds = 0.0
	seconds = _now.seconds
	return jump_to(opened.seconds)


# Takes a host's state and keeps its own time, so that a cue which arrives late has the effect that it had there.
# If the host is ahead and has news, the weather is the host's, and waits for this clock's time to catch up.
func sync(saved) -> bool:
	return sync_with_cues(saved, [])


# The same for a save that shares its later cues with others. Those that its state has passed are left out.
func sync_with_cues(saved, shared_cues: Array) -> bool:
	var host: StormbookOpened = _open(plan, saved, shared_cues)
	if host == null:
		return false
	if _is_heading_for(host):
		dropped = host.dropped
	else:
		_take_state(host)
		has_synced = true
	return true


# Takes a new tuning, or a plan of one, where it stands. The storm overhead stays the same storm.
func retune(tuning) -> bool:
	var opened: StormbookOpened = _open(_plan_of(tuning), save())
	if opened == null:
		return false
	_take_state(opened)
	return true


func _plan_of(tuning) -> StormbookPlan:
	return tuning if typeof(tuning) == TYPE_OBJECT and tuning is StormbookPlan else StormbookPlan.new(tuning)


# Null if it is refused.
func _open(with_plan: StormbookPlan, saved, shared_cues: Array = []) -> StormbookOpened:
	var reason: String = problem if problem != "" else with_plan.problem
	if reason == "":
		var opened: StormbookOpened = StormbookOpened.new(with_plan, saved, world_seed, start, place, shared_cues)
		reason = opened.problem
		if reason == "":
			return opened
	_refuse(reason)
	return null


# Whether it will by itself reach the state of a host that is a little ahead. It is then best left alone, so that it
# misses no strike on the way.
func _is_heading_for(host: StormbookOpened) -> bool:
	var time: float = host.now.seconds
	if time <= _now.seconds or time > _now.seconds + LONGEST_LEAD_SECONDS:
		return false
	if world_seed != host.world_seed or _rows.place.key != host.rows.place.key or not start.is_same_as(host.start):
		return false
	if not StormbookCues.are_alike(_rows.game_cues_from(time), host.rows.game_cues):
		return false
	var then: StormbookMoment = StormbookMoment.new(_rows)
	then.copy(_now)
	then.move_to(time)
	var writer: StormbookStateWriter = StormbookStateWriter.new(_rows)
	return writer.text_of(then) == writer.text_of(host.now)


# Becomes the clock of a save, but for the time and any ease.
func _take_state(opened: StormbookOpened) -> void:
	_stand_at(opened, opened.has_state)
	_move_to(seconds)
	_forget_frame()


func _stand_at(opened: StormbookOpened, is_foreign: bool) -> void:
	_rows = opened.rows
	_now = opened.now
	if not opened.has_state:
		_now.move_to(0.0)  # through any lead
	plan = _rows.plan
	world_seed = opened.world_seed
	start = opened.start
	place = opened.place
	dropped = opened.dropped
	channel_keys = plan.channel_keys + ["tide", "seaLevel", "ripCurrent"]
	driver_keys = plan.day.keys
	_levels.resize(channel_keys.size())
	_game_levels.play(_rows)
	_has_drivers_or_angles = plan.day.drivers.size() > 0 or plan.angles.size() > 0
	_outlook = StormbookOutlook.new(_rows)
	_history = StormbookHistory.new(_rows)
	_history.start_at(_now, is_foreign)
	_frame_start = StormbookPlayhead.new(_rows)
	_replay = StormbookPlayhead.new(_rows)
