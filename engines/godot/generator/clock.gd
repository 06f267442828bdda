# Hours of weather. It depends on the time and the cues alone, so those are all that a saved game stores.
# A frame makes no object. A call that is refused pushes an error, returns false and changes nothing.
extends "common.gd"

# Emitted during advance_to for each strike after the time before, up to and including the new one.
signal struck(strike_seconds, seed_of_storm, storm_second)
# Emitted in order with the strikes. The change is "began", "newStage" or "ended". The weather below is
# brought up to date after the last signal.
signal storm_changed(event_seconds, change, kind_of_storm, seed_of_storm, stage_of_storm)

const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")
const StormbookPlayhead = preload("playhead.gd")
const StormbookReader = preload("reader.gd")
const StormbookTails = preload("tails.gd")
const SAVED_SECONDS = {"sort": "number", "least": 0.0, "most": MAX_SECONDS}

var problem: String = ""  # why it can't play, if it can't

# The weather now. In a calm, storm_seed is the storm to come and storm_seconds counts up to 0.
var seconds: float = 0.0
var kind: String = ""
var stage: String = "calm"
var storm_seed: int = 0
var storm_seconds: float = 0.0
var intensity: float = 0.0
var sky: float = 0.0
var cumulus: float = 0.0
var rain: float = 0.0
var lightning: float = 0.0
var wind: float = 0.0
var fog: float = 0.0
var surge: float = 0.0  # metres
var tide: float = 0.0
var sea_level: float = 0.0
var rip_current: float = 0.0  # metres a second
var must_shelter: bool = false
# The keys that channel takes: intensity and the seven, own channels, then the sea.
var channel_keys: Array = []

var _plan: StormbookPlan
var _world_seed: int = 0
var _cues: Array = []
var _levels: Array = []
var _tails: StormbookTails
var _head: StormbookPlayhead
var _scout: StormbookPlayhead
var _strike_luck: StormbookLuck = StormbookLuck.new()
var _second: int = 0
# Players live through the last advance again from _frame_start, which is kept only if that passed anything.
var _frame_start: StormbookPlayhead
var _replay: StormbookPlayhead
var _has_passed: bool = false
var _seconds_before: float = 0.0


# An empty key is no place.
func _init(tuning, world_seed, place: String = "") -> void:
	_plan = StormbookPlan.new(tuning)
	var here = _find_place(place) if _plan.problem == "" else null
	if here == null:
		problem = _plan.problem if _plan.problem != "" else 'The tuning has no place "%s".' % place
		push_error(problem)
		return
	_world_seed = int(world_seed)
	channel_keys = _plan.channel_keys + ["tide", "seaLevel", "ripCurrent"]
	_levels.resize(channel_keys.size())
	_tails = StormbookTails.new(_plan)
	_head = StormbookPlayhead.new(_plan, here, _cues)
	_frame_start = StormbookPlayhead.new(_plan, here, _cues)
	_replay = StormbookPlayhead.new(_plan, here, _cues)
	_scout = StormbookPlayhead.new(_plan, here, _cues)
	_scout.keeps_channels = false
	restore({"seconds": 0.0})


# Moves to a time, in seconds since the world began. An earlier one is reached as by jump_to.
func advance_to(time) -> bool:
	return _move_to(1.0 * time, time >= seconds)


# Moves with no signals on the way.
func jump_to(time) -> bool:
	return _move_to(1.0 * time, false)


# Any level of the weather, by its key in tuning.json or a log. An unknown key gives 0 and an error.
func channel(key: String) -> float:
	var slot: int = channel_keys.find(key)
	if slot < 0:
		slot = _plan.index_of(channel_keys, key)
	if slot < 0:
		push_error('There is no channel "%s" among %s.' % [key, channel_keys])
		return 0.0
	return _levels[slot]


# The key of the season, which is empty if the tuning has none.
func season() -> String:
	return _plan.season_at(seconds / 60.0).key if problem == "" else ""


# The minute to give a cue that is for now.
func now_minute() -> float:
	return (seconds + 1e-6) / 60.0


# Directs the weather, with a cue as tuning.json has them.
func cue(given) -> bool:
	if problem != "":
		return _refuse(problem)
	var reader: StormbookReader = StormbookReader.new()
	var row: Dictionary = _plan.read_cue(given, reader)
	reader.require(row.minute * 60.0 > seconds, "cue.minute", "must be later than the present")
	reader.require(_cues.size() < MAX_CUES, "cue", "is one more than the 4096 that a clock holds")
	if reader.problem != "":
		return _refuse("The cue is refused: %s." % reader.problem)
	row["from_game"] = true
	_insert(row)
	return true


func cue_start(minute, of_kind: String, with_seed) -> bool:
	return cue({"minute": minute, "action": "start", "kind": of_kind, "seed": with_seed})


func cue_calm(minute, minutes) -> bool:
	return cue({"minute": minute, "action": "calm", "minutes": minutes})


# The storm overhead, if any, then those that start within the horizon, with the cues given so far.
# Each is a Dictionary of kind, seed, start_seconds and end_seconds.
func forecast(horizon_seconds) -> Array:
	var storms: Array = []
	if problem != "":
		return storms
	var until: float = between(seconds + positive(1.0 * horizon_seconds), 0.0, MAX_SECONDS)
	_scout.copy(_head)
	while _scout.in_storm or _scout.next_time() < until:
		var start: float = _scout.origin
		var end: float = _scout.next_time()
		var its_seed: int = _scout.storm_seed
		if _scout.pass_next() == ENDED:
			storms.append(
				{"kind": _scout.course.kind.key, "seed": its_seed, "start_seconds": start, "end_seconds": end}
			)
	return storms


