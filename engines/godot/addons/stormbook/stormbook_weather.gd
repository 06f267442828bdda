# SPDX-License-Identifier: MIT
class_name StormbookWeather
extends Node
## Plays a Stormbook tuning: the same weather as the notebook's Timeline page.
##
## Read it with [method channel], or add a [StormbookEffects] to see it with no code. Its signals come in order
## once the frame's weather is worked out, so a handler may read it or make any call. Each [signal storm_started] has
## its [signal storm_ended], even across a jump, a load, a retune or a change of place.
## A call that is refused pushes an error, returns false and changes nothing.

signal storm_started(kind: String, seed: int)
## A storm's first stage comes with no signal of its own. [member stage] has it.
signal stage_changed(stage: String)
signal storm_ended(kind: String, seed: int)
## [method strike_position] says where.
signal struck(seconds: float, storm_seed: int, storm_second: int)
## The tuning's file has changed, and the weather with it.
signal tuning_reloaded

# These have a prefix because, as a type, a game's own class of the same name would win.
const StormbookGenerator := preload("storm.gd")
const StormbookPlaces := preload("places.gd")
const StormbookStart := preload("generator/start.gd")
const StormbookTuningFile := preload("tuning_file.gd")
const StormbookWeatherLog := preload("weather_log.gd")
const GROUP := &"stormbook_weather"
const RELOAD_MILLISECONDS := 200
## A host that is further ahead than this is worth a warning, if the node goes on by its own time.
const LONGEST_LEAD_SECONDS := 60.0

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

## Whether the player is in shelter, for the channels comfort and health.
var sheltered := false
## Why the tuning was last refused, or empty.
var problem := ""
## Seconds of weather since the world began.
var seconds: float:
	get:
		return _places.clock.seconds if _can_play() else 0.0
## The key of the kind of storm overhead, or empty in a calm.
var kind: String:
	get:
		return _places.clock.kind if _can_play() else ""
## The key of its stage, or "calm".
var stage: String:
	get:
		return _places.clock.stage if _can_play() else "calm"
## The key of the season, or empty.
var season: String:
	get:
		return _places.clock.season() if _can_play() else ""
## The time of day, from 0 up to 24.
var hour: float:
	get:
		return _places.clock.hour() if _can_play() else 0.0
## The time of year, from 0 up to 1. The year is the tuning's seasons, in order.
var year: float:
	get:
		return _places.clock.year() if _can_play() else 0.0
## Whether the comfort of a player outside is heading for zero.
var must_shelter: bool:
	get:
		return _can_play() and _places.clock.must_shelter

var _file: StormbookTuningFile
var _tuning: Dictionary
var _places: StormbookPlaces
var _player := StormbookGenerator.Player.new()
var _log := StormbookWeatherLog.new()
var _signals: Array[Callable] = []
var _is_signalling := false
var _next_look := 0
var _is_reading := false
var _has_played := false
var _has_advanced_this_frame := false
var _has_had_frame := false
var _has_warned_of_host := false
# What start_with_storm and the tuning's seed were when the world began. A later change must leave its past alone.
var _opens_with_storm := false
var _tunings_world := 0
var _may_change_world := false
var _must_start_again := false
var _warnings := []
var _dice := RandomNumberGenerator.new()


func _init() -> void:
	add_to_group(GROUP)


func _process(delta: float) -> void:
	if live_reload and (Time.get_ticks_msec() >= _next_look or _is_reading) and OS.is_debug_build():
		_follow_file()
	_has_had_frame = _has_had_frame or delta > 0.0
	if _places:
		_places.clock.pace_ease(delta)
	if playing:
		advance(delta * time_scale)
	elif _places and _can_play():
		_stand_still()
	_has_advanced_this_frame = false


func _exit_tree() -> void:
	_has_had_frame = false


## Lets some seconds of weather pass, whatever the time scale.
func advance(by_seconds: float) -> bool:
	if not _can_play() or not advance_to(_places.clock.seconds + by_seconds):
		return false
	if _places.host_seconds > 0.0 and by_seconds > 0.0:
		_warn_if_far_behind()
	return true


