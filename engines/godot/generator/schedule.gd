# When storms come, of what kind, and what cues do to them. It follows intensity, and no other channel.
#
# It draws one slot at a time, since every weight may be 0 for ever. Nor does it look at a cue before that is due,
# which is why a cue that a game gives at the last moment does the same as one that was always in the file.
extends "common.gd"

const StormbookCues = preload("cues.gd")
const StormbookLiveStorm = preload("live_storm.gd")
const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")

# The slot of the storm overhead or, in a calm, the next one. A kind is an index, or -1 for none.
var slot_minute: float = 0.0
var slot_seed: int = 0
var cued_kind: int = -1  # without one, the kind is picked when the slot falls
var in_storm: bool = false
var storm: StormbookLiveStorm  # of no use in a calm
var luck: StormbookLuck = StormbookLuck.new()  # draws gaps and seeds
var cooled_at: Array = []  # for each kind, the minute at which its cooldown ends
var calm_until: float = 0.0  # the end of the longest calm cued so far, which for a held calm is NEVER
var last_kind: int = -1  # of the last storm that ended, unless the tuning has lost it
# A cued storm that waits for the end of the storm overhead, or of a hold.
var waiting_kind: int = -1
var waiting_seed: int = 0
var cues_taken: int = 0
var slots_drawn: int = 0  # tells how far a copy that looks ahead has gone
var ended_minute: float = 0.0  # of the storm whose end it has just passed
var _rows: StormbookScheduleRows
var _plan: StormbookPlan
var _choice: StormbookLuck = StormbookLuck.new()
var _sums: Array = []


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	_plan = rows.plan
	storm = StormbookLiveStorm.new(_plan)
	cooled_at.resize(_plan.kinds.size())
	_sums.resize(_plan.kinds.size())


# Before a world's first slot.
func start() -> void:
	luck.start(_rows.world_seed, _rows.stream())
	for i in cooled_at.size():
		cooled_at[i] = _plan.first_minute
	in_storm = false
	calm_until = _plan.first_minute
	last_kind = -1
	waiting_kind = -1
	cues_taken = 0
	slots_drawn = 0
	_draw_slot(_plan.first_minute, 0.0)


func copy(other) -> void:
	slot_minute = other.slot_minute
	slot_seed = other.slot_seed
	cued_kind = other.cued_kind
	in_storm = other.in_storm
	if in_storm:
		storm.copy(other.storm)
	luck.copy(other.luck)
	for i in cooled_at.size():
		cooled_at[i] = other.cooled_at[i]
	calm_until = other.calm_until
	last_kind = other.last_kind
	waiting_kind = other.waiting_kind
	waiting_seed = other.waiting_seed
	cues_taken = other.cues_taken
	slots_drawn = other.slots_drawn


# When the next thing happens, in seconds on the clock: a cue, a slot, or a storm's tick.
func next_time() -> float:
	var cue = cue_that_is_next()
	if cue != null:
		return cue.seconds
	return storm.tick_time() if in_storm else slot_minute * 60.0


# In a calm, a cue that is no later than the slot. In a storm, one that cuts in by the tick ahead. Else null.
func cue_that_is_next():
	var cues: Array = _rows.cues
	var index: int = cues_taken
	if not in_storm:
		return cues[index] if index < cues.size() and cues[index].minute <= slot_minute else null
	while index < cues.size() and cues[index].seconds <= storm.tick_time():
		if cues[index].order >= HOLD_STORM:
			return cues[index]
		index += 1
	return null


# When the first cue that it has not taken falls.
func next_cue_time() -> float:
	return _rows.cues[cues_taken].seconds if cues_taken < _rows.cues.size() else INF


# Passes the next thing that happens, and says what that was.
func pass_next() -> int:
	var cue = cue_that_is_next()
	if cue != null:
		return _pass_cue(cue)
	return _pass_tick() if in_storm else _pass_slot()


# Takes the starts and calms that have fallen in a storm before a time, which would else wait for its next tick.
# The cues taken are then just those before that time, so a state need not say which they are.
func settle(time: float) -> void:
	while next_cue_time() < time and _take_start_or_calm():
		pass


# Finds its place in a list of cues that has changed, given the time that it last settled at.
func find_cues(time: float) -> void:
	cues_taken = StormbookCues.count_before(_rows.cues, time)


func _pass_slot() -> int:
	var kind: int = cued_kind if cued_kind >= 0 else _pick_kind()
	cued_kind = -1
	if kind < 0:
		# At least a minute later, or time could stand still.
		_draw_slot(slot_minute, 1.0)
		return NOTHING
	in_storm = true
	storm.start(kind, slot_seed, slot_minute)
	_pass_tick()
	return BEGAN


func _pass_tick() -> int:
	while next_cue_time() <= storm.tick_time() and _take_start_or_calm():
		pass
	if storm.is_over():
		ended_minute = storm.origin_minute + storm.course.tick * _plan.minutes
		_end_storm(ended_minute)
		_begin_calm(ended_minute)
		return ENDED
	var passed: int = BLEND if storm.guide == STEER and storm.ticks_left > 0 else TICK
	storm.step()
	return passed


