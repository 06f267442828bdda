# Stands between two ticks of a storm, or of the calm before a slot, and has every channel on both. It passes one
# thing at a time, in the same order however time is cut into frames.
extends "common.gd"

const StormbookBackdrop = preload("backdrop.gd")
const StormbookEvents = preload("events.gd")
const StormbookGains = preload("gains.gd")
const StormbookLiveStorm = preload("live_storm.gd")
const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")
const StormbookSchedule = preload("schedule.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")
const StormbookStates = preload("states.gd")
const StormbookTails = preload("tails.gd")
const StormbookTick = preload("tick.gd")

var schedule: StormbookSchedule
var before: StormbookTick
var after: StormbookTick
var spare: StormbookTick  # for working in
var calm_start: float = 0.0  # the second that a calm's ticks count from
var calm_tick: int = 0  # the tick ahead in a calm, or 0 once nothing moves
var strike_luck: StormbookLuck = StormbookLuck.new()  # one number for each whole second of a storm
var strike_second: int = 0  # the last whose luck has been drawn
var states: StormbookStates  # as of the last tick that was passed
# When the next thing happens: the tick ahead or, if sooner, a slot or a cue.
var next_time: float = 0.0
var _rows: StormbookScheduleRows
var _plan: StormbookPlan
var _storm: StormbookLiveStorm
var _has_states: bool = false


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	_plan = rows.plan
	schedule = StormbookSchedule.new(rows)
	_storm = schedule.storm
	before = StormbookTick.new(_plan)
	after = StormbookTick.new(_plan)
	spare = StormbookTick.new(_plan)
	states = StormbookStates.new(rows)
	_has_states = _plan.states.size() > 0


# On the world's first tick, which with a lead is before time 0.
func start() -> void:
	schedule.start()
	after.start(_rows.backdrop_at(_plan.first_minute, true))
	states.start(after.levels, _plan.first_minute)
	step_in_calm(_plan.first_minute * 60.0, 1)
	look_ahead()


func copy(other) -> void:
	schedule.copy(other.schedule)
	before.copy(other.before)
	after.copy(other.after)
	calm_start = other.calm_start
	calm_tick = other.calm_tick
	strike_luck.copy(other.strike_luck)
	strike_second = other.strike_second
	next_time = other.next_time
	if _has_states:
		states.copy(other.states)


# Brings next_time up to date, as any change to the schedule or its cues must.
func look_ahead() -> void:
	next_time = schedule.next_time()
	if calm_tick > 0 and not schedule.in_storm:
		next_time = lesser(calm_start + calm_tick * _plan.tick_seconds, next_time)


# Finds its place in a list of cues that has changed since it stood at a time.
func find_cues(time: float) -> void:
	schedule.find_cues(time)
	look_ahead()


# A storm's tick ahead or, in a calm, the first of its ticks after a time, even if nothing moves.
func tick_after(time: float) -> float:
	if schedule.in_storm:
		return _storm.tick_time()
	# The division may round either way, so the count starts from a tick that can't be too late.
	var tick: float = greater(floor((time - calm_start) / _plan.tick_seconds), 1.0)
	while calm_start + tick * _plan.tick_seconds <= time:
		tick += 1.0
	return calm_start + tick * _plan.tick_seconds


# The share of the way to the tick ahead that is left at a time.
func ahead(time: float) -> float:
	if schedule.in_storm:
		return _storm.ahead(time - _storm.origin_minute * 60.0)
	return between(calm_tick - (time - calm_start) / _plan.tick_seconds, 0.0, 1.0) if calm_tick > 0 else 0.0


# The minute at which the tick ahead reads the drivers or, with a step of -1, the tick behind. A still calm reads them
# at any time.
func minute_of_tick(time: float, step: int) -> float:
	if schedule.in_storm:
		return _storm.origin_minute + (_storm.course.tick + step) * _plan.minutes
	return calm_start / 60.0 + (calm_tick + step) * _plan.minutes if calm_tick > 0 else time / 60.0


func gains_ahead() -> StormbookGains:
	return _rows.gains[_storm.kind_index] if schedule.in_storm and _storm.lost_kind == "" else _plan.no_gains