## The same up to a time, such as a server's. For one that is up to 2 seconds earlier, the weather holds still.
## After a [method sync], it jumps over the time before the host's, unless that is just a few seconds.
func advance_to(to_seconds: float) -> bool:
	if not _can_play():
		return false
	var before := _places.clock.seconds
	return _places.advance_to(to_seconds) and _end_frame(_places.clock.seconds - before)


## Lets some seconds go by unseen, as in sleep. The player lives through them, in shelter if [member sheltered].
## There are no strikes, and only the signals that tell of the storm overhead at the end.
func skip(by_seconds: float) -> bool:
	return _can_play() and _places.clock.skip(by_seconds) and _end_frame(by_seconds)


## Moves to a time with no signals on the way, and leaves the player as they were.
func jump_to(to_seconds: float) -> bool:
	if not _has_tuning():
		return false
	var has_moved := _start_world(to_seconds) if _is_in_another_world() else _places.clock.jump_to(to_seconds)
	_choose_opening()
	return has_moved


## The value now of intensity, sky, cumulus, rain, lightning, wind, fog, surge, tide, seaLevel, ripCurrent,
## comfort, health, or one of the tuning's own channels.
func channel(key: String) -> float:
	if key == "comfort" or key == "health":
		return _player.get(key)
	return _places.clock.channel(key) if _can_play() else 0.0


## The keys of the weather's channels.
func channel_keys() -> Array:
	return _places.clock.channel_keys.duplicate() if _can_play() else []


## The value now of hour, year, or one of the tuning's own drivers.
func driver(key: String) -> float:
	return _places.clock.driver(key) if _can_play() else 0.0


## The keys of the drivers: hour, year, then the tuning's own.
func driver_keys() -> Array:
	return _places.clock.driver_keys.duplicate() if _has_tuning() else []


## Gives a driver a level of the game's, such as the player's altitude. It may be called on every frame.
## The own channels that follow that driver at once, with no lag, store or change, are then read for that level.
## It holds through loads, syncs, retunes and changes of place, and is never saved. A mistake is pushed only once.
func set_driver(key: String, level: float) -> bool:
	return _has_tuning() and _places.clock.set_driver(key, level)


## Gives a driver the level of the tuning or of the place again.
func clear_driver(key: String) -> bool:
	return _has_tuning() and _places.clock.clear_driver(key)


## The tuning that is playing, as its file has it, or empty. It is another Dictionary after each retune. Don't edit it.
func current_tuning() -> Dictionary:
	return _tuning if _can_play() else {}


## Calls up a storm. One that is overhead fades first. With no seed it is another storm of that kind each time, and
## with no kind either it is the storm that was on show.
func start_storm(of_kind := "", storm_seed := -1, in_minutes := 0.0) -> bool:
	var its_seed := _dice.randi() >> 1 if of_kind and storm_seed == -1 else storm_seed
	return _can_play() and cue(_start_cue(_places.clock.plan, now_minute() + in_minutes, of_kind, its_seed))


## Fades any storm, and holds off the next for some minutes.
func hold_calm(minutes: float, in_minutes := 0.0) -> bool:
	return cue({"minute": now_minute() + in_minutes, "action": "calm", "minutes": minutes})


## Takes the weather to a kind at an intensity within the blend, and keeps it there, with its gusts and strikes,
## until [method release] or another hold. At 0 it holds a calm, and the kind may be empty.
## The blend is in seconds of weather. At -1 it is [member blend_seconds].
func hold(of_kind: String, intensity: float, blend := -1.0) -> bool:
	var given := {"minute": now_minute(), "action": "hold", "kind": of_kind, "intensity": intensity}
	return cue(given.merged({"blendSeconds": blend_seconds if blend == -1.0 else blend}))


## Ends a hold or a cued calm. The weather clears within the blend, and chance resumes with a fresh calm.
func release(blend := -1.0) -> bool:
	return cue({"minute": now_minute(), "action": "release", "blendSeconds": blend_seconds if blend == -1.0 else blend})


