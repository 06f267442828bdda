# A moment as a state's text. Kinds, stages, channels and states go by key, so that another tuning can read it.
extends "../common.gd"

const StormbookCourse = preload("../course.gd")
const StormbookDigits = preload("digits.gd")
const StormbookLiveStorm = preload("../live_storm.gd")
const StormbookLuck = preload("../luck.gd")
const StormbookMoment = preload("../moment.gd")
const StormbookPlan = preload("../plan.gd")
const StormbookPlayhead = preload("../playhead.gd")
const StormbookSchedule = preload("../schedule.gd")
const StormbookScheduleRows = preload("../schedule_rows.gd")

var _rows: StormbookScheduleRows
var _plan: StormbookPlan
var _text: String = ""
var _buffer: StreamPeerBuffer = StreamPeerBuffer.new()


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	_plan = rows.plan


# The whole save around a state. The key of its place may be one that the tuning has lost.
func save_of(moment: StormbookMoment, place: String, cues: Array) -> Dictionary:
	return {
		"version": SAVE_VERSION,
		"seconds": moment.seconds,
		"worldSeed": _rows.world_seed,
		"place": place,
		"cues": cues,
		"state": text_of(moment),
	}


func text_of(moment: StormbookMoment) -> String:
	var head: StormbookPlayhead = moment.playhead
	_text = ""
	_number("time", moment.seconds)
	_number("startHour", _rows.calendar.start.hour)
	_word("startSeason", _rows.calendar.start.season)
	_number("tickSeconds", _plan.tick_seconds)
	_number("surgeKept", _plan.surge_kept)
	_write_schedule(head.schedule)
	if head.schedule.in_storm:
		_write_storm(head.schedule.storm)
		_luck("strikeLuck", head.strike_luck)
		_word("second", head.strike_second)
	else:
		_word("kind", "")
		_word("tick", head.calm_tick)
		_number("origin", head.calm_start)
	_write_ticks(head)
	_word("tails", moment.tails.since.size())
	for i in moment.tails.since.size():
		_number("since", moment.tails.since[i])
		_number("metres", moment.tails.metres[i])
	_word("states", _plan.state_keys.size())
	for i in _plan.state_keys.size():
		_word("of", _plan.state_keys[i])
		_word("on", int(has_bit(head.states.on, i)))
		_number("switched", head.states.switched_at[i])
	return _text + "end"


func _write_schedule(schedule: StormbookSchedule) -> void:
	_luck("luck", schedule.luck)
	_number("slot", schedule.slot_minute)
	_word("seed", schedule.slot_seed)
	_word("cuedKind", _key_of(schedule.cued_kind))
	_word("waitingKind", _key_of(schedule.waiting_kind))
	_word("waitingSeed", schedule.waiting_seed if schedule.waiting_kind >= 0 else 0)
	_number("calmUntil", schedule.calm_until)
	_word("lastKind", _key_of(schedule.last_kind))
	_word("cooldowns", _plan.kinds.size())
	for i in _plan.kinds.size():
		_word("of", _plan.kind_keys[i])
		_number("until", schedule.cooled_at[i])


func _write_storm(storm: StormbookLiveStorm) -> void:
	_word("kind", storm.kind_key())
	_word("stage", storm.stage_key())
	_word("tick", storm.course.tick)
	_number("span", storm.span)
	_number("origin", storm.origin_minute)
	_word("died", int(storm.course.died))
	_luck("walkLuck", storm.course.luck)
	_word("guide", GUIDES[storm.guide])
	if storm.guide == CHANCE:
		_write_course(storm.course)
	else:
		_word("ticksLeft", storm.ticks_left)
	if storm.guide == STEER:
		_number("target", storm.target)


# The tick on which its stage ends, or in death the one before, and the length of each stage still to come.
func _write_course(course: StormbookCourse) -> void:
	var present: int = course.stage if course.stage < course.death else course.death - 1
	_number("strength", course.strength)
	_word("stageEnd", course.stage_ends[present])
	_word("stages", course.death - 1 - present)
	for later in range(present + 1, course.death):
		_word("of", course.kind.stage_keys[later])
		_word("ticks", course.stage_ends[later] - course.stage_ends[later - 1])


func _write_ticks(head: StormbookPlayhead) -> void:
	for tick in [head.before, head.after]:
		_number("earlierIntensity", tick.earlier_intensity)
		_number("unscaledSurge", tick.unscaled_surge)
	_word("channels", _plan.channel_keys.size())
	for slot in _plan.channel_keys.size():
		_word("of", _plan.channel_keys[slot])
		_number("behind", head.before.levels[slot])
		_number("ahead", head.after.levels[slot])


func _key_of(kind: int) -> String:
	return _plan.kind_keys[kind] if kind >= 0 else ""


func _word(field: String, value) -> void:
	_text += field + "=" + str(value) + " "


func _number(field: String, value: float) -> void:
	_word(field, "x" + StormbookDigits.of(value, _buffer))


func _luck(field: String, luck: StormbookLuck) -> void:
	for value in luck.state():
		_word(field, value)
