# SPDX-License-Identifier: MIT
extends Node
## The part of [StormbookWeather] that follows its settings and its tuning's file. It is of no use alone.

## The tuning's file has changed, and the weather with it.
signal tuning_reloaded

# These have a prefix because, as a type, a game's own class of the same name would win.
const StormbookAnnouncer := preload("announcer.gd")
const StormbookGenerator := preload("storm.gd")
const StormbookPlaces := preload("places.gd")
const StormbookStart := preload("generator/start.gd")
const StormbookTuningFile := preload("tuning_file.gd")
const StormbookWeatherLog := preload("weather_log.gd")
const RELOAD_MILLISECONDS := 200

@export_category("StormbookWeather")
## Left empty, it is the tuning that was exported with this addon. During play, another file is a [method retune].
@export_file("*.json") var tuning_path := "":
	set(path):
		if path != tuning_path:
			_file = null
		tuning_path = path
## The key of one of the tuning's places, or empty for none. Each place has weather of its own, which goes on while
## the player is away. During play, the new place's eases in over [member blend_seconds].
@export var place := "":
	get:
		return _places.wanted.key if _places else place
	set(key):
		place = key
		if _places and key != _places.wanted.key:
			_go_to(key)
## How long a change of place takes, in seconds of play. It is also the default blend of a hold and of a release.
@export_range(0.0, 60.0, 0.1, "or_greater") var blend_seconds := 5.0
## Whether time passes by itself. [method advance] works either way.
@export var playing := true
## Seconds of weather in each second of play.
@export_range(0.0, 120.0, 0.1, "or_greater") var time_scale := 1.0
## Opens with the storm that was on show in the notebook, instead of a calm. It counts only at time 0.
@export var start_with_storm := false:
	set(starts):
		start_with_storm = starts
		_choose_opening()
## Picks the world's storms. At -1 it is the tuning's. During play, it starts that world at the present time.
@export_range(-1, 2147483647) var world_seed := -1:
	set(number):
		if number != world_seed:
			_tunings_world = _places.clock.plan.values.worldSeed if _places else 0
			_may_change_world = true
		world_seed = number
## The time of day at which the world begins. At -1 it is the tuning's. Like [member world_seed] it is saved and
## synced, and during play it starts that world at the present time.
@export_range(-1.0, 24.0, 0.25) var start_hour := -1.0:
	set(chosen):
		if not chosen <= 24.0:
			push_error("The starting hour must be from 0 to 24, or -1 for the tuning's, not %s." % chosen)
		elif chosen != start_hour:
			start_hour = chosen
			_may_change_world = true
## Likewise the key of the season at whose first minute it begins. Left empty, it is the tuning's time of year.
@export var start_season := "":
	set(key):
		if key == start_season:
			return
		var is_checked := _places != null and key != _places.clock.start.season and _has_tuning()
		start_season = _season_called(key, _places.clock.plan, start_season) if is_checked else key
		_may_change_world = true
## In a debug build, follows the tuning's file as it changes, as by [method retune].
@export var live_reload := true

@export_group("Log")
## A CSV file to write, such as user://weather.csv, for the notebook to compare with its plots.
@export var log_path := ""
## The least time between its rows, in seconds of weather.
@export_range(0.0, 60.0, 0.1, "or_greater") var log_every_seconds := 1.0

## Why the tuning was last refused, or empty.
var problem := ""

var _file: StormbookTuningFile
var _tuning: Dictionary
var _places: StormbookPlaces
var _announcer := StormbookAnnouncer.new(self)
var _log := StormbookWeatherLog.new()
var _next_look := 0
var _is_reading := false
var _has_played := false
var _has_had_frame := false
# What start_with_storm and the tuning's seed were when the world began. A later change must leave its past alone.
var _opens_with_storm := false
var _tunings_world := 0
var _may_change_world := false
var _must_start_again := false
var _warnings := []


## Takes a new tuning where the weather stands. The storm overhead stays the same storm, with the new values,
## and the world stays the same world.
func retune(tuning: Dictionary) -> bool:
	_has_tuning()
	problem = _play(tuning.duplicate(true), StormbookGenerator.Plan.new(tuning))
	if problem:
		push_error("Stormbook keeps its weather, as it can't play that tuning. %s" % problem)
	return problem.is_empty()


## Reads the tuning's file again, and says whether the weather changed. A file that is half written or is
## refused leaves it as it was.
func reload() -> bool:
	var is_first := _file == null
	if is_first:
		_file = StormbookTuningFile.new(tuning_path)
	return _file.has_changed() and _take_file(is_first)


