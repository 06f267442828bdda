# Stands between two ticks of a storm, or of the calm before a slot. It passes one thing at a time, in the
# same order however time is cut into frames.
extends "common.gd"

const StormbookCourse = preload("course.gd")
const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")
const StormbookTick = preload("tick.gd")

var in_storm: bool = false
var storm_seed: int = 0  # of the storm overhead, or of the slot to come
var start_minute: float = 0.0
var origin: float = 0.0  # the second at which the storm or calm began
var tick_ahead: int = 0  # 0 in a calm in which nothing moves any more
var course: StormbookCourse = StormbookCourse.new()
var before: StormbookTick
var after: StormbookTick
var keeps_channels: bool = true  # a forecast has no use for them
var _plan: StormbookPlan
var _place: Dictionary
var _cues: Array
var _luck: StormbookLuck = StormbookLuck.new()
var _choice: StormbookLuck = StormbookLuck.new()
var _cooled_at: Array = []
var _sums: Array = []
var _kind: int = -1  # of the storm overhead, or of a slot that a cue has filled
var _next_cue: int = 0
# Whether a cue has fallen in this storm and, if the last was a start, its kind and seed.
var _has_cue: bool = false
var _waiting: int = -1
var _waiting_seed: int = 0
# The end of the longest calm cued so far. A cued storm doesn't cut it short.
var _calm_until: float = 0.0


func _init(plan: StormbookPlan, place: Dictionary, cues: Array) -> void:
	_plan = plan
	_place = place
	_cues = cues
	before = StormbookTick.new(plan)
	after = StormbookTick.new(plan)
	_cooled_at.resize(plan.kinds.size())
	_sums.resize(plan.kinds.size())


func rewind(world_seed) -> void:
	_luck.start(world_seed, 1 if _place.luck == 0 else 10 + _place.luck)
	for i in _cooled_at.size():
		_cooled_at[i] = 0.0
	for slot in after.levels.size():
		after.levels[slot] = _plan.calm[slot]
	in_storm = false
	origin = 0.0
	_next_cue = 0
	_waiting = -1
	_has_cue = false
	_calm_until = 0.0
	_draw_slot(0.0, 0.0)
	_step_in_calm(1)


func copy(other) -> void:
	in_storm = other.in_storm
	storm_seed = other.storm_seed
	start_minute = other.start_minute
	origin = other.origin
	tick_ahead = other.tick_ahead
	course.copy(other.course)
	before.copy(other.before)
	after.copy(other.after)
	_luck.copy(other._luck)
	for i in _cooled_at.size():
		_cooled_at[i] = other._cooled_at[i]
	_kind = other._kind
	_next_cue = other._next_cue
	_waiting = other._waiting
	_waiting_seed = other._waiting_seed
	_has_cue = other._has_cue
	_calm_until = other._calm_until


# When the next thing happens.
func next_time() -> float:
	var tick_time: float = origin + tick_ahead * _plan.tick_seconds
	if in_storm:
		return tick_time
	var time: float = _cue_or_slot_time()
	return tick_time if tick_ahead > 0 and tick_time < time else time


# A storm's tick ahead or, in a calm, the first of its ticks after a time, even if nothing moves.
func tick_after(seconds: float) -> float:
	if in_storm:
		return next_time()
	var tick: float = between(floor((seconds - origin) / _plan.tick_seconds), 1.0, INF)
	while origin + tick * _plan.tick_seconds <= seconds:
		tick += 1.0
	return origin + tick * _plan.tick_seconds


# How much of a tick lies between a time, counted from the origin, and the tick ahead.
func ahead(since: float) -> float:
	return between(tick_ahead - since / _plan.tick_seconds, 0.0, 1.0)


func pass_next() -> int:
	if in_storm:
		return _pass_in_storm()
	if next_time() < _cue_or_slot_time():
		_step_in_calm(tick_ahead + 1)
		return CALM
	if _has_cue_before_slot():
		_obey(_take_cue())
		if _kind < 0:
			return CALM
	if _kind < 0:
		_kind = _pick_kind()
	if _kind < 0:
		_draw_slot(start_minute, 1.0)
		return CALM
	_begin()
	return BEGAN