# A storm's tick 0 is the calm's, and has none.
func gains_behind() -> StormbookGains:
	var is_from_calm: bool = _storm.course.tick == 1 and before.levels[INTENSITY] == 0.0
	return _plan.no_gains if is_from_calm else gains_ahead()


# Passes the next thing that happens. A storm that ends leaves its surge to the tails, unless they are null.
func pass_next(tails: StormbookTails) -> void:
	var scheduled: float = next_time if schedule.in_storm else schedule.next_time()
	if next_time < scheduled:
		if _has_states:
			states.follow(after.levels, minute_of_tick(next_time, 0))
		step_in_calm(calm_start, calm_tick + 1)
		next_time = lesser(calm_start + calm_tick * _plan.tick_seconds, scheduled) if calm_tick > 0 else scheduled
	else:
		_pass_scheduled(next_time, tails)
		look_ahead()


# The states that are on at a time which is no later than the next thing that happens. On a tick they are already
# that tick's, as its channels are. It passes that one with a spare playhead.
func states_at(time: float, spare_head) -> int:
	if not _has_states or time < next_time:
		return states.on
	spare_head.copy(self)
	while spare_head.next_time <= time:
		spare_head.pass_next(null)
	return spare_head.states.on


# Moves to a later time, heedless of strikes and of the player. Storms that are passed whole draw none.
func skip_to(until: float, tails: StormbookTails) -> void:
	while next_time < until:
		if not _plan.has_memory:
			if not schedule.in_storm:
				_hurry_in_calm(until)
			elif _storm.guide == CHANCE:
				_hurry_in_storm(until)
		pass_next(tails)
	if schedule.in_storm:
		schedule.settle(until)
		var due: int = _last_second_due(until)
		strike_luck.discard(due - strike_second)
		strike_second = due


# The same with every strike and event on the way, but for the states of a tick that falls at the very end.
func live_until(from: float, until: float, tails: StormbookTails, events: StormbookEvents) -> void:
	var instant: float = from
	while true:
		# States are told of once all that happens at an instant has been passed.
		if next_time > instant:
			if _has_states or events.states_on != 0:
				events.tell_of_states(_plan.state_keys, states.on, instant)
			instant = next_time
		_draw_strikes(until, events)
		if next_time >= until:
			break
		var time: float = next_time
		pass_next(tails)
		events.tell_of(schedule, time)
	if schedule.in_storm:
		schedule.settle(until)


# The time of the next tick, cue or whole second of a storm. Most frames hold none.
func quiet_until() -> float:
	var next_second: float = schedule.slot_minute * 60.0 + (strike_second + 1) if schedule.in_storm else INF
	return lesser(lesser(next_time, schedule.next_cue_time()), next_second)


# Moves between the latest tick and a tick of the calm.
func step_in_calm(from: float, tick: int) -> void:
	_swap_ticks()
	after.follow_calm(before, _rows.backdrop_at(from / 60.0 + tick * _plan.minutes, false))
	calm_start = from
	# A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
	var is_still: bool = not _plan.day.moves and (_plan.own.size() == 0 or after.levels == before.levels)
	calm_tick = 0 if is_still and states.are_settled(after.levels) else tick
	if tick == 1:
		before.becalm(_rows.backdrop_at(from / 60.0, false))


