# SPDX-License-Identifier: MIT
class_name StormbookWeather
extends Node
## Plays a Stormbook tuning: the same weather as the notebook's Timeline page.
##
## Read it with [method channel], or add a [StormbookEffects] to see it with no code. Its signals come in order
## once the frame's weather is worked out, so a handler may read it, give cues or load a game.

signal storm_started(kind: String, seed: int)
## A storm's first stage comes with no signal of its own. [member stage] has it.
signal stage_changed(stage: String)
signal storm_ended(kind: String, seed: int)
signal struck(seconds: float, storm_seed: int, storm_second: int)
## The tuning's file has changed, and the weather with it.
signal tuning_reloaded

# These have a prefix because, as a type, a game's own class of the same name would win.
const StormbookGenerator := preload("storm.gd")
const StormbookTuningFile := preload("tuning_file.gd")
const StormbookWeatherLog := preload("weather_log.gd")
const GROUP := &"stormbook_weather"
const RELOAD_MILLISECONDS := 200

## Left empty, it is the tuning that was exported with this addon.
@export_file("*.json") var tuning_path := "":
	set(path):
		tuning_path = path
		_file = null
## The key of one of the tuning's places, or empty for none.
@export var place := "":
	set(key):
		place = key
		_file = null
## Whether time passes by itself. [method advance] works either way.
@export var playing := true
## Seconds of weather in each second of play.
@export_range(0.0, 120.0, 0.1, "or_greater") var time_scale := 1.0
## Opens with the storm that was on show in the notebook, instead of a calm.
@export var start_with_storm := false:
	set(starts):
		start_with_storm = starts
		_file = null
## Picks the world's storms. At -1 it is the tuning's.
@export_range(-1, 2147483647) var world_seed := -1:
	set(number):
		world_seed = number
		_file = null
## In a debug build, follows the tuning's file as it changes, and keeps the time.
@export var live_reload := true

@export_group("Log")
## A CSV file to write, such as user://weather.csv, for the notebook to compare with its plots.
@export var log_path := ""
## The least time between its rows, in seconds of weather.
@export_range(0.0, 60.0, 0.1, "or_greater") var log_every_seconds := 1.0

## Whether the player is in shelter, for the channels comfort and health.
var sheltered := false
## Why the tuning was last refused, or empty.
var problem := ""
## Seconds of weather since the world began.
var seconds: float:
	get:
		return _clock.seconds if _can_play() else 0.0
## The key of the kind of storm overhead, or empty in a calm.
var kind: String:
	get:
		return _clock.kind if _can_play() else ""
## The key of its stage, or "calm".
var stage: String:
	get:
		return _clock.stage if _can_play() else "calm"
## The key of the season, or empty.
var season: String:
	get:
		return _clock.season() if _can_play() else ""
## Whether the comfort of a player outside is heading for zero.
var must_shelter: bool:
	get:
		return _can_play() and _clock.must_shelter

var _file: StormbookTuningFile
var _tuning: Dictionary
var _clock: StormbookGenerator.Clock
var _player := StormbookGenerator.Player.new()
var _log := StormbookWeatherLog.new()
var _signals: Array[Callable] = []
var _next_look := 0


func _init() -> void:
	add_to_group(GROUP)


func _process(delta: float) -> void:
	if live_reload and OS.is_debug_build() and Time.get_ticks_msec() >= _next_look:
		_next_look = Time.get_ticks_msec() + RELOAD_MILLISECONDS
		reload()
	if playing:
		advance(delta * time_scale)


## Lets some seconds of weather pass, whatever the time scale.
func advance(by_seconds: float) -> bool:
	if not _can_play() or not _clock.advance_to(_clock.seconds + by_seconds):
		return false
	_player.follow(_clock, sheltered)
	_log.add(_clock, log_path, log_every_seconds)
	while not _signals.is_empty():
		_signals.pop_front().call()
	return true


## Moves to a time with no signals on the way.
func jump_to(to_seconds: float) -> bool:
	return _can_play() and _clock.jump_to(to_seconds)


## The value now of intensity, sky, cumulus, rain, lightning, wind, fog, surge, tide, seaLevel, ripCurrent,
## comfort, health, or one of the tuning's own channels.
func channel(key: String) -> float:
	if key == "comfort" or key == "health":
		return _player.get(key)
	return _clock.channel(key) if _can_play() else 0.0