# A change is read over three frames, so that a slider can be dragged without the game stuttering.
func _follow_file() -> void:
	if _file == null:
		reload()
	elif _file.is_being_read():
		_file.read_on()
		if not _file.is_being_read():
			_take_file(false)
	else:
		_next_look = Time.get_ticks_msec() + RELOAD_MILLISECONDS
		_file.look()
	_is_reading = _file != null and _file.is_being_read()


func _take_file(is_first: bool) -> bool:
	problem = _file.problem if _file.problem else _play(_file.tuning, _file.plan)
	if problem and is_first:
		push_error("Stormbook can't play %s. %s" % [_file.path, problem])
	elif problem:
		push_warning("Stormbook keeps its weather, as it can't play %s. %s" % [_file.path, problem])
	elif not is_first:
		tuning_reloaded.emit()
	return problem.is_empty()


# The file is read when it is first needed, so the node can be asked before it is ready.
func _has_tuning() -> bool:
	if _file == null:
		reload()
	return _places != null


# A new world waits until it is needed too, so that a jump or a load that follows is spared the walk to the present.
func _can_play() -> bool:
	if (_file == null or _places == null) and not _has_tuning():
		return false
	if _may_change_world and _is_in_another_world():
		_start_world(_places.clock.seconds)
	_may_change_world = false
	return true


func _chosen_world() -> int:
	return world_seed & StormbookGenerator.MASK if world_seed >= 0 else _tunings_world


func _chosen_start() -> StormbookStart:
	return StormbookStart.new(start_hour, start_season)


# A season's key as the tuning spells it. An unknown one is an error, and gives the other key.
func _season_called(key: String, plan: StormbookGenerator.Plan, otherwise: String) -> String:
	var index := plan.index_of(plan.season_keys, key)
	if index < 0 and key:
		push_error('The tuning has no season "%s" among %s.' % [key, plan.season_keys])
		return otherwise
	return plan.season_keys[index] if key else ""


func _is_in_another_world() -> bool:
	var clock := _places.clock
	return _must_start_again or _chosen_world() != clock.world_seed or not _chosen_start().is_same_as(clock.start)


func _start_world(at_seconds: float) -> bool:
	if not _places.start_world(_chosen_world(), _chosen_start(), at_seconds):
		return false
	_must_start_again = false
	return true


# Returns why not.
func _play(tuning: Dictionary, plan: StormbookGenerator.Plan) -> String:
	if plan.problem:
		return plan.problem
	# At time 0 there is no weather to keep, not even the first calm's length.
	var is_at_start := _places == null or _places.clock.weather_seconds == 0.0
	if is_at_start:
		_opens_with_storm = start_with_storm
		_tunings_world = plan.values.worldSeed
		_may_change_world = true
	if _opens_with_storm:
		plan.add_cue(_start_cue(plan, 0.0))
	_tuning = tuning
	if _places == null:
		_begin(plan)
		return ""
	_places.retune(plan)
	_warn_of_what_was_dropped()
	if is_at_start:
		_must_start_again = true
		_log.start_again()
	else:
		_log.retunes += 1
	return ""


func _choose_opening() -> void:
	if _places and start_with_storm != _opens_with_storm and _places.clock.weather_seconds == 0.0:
		_play(_tuning, StormbookGenerator.Plan.new(_tuning))


func _begin(plan: StormbookGenerator.Plan) -> void:
	var key := place
	start_season = _season_called(start_season, plan, "")
	_places = StormbookPlaces.new(plan, _chosen_world(), _chosen_start(), key if plan.find_place(key) != null else "")
	_announcer.listen_to(_places)
	_go_to(key)


func _go_to(key: String) -> void:
	if not _has_tuning():
		return
	if not _places.want(key):
		push_error('The tuning has no place "%s" among %s.' % [key, _places.clock.plan.place_keys().slice(1)])
	elif not _has_played and not _has_had_frame:
		_places.arrive(0.0)
	elif _places.is_wanted_near():
		_places.arrive(_ease_seconds())


func _ease_seconds() -> float:
	return clampf(blend_seconds, 0.0, StormbookGenerator.MAX_BLEND_SECONDS) if _has_played or _has_had_frame else 0.0


# A sync each second, or a slider that is dragged, drops the same things again and again.
func _warn_of_what_was_dropped() -> void:
	for sentence: String in _places.clock.dropped:
		if not _warnings.has(sentence):
			push_warning(sentence)
	_warnings = _places.clock.dropped


func _start_cue(plan: StormbookGenerator.Plan, minute: float, of_kind := "", storm_seed := -1) -> Dictionary:
	var shown: String = plan.values.kind if plan.values.kind else plan.kind_keys[0]
	return {
		"minute": minute,
		"action": "start",
		"kind": of_kind if of_kind else shown,
		"seed": plan.values.seed if storm_seed == -1 else storm_seed,
	}
