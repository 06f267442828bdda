# A state's text as a moment of a plan, which may not be the plan that wrote it.
# There is no separate way for a changed tuning. Each step leaves every bit alone if its part is unchanged.
extends "words.gd"

const StormbookBackdrop = preload("../backdrop.gd")
const StormbookCourse = preload("../course.gd")
const StormbookCues = preload("../cues.gd")
const StormbookGains = preload("../gains.gd")
const StormbookLiveStorm = preload("../live_storm.gd")
const StormbookMoment = preload("../moment.gd")
const StormbookPlan = preload("../plan.gd")
const StormbookPlayhead = preload("../playhead.gd")
const StormbookSchedule = preload("../schedule.gd")
const StormbookScheduleRows = preload("../schedule_rows.gd")
const StormbookStart = preload("../start.gd")
const StormbookTails = preload("../tails.gd")

# Beyond what any tuning reaches, and small enough that no formula overflows.
const HUGE = 1e30
const MAX_TICK = 1000000000
const MAX_KINDS = 16
const MAX_STAGES = 12
const MAX_CHANNELS = 24
const MAX_STATES = 16
const EARLIEST_MINUTE = -10000.0  # of the longest lead
# Far more seconds than any rounding. Times that disagree by more would make a load replay the world.
const SLACK = 1.0

var dropped: Array = []
var _rows: StormbookScheduleRows
var _plan: StormbookPlan
var _head: StormbookPlayhead
var _seconds: float = 0.0
var _old_tick_seconds: float = 0.0


# The moment must have just started. It gives the rows the start that the state has. If there is then a problem,
# neither is of any use.
func read_into(moment: StormbookMoment, rows: StormbookScheduleRows, text: String) -> void:
	_rows = rows
	_plan = rows.plan
	_head = moment.playhead
	begin(text)
	_seconds = number("time", 0.0, MAX_SECONDS)
	_read_start()
	_old_tick_seconds = number("tickSeconds", 1.0, 600.0)
	var old_tails: StormbookTails = StormbookTails.new(_old_tick_seconds, number("surgeKept", 0.0, 1.0))
	_read_schedule(_head.schedule)
	var kind: String = key_if_any("kind")
	if kind == "":
		_read_calm()
	else:
		_read_storm(kind, _head.schedule.storm)
	_read_ticks()
	_read_tails(old_tails, moment.tails)
	if problem != "":
		return
	moment.seconds = _seconds
	if kind == "":
		_bring_calm_up_to_date()
	else:
		_bring_storm_up_to_date(_head.schedule.storm)
	_read_states()
	finish()
	if kind == "" and _head.calm_tick == 0:
		_wake_still_calm()


func _read_start() -> void:
	var hour: float = number("startHour", -1.0, 24.0)
	var start: StormbookStart = StormbookStart.new(hour, key_if_any("startSeason"))
	if not start.is_same_as(_rows.calendar.start):
		_rows.begin_at(start)
	if start.season != "" and _plan.index_of(_plan.season_keys, start.season) < 0:
		dropped.append('The year goes by the tuning\'s own start, as it has no season "%s".' % start.season)


func _read_schedule(schedule: StormbookSchedule) -> void:
	schedule.luck.go_on_from(luck("luck"))
	schedule.slot_minute = number("slot", EARLIEST_MINUTE, NEVER)
	schedule.slot_seed = whole("seed", 0, MAX_SEED)
	schedule.cued_kind = _kind_of_start(key_if_any("cuedKind"))
	schedule.waiting_kind = _kind_of_start(key_if_any("waitingKind"))
	schedule.waiting_seed = whole("waitingSeed", 0, MAX_SEED)
	schedule.calm_until = number("calmUntil", EARLIEST_MINUTE, NEVER)
	var last_kind: String = key_if_any("lastKind")
	schedule.last_kind = _plan.index_of(_plan.kind_keys, last_kind) if last_kind != "" else -1
	for _i in whole("cooldowns", 0, MAX_KINDS):
		var index: int = _plan.index_of(_plan.kind_keys, key("of"))
		var until: float = number("until", EARLIEST_MINUTE, NEVER)
		if index >= 0:
			schedule.cooled_at[index] = until


# The kind of a cued storm that has yet to begin, if there is one and the plan has that kind.
func _kind_of_start(kind: String) -> int:
	var index: int = _plan.index_of(_plan.kind_keys, kind) if kind != "" else -1
	if index < 0 and kind != "":
		dropped.append(StormbookCues.why_dropped(_seconds / 60.0, kind))
	return index


