# How a clock moves, and what it tells of on the way.
extends "weather.gd"

# Each strike after the time before an advance, up to and including the new one. Signals come once the frame's
# weather is worked out, so a handler may read the clock or make any call.
signal struck(strike_seconds, seed_of_storm, storm_second)
# In order with the strikes. The change is "began", "newStage" or "ended". After a jump, a load, a sync or a retune,
# the next advance begins with the end and the beginning that make what was last told true again.
signal storm_changed(event_seconds, change, kind_of_storm, seed_of_storm, stage_of_storm)
# Likewise for the tuning's states, whose change is "began" or "ended". The first advance begins those that are on.
signal state_changed(event_seconds, change, key)

const StormbookEvents = preload("../events.gd")
const StormbookForecast = preload("../forecast.gd")
const StormbookHistory = preload("../history.gd")
const StormbookLuck = preload("../luck.gd")
const StormbookSchedule = preload("../schedule.gd")

# A time that is up to this much earlier than the clock's is a network's correction, and not a wish to go back.
const STEP_BACK_SECONDS = 2.0

var refusal: String = ""  # why the last call that was refused was refused
var frame_from: float = 0.0  # the weather's time before the last advance
# Whether a sync has come since the last advance. A stage that a host brings is news, and one jumped to is not.
var has_synced: bool = false

var _history: StormbookHistory
var _events: StormbookEvents = StormbookEvents.new()
var _may_owe_events: bool = true
var _quiet_until: float = 0.0  # a frame that ends before this has only levels to read
var _is_telling: bool = false
var _landing: StormbookLuck = StormbookLuck.new()
# Players live through the last advance again from _frame_start, which is kept only if that passed anything.
var _frame_start: StormbookPlayhead
var _replay: StormbookPlayhead
var _has_frame_start: bool = false


# Moves to a time, in seconds since the world began. For one that is up to 2 seconds earlier it holds still. One
# before that is reached as by jump_to.
func advance_to(time) -> bool:
	var until: float = 1.0 * time
	if problem != "" or not (until >= 0.0 and until <= MAX_SECONDS):
		return _refuse_time(until)
	if until < seconds - STEP_BACK_SECONDS:
		_jump(until, true)
	elif until < _quiet_until and until >= _now.seconds and not _may_owe_events:
		frame_from = _now.seconds
		_has_frame_start = false
		seconds = until
		_now.seconds = until
		_read_levels()
	else:
		_live_until(greater(until, seconds), false)
	return true


# Lets some seconds go by unseen, as in sleep. A player lives through them, but there are no strikes, and only the
# events that tell of the storm overhead and the states at the end.
func skip(by_seconds) -> bool:
	if not _allows(1.0 * by_seconds) or not _allows(seconds + by_seconds):
		return false
	_live_until(seconds + by_seconds, true)
	return true


# Moves with no signals on the way, and leaves players as they were.
func jump_to(time) -> bool:
	var until: float = 1.0 * time
	if not _allows(until):
		return false
	_jump(until, false)
	return true


# A jump that walks no more than some seconds of weather, even if it goes back. Call it until the clock is there.
func jump_towards(time, most_seconds) -> bool:
	var until: float = 1.0 * time
	if not _allows(until) or not _allows(1.0 * most_seconds):
		return false
	if until < seconds:
		_go_back(until, false)
		seconds = 0.0
	var from: float = _history.base.seconds if _history.has_base_between(_now.seconds, until) else _now.seconds
	return jump_to(lesser(until, from + most_seconds))


# Takes over from the clock of another place. It jumps to the other's time, and eases every channel from the other's
# weather over the blend. Its next advance ends the storm and the states that the other had told of, and begins its
# own. It also takes the other's starting hour and season, and the levels that the game set there.
func take_over(other, blend_seconds) -> bool:
	if problem + other.problem != "":
		return _refuse(problem if problem != "" else other.problem)
	if not (blend_seconds >= 0.0 and blend_seconds <= MAX_BLEND_SECONDS):
		return _refuse("blendSeconds must be from 0 to 86400, not %s." % blend_seconds)
	var from: Dictionary = {}
	for key in other.plan.channel_keys:
		from[key] = other.channel(key)
	_restart(other.start)
	_game_levels.copy(other._game_levels)
	var is_just_ahead: bool = seconds >= other.seconds and seconds <= other.seconds + STEP_BACK_SECONDS
	jump_to(seconds if is_just_ahead else other.seconds)
	_events.believe(other._events)
	_ease_from = from
	_ease_start = seconds
	_ease_paced = -1.0
	_ease_seconds = 1.0 * blend_seconds
	_read_levels()
	return true


# The storm overhead, if any, then those that start within the horizon, with the cues given so far.
# Each is a Dictionary of kind, seed, start_seconds and end_seconds.
func forecast(horizon_seconds) -> Array:
	if problem != "":
		return []
	var scout: StormbookSchedule = StormbookSchedule.new(_rows)
	scout.copy(_now.playhead.schedule)
	var until: float = lesser(_now.seconds + positive(1.0 * horizon_seconds), MAX_SECONDS)
	return StormbookForecast.new().storms_from(scout, until)


