# What a game reads of a clock. The other files in this folder each build on the one before: weather, moving,
# states, driving, directing, saving.
extends "../common.gd"

const StormbookGameLevels = preload("../game_levels.gd")
const StormbookMoment = preload("../moment.gd")
const StormbookOutlook = preload("../outlook.gd")
const StormbookPlan = preload("../plan.gd")
const StormbookPlayhead = preload("../playhead.gd")
const StormbookScheduleRows = preload("../schedule_rows.gd")
const StormbookStart = preload("../start.gd")

var problem: String = ""  # why it can't play, if it can't
var plan: StormbookPlan
var world_seed: int = 0
var place: String = ""  # its key, even if the tuning no longer has it
var start: StormbookStart = StormbookStart.new()  # the hour and the season that the game has had play begin in

var seconds: float = 0.0
# The time that the weather has reached. It is later only while a host's state waits for this clock.
var weather_seconds: float = 0.0
var kind: String = ""
var stage: String = "calm"
# In a calm, these two are of the forecast's first storm, and storm_seconds counts up to 0.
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
# Those that driver takes: the hour, the year, then the tuning's own.
var driver_keys: Array = []

var _rows: StormbookScheduleRows
var _now: StormbookMoment
var _outlook: StormbookOutlook
var _levels: Array = []
var _game_levels: StormbookGameLevels = StormbookGameLevels.new()
# A game may set several drivers on each frame, so the channels that follow them wait until they are asked for.
var _must_read_levels: bool = false
var _has_drivers_or_angles: bool = false
var _start_seconds: float = 0.0  # of the storm overhead, or of the next
# The weather of another clock, which this one's is easing away from. It is by key, since a retune may come between.
var _ease_from: Dictionary = {}
var _ease_start: float = 0.0
var _ease_seconds: float = 0.0
var _ease_paced: float = -1.0  # how much of it pace_ease has let pass, or -1 if it goes by the clock's time


# Any level of the weather, by its key in tuning.json or a log. An unknown key gives 0 and an error.
func channel(key: String) -> float:
	var slot: int = channel_keys.find(key)
	if slot < 0:
		slot = plan.index_of(channel_keys, key)
	if slot < 0:
		push_error('There is no channel "%s" among %s.' % [key, channel_keys])
		return 0.0
	if _must_read_levels:
		_must_read_levels = false
		_read_levels()
	return _levels[slot]


# The key of the season, which is empty if the tuning has none.
func season() -> String:
	return _rows.calendar.season_at(weather_seconds / 60.0).key if problem == "" else ""


# Whether some of another clock's weather still shows, after take_over.
func is_easing() -> bool:
	if _ease_paced >= 0.0:
		return _ease_paced < _ease_seconds
	return _ease_seconds > 0.0 and seconds < _ease_start + _ease_seconds


# For a node, whose eases take seconds of play. From the first call on, the clock's time no longer moves this one.
func pace_ease(by_seconds: float) -> void:
	if is_easing():
		_ease_paced = positive(_ease_paced) + by_seconds
		if _ease_paced >= _ease_seconds:
			_ease_seconds = 0.0
		_read_levels()


# Brings all of the above up to date.
func _read() -> void:
	var schedule = _now.playhead.schedule
	_outlook.follow(schedule)
	kind = schedule.storm.kind_key() if schedule.in_storm else ""
	stage = schedule.storm.stage_key() if schedule.in_storm else "calm"
	storm_seed = schedule.slot_seed if schedule.in_storm else _outlook.storm_seed
	_start_seconds = (schedule.slot_minute if schedule.in_storm else _outlook.minute) * 60.0
	_game_levels.is_stale = true
	_read_levels()


# All that changes in a frame in which nothing happens.
func _read_levels() -> void:
	weather_seconds = _now.seconds
	var head: StormbookPlayhead = _now.playhead
	var before: Array = head.before.levels
	var after: Array = head.after.levels
	var ahead: float = head.ahead(weather_seconds)
	for slot in after.size():
		_levels[slot] = lerp(after[slot], before[slot], ahead)
	_levels[SURGE] += _now.tails.at(weather_seconds)
	if _has_drivers_or_angles:
		_report_own_channels(ahead)
	if _ease_seconds > 0.0 and is_easing():
		_mix_in_ease()
	storm_seconds = weather_seconds - _start_seconds
	intensity = _levels[INTENSITY]
	sky = _levels[SKY]
	cumulus = _levels[CUMULUS]
	rain = _levels[RAIN]
	lightning = _levels[LIGHTNING]
	wind = _levels[WIND]
	fog = _levels[FOG]
	surge = _levels[SURGE]

	var sea: Dictionary = plan.values.timeline
	var periods: float = weather_seconds / (sea.tidePeriodMinutes * 60.0)
	var x: float = 2.0 * (periods - floor(periods)) - 1.0
	tide = sea.tideMetres * 4.0 * x * (1.0 - abs(x))
	sea_level = tide + surge
	rip_current = sea.ripGain * positive(surge - sea.ripThresholdMetres)
	_levels[-3] = tide
	_levels[-2] = sea_level
	_levels[-1] = rip_current
	must_shelter = plan.comfort_loss * lerp(head.after.exposure, head.before.exposure, ahead) >= 100.0


func _report_own_channels(ahead: float) -> void:
	_must_read_levels = false
	if _game_levels.followers.size() > 0:
		_game_levels.read_into(_levels, _now.playhead, weather_seconds, ahead)
	for row in plan.angles:
		_levels[row.slot] = row.reported(_levels[row.slot])


func _mix_in_ease() -> void:
	var passed: float = _ease_paced if _ease_paced >= 0.0 else seconds - _ease_start
	var share: float = 1.0 - passed / _ease_seconds
	for slot in FIRST_OWN:
		_levels[slot] = lerp(_levels[slot], _ease_from[channel_keys[slot]], share)
	for row in plan.own:
		if _ease_from.has(row.key):
			_levels[row.slot] = row.mixed(_levels[row.slot], _ease_from[row.key], share)
