# SPDX-License-Identifier: MIT
class_name StormbookWeather
extends "weather_settings.gd"
## Plays a Stormbook tuning: the same weather as the notebook's Timeline page.
##
## Read it with [method channel], or add a [StormbookEffects] to see it with no code. Its signals come in order
## once the frame's weather is worked out, so a handler may read it or make any call. Each [signal storm_started] has
## its [signal storm_ended], even across a jump, a load, a retune or a change of place.
## A call that is refused pushes an error, returns false and changes nothing.

signal storm_started(kind: String, seed: int)
## A storm's first stage comes with no signal of its own. [member stage] has it.
signal stage_changed(stage: String)
## It also comes when the node leaves the tree, as it does when it is freed.
signal storm_ended(kind: String, seed: int)
## One of the tuning's states has switched on, or is on at the first frame. Each has its [signal state_ended].
signal state_started(key: String)
## Like [signal storm_ended], it also comes when the node leaves the tree.
signal state_ended(key: String)
## [method strike_position] says where.
signal struck(seconds: float, storm_seed: int, storm_second: int)

const GROUP := &"stormbook_weather"
## A host that is further ahead than this is worth a warning, if the node goes on by its own time.
const LONGEST_LEAD_SECONDS := 60.0

## Whether the player is in shelter, for the channels comfort and health.
var sheltered := false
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
## The name of the weather: the key of the first of the tuning's states that is on, or empty.
var state: String:
	get:
		return _places.clock.state() if _can_play() else ""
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

var _player := StormbookGenerator.Player.new()
var _has_advanced_this_frame := false
var _has_warned_of_host := false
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
	if _places:
		_places.clock.leave_play()
		_announcer.announce()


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
## There are no strikes, and only the signals that tell of the storm overhead and the states at the end.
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


## Whether the state of a key is on. Several may be. It is false for a key that the tuning lacks.
func is_state(key: String) -> bool:
	return _can_play() and _places.clock.is_state(key)


## The key of each state that is on, in the tuning's order.
func states() -> Array:
	return _places.clock.states() if _can_play() else []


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
	var saved := _places.save() if _can_play() else {}
	saved.player = _player.save()
	return saved


## Goes on from what [method save_state] gave, in its world and place, even under a tuning that has changed since.
## The save of a plain clock, in any language, will do too.
func load_state(saved: Dictionary) -> bool:
	var player := StormbookGenerator.Player.new()
	if not _has_tuning() or (saved.has("player") and not player.restore(saved.player)):
		return false
	if not _places.restore(saved, _chosen_world(), _chosen_start()):
		return false
	_player = player
	_must_start_again = false
	_warnings = []
	_take_note_of(saved)
	return true


## Takes the world and the weather of a host's [method save_state], and keeps its own time, place and player.
## On joining, [method jump_to] the host's time next. A plain clock's save, in the same world, updates only its place.
func sync(saved: Dictionary) -> bool:
	if not _can_play() or not _places.sync(saved):
		return false
	_take_note_of(saved)
	if not _has_played:
		_places.arrive(0.0)
	return true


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
	if not _announcer.waiting.is_empty():
		_announcer.announce()
	return true


# A frame in which the node doesn't move by itself. A place still arrives, and the game hears of its storm.
func _stand_still() -> void:
	if not _has_advanced_this_frame and _places.has_work():
		_places.tend(_ease_seconds())
	if _places.clock.may_owe_events():
		_places.clock.advance_to(_places.clock.seconds)
		_announcer.announce()


func _warn_if_far_behind() -> void:
	var lead := _places.host_seconds - _places.clock.seconds
	if lead > LONGEST_LEAD_SECONDS and not _has_warned_of_host:
		_has_warned_of_host = true
		push_warning("The host's weather is %d seconds ahead. After sync, call jump_to with the host's time." % lead)


func _take_note_of(saved: Dictionary) -> void:
	if saved.get("state"):
		world_seed = _places.clock.world_seed
		start_hour = _places.clock.start.hour
		start_season = _places.clock.start.season
	_warn_of_what_was_dropped()