# The time, and the cues that the game gave.
func save() -> Dictionary:
	var given: Array = []
	for row in _cues:
		if row.has("from_game"):
			given.append(row.duplicate())
			given[-1].erase("row")
			given[-1].erase("from_game")
	return {"seconds": seconds, "cues": given}


# Loads what save gave. Godot 3 lets no method be called load.
func restore(saved) -> bool:
	if problem != "":
		return _refuse(problem)
	var reader: StormbookReader = StormbookReader.new()
	if typeof(saved) != TYPE_DICTIONARY or typeof(saved.get("cues", [])) != TYPE_ARRAY:
		return _refuse("The saved weather is refused: it is not what save gives.")
	var time: float = reader.merge(0.0, SAVED_SECONDS, saved.get("seconds"), "seconds")
	var count: int = saved.get("cues", []).size() + _plan.values.schedule.cues.size()
	reader.require(count <= MAX_CUES, "cues", "are more than the 4096 that a clock holds")
	var given: Array = []
	for each in saved.get("cues", []):
		given.append(_plan.read_cue(each, reader))
		given[-1]["from_game"] = true
	if reader.problem != "":
		return _refuse("The saved weather is refused: %s." % reader.problem)
	_cues.clear()
	for row in _plan.values.schedule.cues + given:
		_insert(row)
	_rewind()
	return jump_to(time)


func _find_place(key: String):
	for place in [_plan.anywhere] + _plan.values.schedule.places:
		if _plan.index_of([place.key], key) == 0:
			return place
	return null


func _insert(row: Dictionary) -> void:
	var index: int = _cues.size()
	while index > 0 and _cues[index - 1].minute > row.minute:
		index -= 1
	_cues.insert(index, row)


func _refuse(reason: String) -> bool:
	push_error(reason)
	return false


func _rewind() -> void:
	_head.rewind(_world_seed)
	_tails.count = 0
	seconds = 0.0


func _move_to(time: float, is_lived: bool) -> bool:
	if problem != "":
		return _refuse(problem)
	if is_nan(time) or time < 0.0 or time > MAX_SECONDS:
		return _refuse("The time must be from 0 to 360000000 seconds, not %s." % time)
	if time < seconds:
		_rewind()
	_seconds_before = seconds if is_lived else time
	seconds = time
	_has_passed = false
	# A jump skips the draws of storms that it passes.
	if is_lived:
		_draw_strikes(true)
	while _head.next_time() < seconds:
		if is_lived and not _has_passed:
			_frame_start.copy(_head)
			_has_passed = true
		_pass(is_lived)
		if is_lived:
			_draw_strikes(true)
	if not is_lived:
		_draw_strikes(false)
	_read()
	return true


# Each whole second of a storm draws once.
func _draw_strikes(is_lived: bool) -> void:
	while (
		_head.in_storm
		and _head.origin + (_second + 1) <= seconds
		and _second + 1 <= _head.tick_ahead * _plan.tick_seconds
	):
		_second += 1
		var rate: float = lerp(
			_head.after.levels[LIGHTNING], _head.before.levels[LIGHTNING], _head.ahead(1.0 * _second)
		)
		if _strike_luck.unit() < rate / 60.0 and is_lived:
			emit_signal("struck", _head.origin + _second, _head.storm_seed, _second)


func _pass(is_lived: bool) -> void:
	var at: float = _head.next_time()
	var surge_left: float = _head.after.levels[SURGE]
	var seed_before: int = _head.storm_seed
	var passed: int = _head.pass_next()
	if passed == ENDED:
		_tails.add(at, surge_left)
	elif passed == BEGAN:
		_strike_luck.start(_head.storm_seed, 2)
		_second = 0
	if is_lived and passed >= BEGAN:
		var change: String = "ended" if passed == ENDED else ("began" if passed == BEGAN else "newStage")
		var its_seed: int = seed_before if passed == ENDED else _head.storm_seed
		emit_signal("storm_changed", at, change, _head.course.kind.key, its_seed, _head.course.stage_key())


func _read() -> void:
	var before: Array = _head.before.levels
	var after: Array = _head.after.levels
	var ahead: float = _head.ahead(seconds - _head.origin)
	for slot in after.size():
		_levels[slot] = lerp(after[slot], before[slot], ahead)
	_levels[SURGE] += _tails.at(seconds)
	kind = _head.course.kind.key if _head.in_storm else ""
	stage = _head.course.stage_key() if _head.in_storm else "calm"
	storm_seed = _head.storm_seed
	storm_seconds = seconds - _head.start_minute * 60.0
	intensity = _levels[INTENSITY]
	sky = _levels[SKY]
	cumulus = _levels[CUMULUS]
	rain = _levels[RAIN]
	lightning = _levels[LIGHTNING]
	wind = _levels[WIND]
	fog = _levels[FOG]
	surge = _levels[SURGE]

	var sea: Dictionary = _plan.values.timeline
	var periods: float = seconds / (sea.tidePeriodMinutes * 60.0)
	var x: float = 2.0 * (periods - floor(periods)) - 1.0
	tide = sea.tideMetres * 4.0 * x * (1.0 - abs(x))
	sea_level = tide + surge
	rip_current = sea.ripGain * positive(surge - sea.ripThresholdMetres)
	_levels[-3] = tide
	_levels[-2] = sea_level
	_levels[-1] = rip_current
	must_shelter = _plan.values.player.comfortLoss * lerp(_head.after.exposure, _head.before.exposure, ahead) >= 100.0