func _read_calm() -> void:
	require(_head.schedule.slot_minute * 60.0 >= _seconds - SLACK, "slot")
	_head.calm_tick = whole("tick", 0, MAX_TICK)
	var start: float = number("origin", -NEVER, _seconds + SLACK)
	require(_head.calm_tick == 0 or _is_tick_ahead(start, _head.calm_tick, 1.0), "origin")
	_head.calm_start = _retimed(start, 1.0)


func _read_storm(kind: String, storm: StormbookLiveStorm) -> void:
	var course: StormbookCourse = storm.course
	var age: float = _seconds - _head.schedule.slot_minute * 60.0
	require(age >= -SLACK, "slot")
	var found: int = _plan.index_of(_plan.kind_keys, kind)
	storm.start(found if found >= 0 else 0, _head.schedule.slot_seed, 0.0)
	var stage_key: String = key("stage")
	var stage: int = _plan.index_of(course.kind.stage_keys, stage_key) if found >= 0 else -1
	course.stage = stage if stage >= 0 else course.death
	course.tick = whole("tick", 1, MAX_TICK)
	storm.span = number("span", 1e-6, 2.001)
	var origin_minute: float = number("origin", -NEVER, NEVER)
	require(_is_tick_ahead(origin_minute * 60.0, course.tick, storm.span), "origin")
	storm.origin_minute = _retimed(origin_minute, 60.0)
	course.died = whole("died", 0, 1) == 1
	course.luck.go_on_from(luck("walkLuck"))
	_read_guide(storm, stage_key)

	storm.lost_kind = kind if found < 0 else ""
	if found < 0 and storm.is_held():
		dropped.append(StormbookCues.why_dropped(_seconds / 60.0, kind))
		storm.guide = CHANCE
	if storm.guide == STEER:
		course.stage = storm.steered_stage()
	elif stage < 0:
		storm.lost_stage = stage_key
		storm.cut_short()
	_head.schedule.in_storm = true
	_head.strike_luck.go_on_from(luck("strikeLuck"))
	_head.strike_second = whole("second", int(positive(age - 2.0 * SLACK)), int(positive(age + SLACK)))


func _read_guide(storm: StormbookLiveStorm, stage_key: String) -> void:
	storm.guide = GUIDES.find(word("guide"))
	require(storm.guide >= 0, "guide")
	if storm.guide == CHANCE:
		_read_course(storm.course, stage_key)
	elif storm.guide == FADE:
		storm.ticks_left = whole("ticksLeft", int(not storm.course.died), MAX_TICKS)
	else:
		storm.ticks_left = whole("ticksLeft", 0, int(MAX_BLEND_SECONDS))
		storm.target = number("target", 0.0, MAX_HELD)


# The storm keeps the lengths that it has drawn. A stage that is new to it has what its seed would draw.
func _read_course(course: StormbookCourse, stage_key: String) -> void:
	require(course.tick <= MAX_TICKS, "tick")
	course.strength = number("strength", 0.0, 2.0)
	var end: int = whole("stageEnd", 0, course.tick + (0 if stage_key == "death" else MAX_TICKS))
	var keys: Array = []
	var lengths: Array = []
	for _i in whole("stages", 0, MAX_STAGES):
		keys.append(key("of"))
		lengths.append(whole("ticks", 0, MAX_TICKS))
	var drawn: Array = course.stage_ends.duplicate()
	for i in course.death:
		if i > course.stage:
			var kept: int = _plan.index_of(keys, course.kind.stage_keys[i])
			end += lengths[kept] if kept >= 0 else drawn[i] - drawn[i - 1]
		course.stage_ends[i] = end


# A channel that the state lacks has its calm value.
func _read_ticks() -> void:
	var backdrop: StormbookBackdrop = _rows.backdrop_at(_seconds / 60.0, true)
	for tick in [_head.before, _head.after]:
		tick.start(backdrop)
		tick.earlier_intensity = number("earlierIntensity", -HUGE, HUGE)
		tick.unscaled_surge = number("unscaledSurge", -HUGE, HUGE)
	for _i in whole("channels", 0, MAX_CHANNELS):
		var slot: int = _plan.index_of(_plan.channel_keys, key("of"))
		var behind: float = number("behind", 0.0 if slot == INTENSITY else -HUGE, HUGE)
		var ahead: float = number("ahead", 0.0 if slot == INTENSITY else -HUGE, HUGE)
		if slot >= 0:
			_head.before.levels[slot] = behind
			_head.after.levels[slot] = ahead
	for tick in [_head.before, _head.after]:
		for row in _plan.own:
			# A level between two ticks may be a rounding out of its range, and must keep that bit.
			var held: float = row.clamped(tick.levels[row.slot])
			if abs(held - tick.levels[row.slot]) > 1e-6:
				tick.levels[row.slot] = held
		tick.expose()