func _has_cue_before_slot() -> bool:
	return _next_cue < _cues.size() and _cues[_next_cue].minute <= start_minute


func _cue_or_slot_time() -> float:
	return (_cues[_next_cue].minute if _has_cue_before_slot() else start_minute) * 60.0


func _draw_slot(now_minute: float, least_gap: float) -> void:
	var gaps: Dictionary = _plan.values.timeline
	var gap: float = gaps.minGapMinutes + _luck.unit() * (gaps.maxGapMinutes - gaps.minGapMinutes)
	gap = between(gap * _plan.season_at(now_minute).calm * _place.calm, least_gap, INF)
	# The opening calm delays the gap, whereas a cued calm runs alongside it.
	var from_minute: float = between(now_minute, _plan.values.schedule.openingCalmMinutes, INF)
	start_minute = between(from_minute + gap, _calm_until, INF)
	storm_seed = _luck.word() >> 1
	_kind = -1


# Returns its minute.
func _take_cue() -> float:
	var cue: Dictionary = _cues[_next_cue]
	_next_cue += 1
	_has_cue = true
	_waiting = cue.row
	_waiting_seed = cue["seed"]
	if _waiting < 0:
		_calm_until = between(cue.minute + cue.minutes, _calm_until, INF)
	return cue.minute


# Moves the slot for the start or the calm that waits.
func _obey(minute: float) -> void:
	if _waiting >= 0:
		start_minute = minute
		storm_seed = _waiting_seed
		_kind = _waiting
	elif _calm_until > start_minute:
		start_minute = _calm_until
	_waiting = -1
	_has_cue = false


func _pick_kind() -> int:
	var season: Dictionary = _plan.season_at(start_minute)
	var total: float = 0.0
	for i in _sums.size():
		if start_minute >= _plan.kinds[i].earliestMinutes and start_minute >= _cooled_at[i]:
			total += _plan.kinds[i].weight * season.factors[i] * _place.factors[i]
		_sums[i] = total
	_choice.start(storm_seed, 4)
	var picked: float = _choice.unit() * total
	for i in _sums.size():
		if _sums[i] > picked:
			return i
	return -1


# Own channels go on from where they are, so that snow lies from one storm to the next.
func _begin() -> void:
	var share: float = ahead(start_minute * 60.0 - origin)
	for slot in after.levels.size():
		after.levels[slot] += (before.levels[slot] - after.levels[slot]) * share
	after.becalm()
	course.start(_plan.kinds[_kind], storm_seed)
	in_storm = true
	origin = start_minute * 60.0
	tick_ahead = 0
	_pass_in_storm()


func _pass_in_storm() -> int:
	while _next_cue < _cues.size() and _cues[_next_cue].minute * 60.0 <= next_time():
		_take_cue()
	if course.is_over():
		var end_minute: float = start_minute + course.tick * _plan.minutes
		in_storm = false
		origin = end_minute * 60.0
		_cooled_at[_kind] = end_minute + course.kind.cooldownMinutes
		_draw_slot(end_minute, 0.0)
		_obey(end_minute)
		_step_in_calm(1)
		return ENDED
	var stage_before: int = course.stage
	if _has_cue:
		course.fade(_plan.values.schedule.fadeTicks)
	else:
		course.step()
	tick_ahead = course.tick
	if keeps_channels:
		_swap_ticks()
		after.follow(before, course.kind, course.intensity)
	return STORM_TICK if course.stage == stage_before else NEW_STAGE


# A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
func _step_in_calm(tick: int) -> void:
	tick_ahead = 0
	if not keeps_channels:
		return
	_swap_ticks()
	after.follow_calm(before)
	for slot in after.levels.size() if _plan.own.size() > 0 else 0:
		if after.levels[slot] != before.levels[slot]:
			tick_ahead = tick
	before.becalm()


# The two take turns, so that a tick makes no object.
func _swap_ticks() -> void:
	var spare: StormbookTick = before
	before = after
	after = spare