# Where a strike lands, from 0 up to 1 across whatever area the game chooses. It is the same for every player.
func strike_x(seed_of_storm: int, storm_second: int) -> float:
	_landing.start(seed_of_storm, StormbookLuck.LANDINGS + storm_second)
	return _landing.unit()


# The same in the other direction.
func strike_y(seed_of_storm: int, storm_second: int) -> float:
	strike_x(seed_of_storm, storm_second)
	return _landing.unit()


# A playhead at frame_from, for a player to move up to the present.
func frame_start() -> StormbookPlayhead:
	if not _has_frame_start:
		return _now.playhead
	_replay.copy(_frame_start)
	return _replay


# Whether an advance may have events to tell, even if no time passes.
func may_owe_events() -> bool:
	return _may_owe_events


# For a node that leaves play: ends the storm and the states that it has told of. Its next advance begins them again.
func leave_play() -> void:
	_events.end_storm(weather_seconds)
	_events.tell_of_states([], 0, weather_seconds)
	_may_owe_events = true
	_tell()


# Plays the world again from another start, up to the clock's time.
func _restart(from: StormbookStart) -> void:
	if from.is_same_as(start):
		return
	start = from
	_rows.begin_at(start)
	_now.start()
	_history.start_at(_now, false)
	_outlook.forget()
	_ease_seconds = 0.0
	_move_to(seconds)
	_forget_frame()


func _jump(time: float, is_correction: bool) -> void:
	if time < seconds:
		_go_back(time, is_correction)
	_rejoin_history(_now.seconds, time)
	_ease_seconds = 0.0
	_move_to(time)
	_forget_frame()


func _live_until(time: float, is_skip: bool) -> void:
	var head: StormbookPlayhead = _now.playhead
	var until: float = greater(time, _now.seconds)
	frame_from = _now.seconds
	_has_frame_start = head.next_time < time or _history.has_base_between(frame_from, time)
	if _has_frame_start:
		_frame_start.copy(head)
	if not has_synced:
		_events.catch_up_with_stage(head.schedule)
	has_synced = false
	if is_skip:
		_rejoin_history(frame_from, time)
		_move_to(time)
		_events.catch_up_with_stage(head.schedule)
		_tell_what_is_owed()
		_events.tell_of_states(plan.state_keys, _states_on(), _now.seconds)
	else:
		_tell_what_is_owed()
		head.live_until(frame_from, until, _now.tails, _events)
		_now.seconds = until
		if head.next_time <= until:
			_events.tell_of_states(plan.state_keys, _states_on(), until)
		# Only now, so that the frame's strikes and events are those of one unbroken stretch.
		_rejoin_history(frame_from, time)
		_move_to(time)
	_tell()


# A bit for each.
func _states_on() -> int:
	return _now.playhead.states_at(_now.seconds, _replay)


func _tell_what_is_owed() -> void:
	_events.tell_of(_now.playhead.schedule, _now.seconds)
	_may_owe_events = false


# News that a handler causes joins the end of the queue, so every listener hears all in one order.
func _tell() -> void:
	if _is_telling:
		return
	_is_telling = true
	var news: Array = _events.news
	var at: int = 0
	while at < news.size():
		var change: String = news[at + StormbookEvents.CHANGE]
		var time: float = news[at + StormbookEvents.SECONDS]
		var its_seed: int = news[at + StormbookEvents.SEED]
		var detail = news[at + StormbookEvents.DETAIL]
		if change == "struck":
			emit_signal("struck", time, its_seed, detail)
		elif change == "state":
			emit_signal("state_changed", time, detail, news[at + StormbookEvents.KEY])
		else:
			emit_signal("storm_changed", time, change, news[at + StormbookEvents.KEY], its_seed, detail)
		at += StormbookEvents.SIZE
	news.clear()
	_is_telling = false


func _move_to(time: float) -> void:
	seconds = time
	if time > _now.seconds:
		_now.move_to(time)
	_history.note(_now)
	_take_stock()


func _take_stock() -> void:
	_quiet_until = lesser(_now.playhead.quiet_until(), _history.quiet_until(_now))
	_read()


func _go_back(time: float, is_correction: bool) -> void:
	_history.go_back(_now, time, is_correction)
	_outlook.forget()


func _rejoin_history(from: float, to: float) -> void:
	if _history.has_base_between(from, to):
		_now.revive(_history.base)
		_outlook.forget()
		_may_owe_events = true


func _forget_frame() -> void:
	frame_from = _now.seconds
	_has_frame_start = false
	_may_owe_events = true


func _allows(time: float) -> bool:
	return (problem == "" and time >= 0.0 and time <= MAX_SECONDS) or _refuse_time(time)


func _refuse_time(time: float) -> bool:
	return _refuse(problem if problem != "" else "The time must be from 0 to 360000000 seconds, not %s." % time)


func _refuse(reason: String) -> bool:
	refusal = reason
	push_error(reason)
	return false