# If the sea now drains at another rate, all that is left of past surges starts from here as one.
func _read_tails(old: StormbookTails, tails: StormbookTails) -> void:
	for _i in whole("tails", 0, MAX_TAILS):
		old.since.append(number("since", EARLIEST_MINUTE * 60.0, _seconds + SLACK))
		old.metres.append(number("metres", -HUGE, HUGE))
	if old.tick_seconds == tails.tick_seconds and old.kept == tails.kept:
		tails.copy(old)
	else:
		tails.add(_seconds, old.at(_seconds))
	if _plan.values.off.has("surge"):
		for i in tails.metres.size():
			tails.metres[i] = 0.0


# One that the save lacks is on if its conditions hold now, as on a world's first tick.
func _read_states() -> void:
	_head.spare.copy(_head.after)
	_head.spare.go_back(_head.before, _head.ahead(_seconds))
	_head.states.start(_head.spare.levels, _seconds / 60.0)
	for _i in whole("states", 0, MAX_STATES):
		var index: int = _plan.index_of(_plan.state_keys, key("of"))
		var bit: int = whole("on", 0, 1)
		var switched_at: float = number("switched", -NEVER, _seconds / 60.0 + SLACK)
		if index >= 0:
			_head.states.on = (_head.states.on & ~(1 << index)) | (bit << index)
			_head.states.switched_at[index] = switched_at


# Whether the state's time lies in the span before a tick that is counted from some second.
func _is_tick_ahead(origin: float, tick: int, span: float) -> bool:
	var wait: float = origin + tick * _old_tick_seconds - _seconds
	return wait >= -SLACK and wait <= span * _old_tick_seconds + SLACK


# Moves the origin of some ticks, given in units of some seconds, so that with the plan's length of tick the
# present is as far between the same two.
func _retimed(origin: float, unit: float) -> float:
	if _old_tick_seconds == _plan.tick_seconds:
		return origin
	var ticks_gone: float = (_seconds - origin * unit) / _old_tick_seconds
	return (_seconds - ticks_gone * _plan.tick_seconds) / unit


# Works out again, on both ticks, every channel that has no memory, so that new curves show at once. The tick
# behind is left alone if it is the first of its storm or blend, as that one was handed down and not worked out.
func _bring_storm_up_to_date(storm: StormbookLiveStorm) -> void:
	storm.intensity_behind = _head.before.levels[INTENSITY]
	storm.course.intensity = _head.after.levels[INTENSITY]
	if storm.lost_kind == "":
		var gains: StormbookGains = _head.gains_ahead()
		_head.after.rework(gains, _backdrop_of_tick(0))
		if storm.course.tick > 1:
			_head.before.rework(gains, _backdrop_of_tick(-1))


# Likewise.
func _bring_calm_up_to_date() -> void:
	var backdrop: StormbookBackdrop = _backdrop_of_tick(-1)
	_head.before.becalm(backdrop)
	if _head.calm_tick != 1:
		_head.before.rework_own_channels(_plan.no_gains, backdrop)
	backdrop = _backdrop_of_tick(0)
	_head.after.becalm(backdrop)
	_head.after.rework_own_channels(_plan.no_gains, backdrop)


# Has a calm that was still tick again, from now, if the plan has something that would move in it.
func _wake_still_calm() -> void:
	_head.spare.follow_calm(_head.after, _backdrop_of_tick(0))
	if _plan.day.moves or _head.spare.levels != _head.after.levels or not _head.states.are_settled(_head.after.levels):
		_head.step_in_calm(_seconds, 1)


# That of the tick ahead or, with a step of -1, of the tick behind.
func _backdrop_of_tick(step: int) -> StormbookBackdrop:
	return _rows.backdrop_at(_head.minute_of_tick(_seconds, step), _head.gains_ahead().scales_own)