func _pass_scheduled(time: float, tails: StormbookTails) -> void:
	var was_in_storm: bool = schedule.in_storm
	var is_tick: bool = was_in_storm and schedule.cue_that_is_next() == null
	var share: float = 0.0 if is_tick else ahead(time)
	if _has_states and is_tick:
		states.follow(after.levels, minute_of_tick(time, 0))
	var passed: int = schedule.pass_next()
	var is_first_tick: bool = passed == BEGAN or passed == CUT or passed == CUT_TO_NEW
	if is_first_tick:
		# Every channel goes on from where it is, so that snow lies from one storm to the next.
		after.go_back(before, share)
	if tails != null and was_in_storm and (passed == ENDED or passed == CUT_TO_NEW):
		tails.add(time, after.levels[SURGE])
	if passed == BEGAN or passed == CUT_TO_NEW:
		strike_luck.start(schedule.slot_seed, StormbookLuck.STRIKES)
		strike_second = 0
		after.levels[SURGE] = 0.0
		after.unscaled_surge = 0.0
	if _has_states and is_first_tick:
		# The instant of a hold counts as a tick. A game that holds on every frame reaches no other.
		states.follow(after.levels, schedule.slot_minute if passed == BEGAN else time / 60.0)
	if passed == ENDED:
		step_in_calm(schedule.ended_minute * 60.0, 1)
	elif passed != NOTHING:
		_step_in_storm(passed != BEGAN and passed != TICK)


# Works out the channels for the step that the schedule's storm has just taken.
func _step_in_storm(is_blend: bool) -> void:
	_swap_ticks()
	var intensity: float = _storm.course.intensity
	var is_lost: bool = _storm.lost_kind != ""
	var gains: StormbookGains = _plan.no_gains if is_lost else _rows.gains[_storm.kind_index]
	var minute: float = _storm.origin_minute + _storm.course.tick * _plan.minutes
	var backdrop: StormbookBackdrop = _rows.backdrop_at(minute, gains.scales_own)
	if is_lost:
		after.follow_without_kind(before, backdrop, intensity)
	elif is_blend:
		after.follow_in_blend(before, spare, gains, backdrop, intensity, lesser(_storm.span, 1.0))
	else:
		after.follow(before, gains, backdrop, intensity)


# Passes those ticks of a storm that lie well before a time and any cue, and works out only what they leave behind.
func _hurry_in_storm(until: float) -> void:
	var last_time: float = lesser(schedule.next_cue_time(), until) - 4.0 * _plan.tick_seconds
	if next_time >= last_time or _storm.is_over():
		return
	while _storm.tick_time() < last_time and not _storm.is_over():
		_storm.step()
		after.step_surge(_storm.course.intensity)
	after.scale_surge(gains_ahead())
	look_ahead()


# The same for a calm, whose ticks leave nothing behind. Both ticks are right again after two whole steps.
func _hurry_in_calm(until: float) -> void:
	if calm_tick == 0:
		return
	var tick: int = int((lesser(schedule.next_time(), until) - calm_start) / _plan.tick_seconds) - 2
	if tick > calm_tick:
		calm_tick = tick
		look_ahead()


# The last second of the storm that lies neither past a time nor past the next thing that happens.
func _last_second_due(until: float) -> int:
	var cue = schedule.cue_that_is_next()
	var last_time: float = until if cue == null else lesser(cue.seconds, until)
	var began: float = schedule.slot_minute * 60.0
	var tick_second: float = (_storm.origin_minute * 60.0 - began) + _storm.course.tick * _plan.tick_seconds
	# The subtraction may round either way, so the count starts from a second that can't be too early.
	var second: int = int(lesser(last_time - began + 1.0, tick_second))
	while second > strike_second and began + second > last_time:
		second -= 1
	return second if second > strike_second else strike_second


func _draw_strikes(until: float, events: StormbookEvents) -> void:
	if not schedule.in_storm:
		return
	var due: int = _last_second_due(until)
	var began: float = schedule.slot_minute * 60.0
	var lag: float = _storm.origin_minute * 60.0 - began
	var rate_behind: float = before.levels[LIGHTNING]
	var rate_ahead: float = after.levels[LIGHTNING]
	# Most draws miss by far. This is safely over the chance anywhere between the two ticks.
	var hopeless: float = greater(rate_behind, rate_ahead) / 59.0
	while strike_second < due:
		strike_second += 1
		var luck: float = strike_luck.unit()
		if luck < hopeless and luck < lerp(rate_ahead, rate_behind, _storm.ahead(strike_second - lag)) / 60.0:
			events.add_strike(began + strike_second, schedule.slot_seed, strike_second)


# The two take turns, so that a tick makes no object.
func _swap_ticks() -> void:
	var latest: StormbookTick = after
	after = before
	before = latest