## Gives every place a cue as tuning.json has them, for later than the present. Its action may also be "hold",
## with a kind, an intensity and blendSeconds, or "release", with blendSeconds.
func cue(given: Dictionary) -> bool:
	return _can_play() and _places.cue(given)


## The minute to give a cue that is for now.
func now_minute() -> float:
	return _places.clock.now_minute() if _can_play() else 0.0


## Where a strike lands, from 0 to 1 each way across whatever area you choose. It is the same for every player.
func strike_position(storm_seed: int, storm_second: int) -> Vector2:
	if not _has_tuning():
		return Vector2.ZERO
	return Vector2(_places.clock.strike_x(storm_seed, storm_second), _places.clock.strike_y(storm_seed, storm_second))


## The storm overhead and those that start within the horizon: kind, seed, start_seconds and end_seconds.
func forecast(horizon_seconds: float) -> Array:
	return _places.clock.forecast(horizon_seconds) if _can_play() else []


## Starts the player afresh.
func set_player(comfort := 100.0, health := 100.0) -> void:
	_player = StormbookGenerator.Player.new(comfort, health)


## All that a saved game needs, or a host need send: the world, every place and the player. It can go through JSON,
## a ConfigFile, store_var or an RPC.
func save_state() -> Dictionary:
	var state := _places.save() if _can_play() else {}
	state.player = _player.save()
	return state


## Goes on from what [method save_state] gave, in its world and place, even under a tuning that has changed since.
## The save of a plain clock, in any language, will do too.
func load_state(state: Dictionary) -> bool:
	var player := StormbookGenerator.Player.new()
	if not _has_tuning() or (state.has("player") and not player.restore(state.player)):
		return false
	if not _places.restore(state, _chosen_world(), _chosen_start()):
		return false
	_player = player
	_must_start_again = false
	_warnings = []
	_take_note_of(state)
	return true


## Takes the world and the weather of a host's [method save_state], and keeps its own time, place and player.
## On joining, [method jump_to] the host's time next. A plain clock's save, in the same world, updates only its place.
func sync(state: Dictionary) -> bool:
	if not _can_play() or not _places.sync(state):
		return false
	_take_note_of(state)
	if not _has_played:
		_places.arrive(0.0)
	return true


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
	_places.struck.connect(_on_struck)
	_places.storm_changed.connect(_on_storm_changed)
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


# Where the engine gives the node no frames, its advances are the only measure of play.
func _gets_frames() -> bool:
	return _has_had_frame and (not is_inside_tree() or can_process() and is_processing())


func _end_frame(passed_seconds: float) -> bool:
	_has_played = true
	_has_advanced_this_frame = true
	if _places.clock.is_easing() and not _gets_frames():
		_places.clock.pace_ease(maxf(passed_seconds, 0.0) / (time_scale if time_scale > 0.0 else 1.0))
	_player.follow(_places.clock, sheltered)
	_log.add(_places.clock, log_path, log_every_seconds)
	if _places.has_work():
		_places.tend(_ease_seconds())
	if not _signals.is_empty():
		_emit_signals()
	return true


# A frame in which the node doesn't move by itself. A place still arrives, and the game hears of its storm.
func _stand_still() -> void:
	if not _has_advanced_this_frame and _places.has_work():
		_places.tend(_ease_seconds())
	if _places.clock.may_owe_events():
		_places.clock.advance_to(_places.clock.seconds)
		_emit_signals()


# Signals that a handler causes join the end of the queue, so every listener hears all in one order.
func _emit_signals() -> void:
	if _is_signalling:
		return
	_is_signalling = true
	for emit in _signals:
		emit.call()
	_signals.clear()
	_is_signalling = false


func _warn_if_far_behind() -> void:
	var lead := _places.host_seconds - _places.clock.seconds
	if lead > LONGEST_LEAD_SECONDS and not _has_warned_of_host:
		_has_warned_of_host = true
		push_warning("The host's weather is %d seconds ahead. After sync, call jump_to with the host's time." % lead)


func _take_note_of(state: Dictionary) -> void:
	if state.get("state"):
		world_seed = _places.clock.world_seed
		start_hour = _places.clock.start.hour
		start_season = _places.clock.start.season
	_warn_of_what_was_dropped()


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