func _pass_cue(cue: Dictionary) -> int:
	if cue.order >= HOLD_STORM:
		settle(INF)
	_take(cue)
	match cue.order:
		START:
			if calm_until != NEVER:
				_give_slot_to_waiting(cue.minute)
				return _pass_slot()
		CALM_UNTIL:
			slot_minute = greater(slot_minute, cue.minute + cue.minutes)
		HOLD_STORM:
			var is_new: bool = _make_overhead(cue.kind_index, cue.minute)
			storm.steer(cue.minute, cue.intensity, cue.blendSeconds)
			return CUT_TO_NEW if is_new else CUT
		HOLD_CALM:
			return _clear(cue, NEVER)
		RELEASE:
			if calm_until > cue.minute or (in_storm and storm.guide == STEER):
				return _clear(cue, 0.0)
	return NOTHING


# Takes the next cue, unless it is one that cuts in.
func _take_start_or_calm() -> bool:
	var cue: Dictionary = _rows.cues[cues_taken]
	if cue.order >= HOLD_STORM:
		return false
	_take(cue)
	if in_storm:
		storm.cut_short()
	return true


func _take(cue: Dictionary) -> void:
	cues_taken += 1
	if cue.order == START:
		waiting_kind = cue.kind_index
		waiting_seed = cue["seed"]
	elif cue.order == CALM_UNTIL:
		calm_until = greater(calm_until, cue.minute + cue.minutes)
		waiting_kind = -1
	elif cued_kind >= 0:
		# A cued storm that was about to begin waits for the release.
		waiting_kind = cued_kind
		waiting_seed = slot_seed
		cued_kind = -1


# Sees that the storm overhead is of a kind, and says whether that took a new storm.
func _make_overhead(kind: int, minute: float) -> bool:
	calm_until = 0.0
	if in_storm and storm.kind_index == kind and storm.lost_kind == "":
		return false
	var intensity: float = storm.intensity_at(minute) if in_storm else 0.0
	_end_storm(minute)
	_choice.start(int(minute * 60.0), StormbookLuck.HOLD)
	slot_minute = minute
	slot_seed = _choice.word() >> 1
	in_storm = true
	storm.start(kind, slot_seed, minute)
	# It goes on from the strength of the storm that it replaces, or the sky would clear on the way.
	storm.course.intensity = intensity
	return true


# Clears the sky within a cue's blend, for a calm that lasts at least until a minute.
func _clear(cue: Dictionary, until: float) -> int:
	calm_until = until
	if not in_storm:
		_begin_calm(cue.minute + cue.blendSeconds / 60.0)
		return NOTHING
	storm.steer(cue.minute, 0.0, cue.blendSeconds)
	return CUT


func _end_storm(minute: float) -> void:
	if in_storm:
		last_kind = storm.kind_index if storm.lost_kind == "" else -1
		if last_kind >= 0:
			cooled_at[last_kind] = minute + storm.course.kind.cooldownMinutes
	in_storm = false


func _begin_calm(minute: float) -> void:
	_draw_slot(minute, 0.0)
	if calm_until != NEVER:
		_give_slot_to_waiting(minute)


func _give_slot_to_waiting(minute: float) -> void:
	if waiting_kind >= 0:
		slot_minute = minute
		slot_seed = waiting_seed
		cued_kind = waiting_kind
		waiting_kind = -1


func _draw_slot(now_minute: float, least_gap: float) -> void:
	var gaps: Dictionary = _plan.values.timeline
	var gap: float = gaps.minGapMinutes + luck.unit() * (gaps.maxGapMinutes - gaps.minGapMinutes)
	gap = greater(gap * _rows.calendar.season_at(now_minute).calm * _rows.place.calm, least_gap)
	# The opening calm delays the gap, whereas a cued calm runs alongside it.
	var opening_end: float = _plan.first_minute + _plan.values.schedule.openingCalmMinutes
	slot_minute = greater(greater(now_minute, opening_end) + gap, calm_until)
	slot_seed = luck.word() >> 1
	cued_kind = -1
	slots_drawn += 1


func _pick_kind() -> int:
	var season: Dictionary = _rows.calendar.season_at(slot_minute)
	var total: float = 0.0
	for i in _sums.size():
		var kind: Dictionary = _plan.kinds[i]
		var is_too_early: bool = kind.earliestMinutes > 0.0 and slot_minute < kind.earliestMinutes
		if not is_too_early and slot_minute >= cooled_at[i]:
			var by_hour: float = 1.0 if kind.by_hour == null else kind.by_hour.at(_rows.calendar.hour_at(slot_minute))
			total += _rows.weight(i, season) * by_hour * (1.0 if last_kind < 0 else kind.factors_after[last_kind])
		_sums[i] = total
	if total == 0.0:
		return -1
	_choice.start(slot_seed, StormbookLuck.KIND)
	var picked: float = _choice.unit() * (total + _plan.values.schedule.fairWeight)
	for i in _sums.size():
		if _sums[i] > picked:
			return i
	return -1