## The keys of the weather's channels.
func channel_keys() -> Array:
	return _clock.channel_keys.duplicate() if _can_play() else []


## The tuning that is playing, as its file has it, or empty. It is another Dictionary after each retune. Don't edit it.
func current_tuning() -> Dictionary:
	return _tuning if _can_play() else {}


## Calls up a storm, by default of the kind and seed that were on show. One that is overhead fades first.
func start_storm(of_kind := "", storm_seed := -1, in_minutes := 0.0) -> bool:
	return _can_play() and cue(_start_cue(_tuning, _clock.now_minute() + in_minutes, of_kind, storm_seed))


## Fades any storm, and holds off the next for some minutes.
func hold_calm(minutes: float, in_minutes := 0.0) -> bool:
	return _can_play() and _clock.cue_calm(_clock.now_minute() + in_minutes, minutes)


## Takes a cue as tuning.json has them, for later than the present.
func cue(given: Dictionary) -> bool:
	return _can_play() and _clock.cue(given)


## The storm overhead and those that start within the horizon: kind, seed, start_seconds and end_seconds.
func forecast(horizon_seconds: float) -> Array:
	return _clock.forecast(horizon_seconds) if _can_play() else []


## Starts the player afresh.
func set_player(comfort := 100.0, health := 100.0) -> void:
	_player = StormbookGenerator.Player.new(comfort, health)


## All that a saved game needs. As JSON it needs every digit: JSON.stringify(state, "", true, true).
func save_state() -> Dictionary:
	var state := _clock.save() if _can_play() else {}
	state.player = _player.save()
	return state


## Goes back to what [method save_state] gave. If that is refused, nothing changes.
func load_state(state: Dictionary) -> bool:
	var player := StormbookGenerator.Player.new()
	if not _can_play() or (state.has("player") and not player.restore(state.player)) or not _clock.restore(state):
		return false
	_player = player
	return true


## Reads the tuning's file again, and says whether the weather changed. A file that is half written or is
## refused leaves it as it was.
func reload() -> bool:
	var is_first := _file == null
	if is_first:
		_file = StormbookTuningFile.new(tuning_path)
	if not _file.has_changed():
		return false
	problem = _file.problem if _file.problem else _play(_file.tuning)
	if problem and is_first:
		push_error("Stormbook can't play %s. %s" % [_file.path, problem])
	elif problem:
		push_warning("Stormbook keeps its weather, as it can't play %s. %s" % [_file.path, problem])
	elif not is_first:
		tuning_reloaded.emit()
	return problem.is_empty()


# The file is read when it is first needed, so the node can be asked before it is ready.
func _can_play() -> bool:
	if _file == null:
		reload()
	return _clock != null


# Returns why not.
func _play(tuning: Dictionary) -> String:
	var played := tuning.duplicate(true)
	if start_with_storm:
		played.get_or_add("schedule", {}).get_or_add("cues", []).append(_start_cue(tuning, 0.0))
	var world: int = world_seed if world_seed >= 0 else tuning.get("worldSeed", 0)
	var clock := StormbookGenerator.Clock.new(played, world, place)
	if clock.problem:
		return clock.problem
	if _clock and not clock.restore(_clock.save()):
		return "It lacks a kind of storm that the game has called up."
	clock.struck.connect(_on_struck)
	clock.storm_changed.connect(_on_storm_changed)
	_tuning = tuning
	_clock = clock
	_log.start_again(world, place)
	return ""


func _start_cue(tuning: Dictionary, minute: float, of_kind := "", storm_seed := -1) -> Dictionary:
	var shown: String = tuning.kinds[0].key if tuning.get("kinds") else "storm"
	if tuning.get("kind"):
		shown = tuning.kind
	return {
		"minute": minute,
		"action": "start",
		"kind": of_kind if of_kind else shown,
		"seed": tuning.get("seed", 0) if storm_seed == -1 else storm_seed,
	}


func _on_struck(at: float, storm_seed: int, storm_second: int) -> void:
	_signals.append(struck.emit.bind(at, storm_seed, storm_second))


func _on_storm_changed(_at: float, change: String, of_kind: String, storm_seed: int, its_stage: String) -> void:
	match change:
		"began":
			_signals.append(storm_started.emit.bind(of_kind, storm_seed))
		"newStage":
			_signals.append(stage_changed.emit.bind(its_stage))
		"ended":
			_signals.append(storm_ended.emit.bind(of_kind, storm_seed))
