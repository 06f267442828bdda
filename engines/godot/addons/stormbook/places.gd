extends RefCounted
## A clock for each of a tuning's places and for none. One is on show, and the others are kept near the present.

signal struck(seconds: float, storm_seed: int, storm_second: int)
signal storm_changed(seconds: float, change: String, kind: String, storm_seed: int, stage: String)
signal state_changed(seconds: float, change: String, key: String)

const StormbookClock := preload("generator/clock.gd")
const StormbookCues := preload("generator/cues.gd")
const StormbookFirstSave := preload("first_save.gd")
const StormbookPlace := preload("place.gd")
const StormbookPlan := preload("generator/plan.gd")
const StormbookReader := preload("generator/reader.gd")
const StormbookStart := preload("generator/start.gd")
const StormbookWorldSave := preload("world_save.gd")
## For how long a frame goes on starting steps: for the place that the player has gone to, and for the others.
const WANTED_MICROSECONDS := 6500
const OTHERS_MICROSECONDS := 1000
## The most that one advance lives through of the time before a host's. A client that is further behind is joining.
const LONGEST_LAG_SECONDS := 5.0

## The clock on show.
var clock: StormbookClock
## The place that the player is in. It is the one on show, unless it has yet to catch up.
var wanted: StormbookPlace
## The time of the last sync's save, or 0 once that has been reached.
var host_seconds := 0.0

var _shown: StormbookPlace
# In the order of the plan's keys. The one on show is missing only if the tuning has lost it, or a sync replaces it.
var _all: Array[StormbookPlace] = []
var _turn := 0
# Between these times, none is due.
var _quiet_from := INF
var _quiet_until := INF


func _init(plan: StormbookPlan, world_seed: int, start: StormbookStart, key: String) -> void:
	_show(StormbookClock.new(plan, world_seed, key, StormbookFirstSave.new(plan, world_seed, start, key).save([])))
	_lay_out(StormbookWorldSave.new(plan, {"seconds": 0.0}, world_seed, start))


## Advances the clock on show. It jumps over any long stretch that a host has already played.
func advance_to(seconds: float) -> bool:
	if host_seconds > 0.0 and seconds <= clock.MAX_SECONDS:
		var played := minf(seconds, host_seconds)
		if played - clock.weather_seconds > LONGEST_LAG_SECONDS:
			clock.jump_to(played)
		if seconds >= host_seconds:
			host_seconds = 0.0
	return clock.advance_to(seconds)


## False if the tuning has no such place.
func want(key: String) -> bool:
	var index := clock.plan.index_of(clock.plan.place_keys(), key)
	if index >= 0:
		wanted = _all[index]
	return index >= 0


func is_wanted_near() -> bool:
	return wanted.is_near(clock.plan, clock.seconds)


## Puts the wanted place on show now, however long that takes. Its ease then waits for the clock's pace_ease.
func arrive(blend_seconds: float) -> void:
	if wanted == _shown:
		return
	while not wanted.has_reached(clock.plan, clock.seconds):
		wanted.step(clock.plan, clock.seconds)
	wanted.clock.take_over(clock, blend_seconds)
	wanted.clock.pace_ease(0.0)
	# Only a sync puts another clock in the same place.
	wanted.clock.has_synced = clock.has_synced or wanted.key == _shown.key
	_shown.keep(clock)
	_shown = wanted
	_show(wanted.clock)
	_quiet_from = INF


func has_work() -> bool:
	return clock.seconds >= _quiet_until or clock.seconds < _quiet_from or wanted != _shown


## Does a frame's share of the work on the clocks that are not on show.
func tend(blend_seconds: float) -> void:
	if wanted != _shown:
		_tend_wanted(blend_seconds)
	else:
		_tend_others()


func cue(given: Dictionary) -> bool:
	if not clock.cue(given):
		return false
	var row := {}
	for place in _all:
		if place != _shown:
			row = row if row else StormbookCues.read(given, clock.plan.kind_keys, StormbookReader.new())
			place.give(row)
	_quiet_from = INF
	return true


## The others take it on their turn. A place that is new to it is played from time 0.
func retune(plan: StormbookPlan) -> bool:
	var old_keys := clock.plan.place_keys()
	if not clock.retune(plan):
		return false
	var old := _all
	_all = []
	for key: String in plan.place_keys():
		var index := plan.index_of(old_keys, key)
		if index >= 0:
			_all.append(old[index])
		elif plan.index_of([_shown.key], key) == 0:
			_all.append(_shown)
		else:
			_all.append(StormbookPlace.new(key, clock.world_seed, clock.start, {"seconds": 0.0, "cues": _directions()}))
	if not _all.has(wanted):
		wanted = _shown
	_turn = 0
	_quiet_from = INF
	return true


## Starts a world at a time, with the cues still to come. Unless that goes back, any hold or calm goes on too.
func start_world(world_seed: int, start: StormbookStart, seconds: float) -> bool:
	var cues: Array = _directions() if seconds >= clock.seconds else clock.saved_cues_before(INF)
	return restore({"seconds": seconds, "cues": cues}, world_seed, start)


func save() -> Dictionary:
	var elsewhere := []
	for place in _all:
		var saved := place.save(clock.plan, clock.seconds, clock.weather_seconds) if place != _shown else {}
		if saved and place.key != _shown.key:
			elsewhere.append(saved)
	return StormbookWorldSave.joined(clock.save(), elsewhere, wanted.key)


## A save of the first form names no world, start or place. It is played in those given, and in the wanted place.
func restore(saved: Dictionary, world_seed: int, start: StormbookStart) -> bool:
	var opened := StormbookWorldSave.new(clock.plan, saved, world_seed, start)
	if not opened.is_sound():
		return false
	if opened.has_state:
		clock.restore(saved)
	else:
		clock.restore(_first_save(opened, wanted.key, opened.shared_cues))
		clock.jump_to(opened.seconds)
	if opened.has_state and not saved.has("elsewhere"):
		opened.cues_for_the_rest = _standing_cues()
	host_seconds = 0.0
	_lay_out(opened)
	if opened.heading_for != null:
		want(opened.heading_for)
	return true


## Takes the states of a host's places, and keeps its own time and place.
func sync(saved: Dictionary) -> bool:
	var host := StormbookWorldSave.new(clock.plan, saved, clock.world_seed, clock.start)
	if not host.is_sound():
		return false
	var is_same_world := host.world_seed == clock.world_seed and host.start.is_same_as(clock.start)
	var wanted_key := wanted.key
	var is_shown_synced := _sync_shown(host, is_same_world)
	for index in _all.size():
		var place := _all[index]
		if is_shown_synced and place.key == _shown.key:
			_all[index] = _shown
		elif not is_same_world or host.tells_of(place.key) and not _is_outrunning(place, host):
			_all[index] = _asleep_at(host, place.key)
	host_seconds = host.seconds
	want(wanted_key)
	_quiet_from = INF
	return true


# A state that is far behind would make a long frame. It then catches up like any other place, and takes over.
func _sync_shown(host: StormbookWorldSave, is_same_world: bool) -> bool:
	if is_same_world and not host.tells_of(_shown.key):
		return false
	var saved := host.save_of(_shown.key)
	var state_seconds := float(saved.seconds) if saved.has("state") else clock.plan.first_minute * 60.0
	var can_wait := is_same_world and clock.plan.find_place(_shown.key) != null
	if can_wait and clock.seconds - state_seconds > _near_seconds():
		return false
	if not saved.has("state"):
		saved = _first_save(host, _shown.key, saved.cues)
	return clock.sync_with_cues(saved, host.shared_cues)


# Whether it is catching up, and has come so much further than the host's that to start again might never end.
func _is_outrunning(place: StormbookPlace, host: StormbookWorldSave) -> bool:
	if place != wanted or place == _shown:
		return false
	return place.seconds() > float(host.save_of(place.key).seconds) + _near_seconds()


# How far behind a host's state may be, and still be brought to the present within the call.
func _near_seconds() -> float:
	return 2.0 * maxf(StormbookPlace.DRIFT_SECONDS, StormbookPlace.seconds_in_a_step(clock.plan))


# What a clock that starts from time 0 needs, to be directed as the one on show is.
func _directions() -> Array:
	return (_standing_cues() if clock.cues_to_come() < clock.MAX_CUES_IN_ALL else []) + clock.saved_cues_before(INF)


func _standing_cues() -> Array:
	var standing := clock.standing_cue()
	return [standing] if standing else []


# Time 0 of a place, in the world of a save and from its start.
func _first_save(world: StormbookWorldSave, key: String, cues: Array) -> Dictionary:
	return StormbookFirstSave.new(clock.plan, world.world_seed, world.start, key).save(cues)


func _asleep_at(saved: StormbookWorldSave, key: String) -> StormbookPlace:
	return StormbookPlace.new(key, saved.world_seed, saved.start, saved.save_of(key), saved.shared_rows)


# Takes the place of the clock on show, and puts all others to sleep at their saves.
func _lay_out(saved: StormbookWorldSave) -> void:
	var keys := clock.plan.place_keys()
	var here := clock.plan.index_of(keys, clock.place)
	_shown = StormbookPlace.new(keys[here] if here >= 0 else clock.place, clock.world_seed, clock.start, {})
	_shown.keep(clock)
	wanted = _shown
	_all = []
	for key: String in keys:
		if key == _shown.key:
			_all.append(_shown)
		else:
			_all.append(_asleep_at(saved, key))
	_quiet_from = INF


func _show(shown: StormbookClock) -> void:
	clock = shown
	if not clock.struck.has_connections():
		clock.struck.connect(struck.emit)
		clock.storm_changed.connect(storm_changed.emit)
		clock.state_changed.connect(state_changed.emit)


func _tend_wanted(blend_seconds: float) -> void:
	var until := Time.get_ticks_usec() + WANTED_MICROSECONDS
	while not wanted.has_reached(clock.plan, clock.seconds):
		if Time.get_ticks_usec() >= until:
			return
		wanted.step(clock.plan, clock.seconds)
	arrive(blend_seconds)


func _tend_others() -> void:
	var until := Time.get_ticks_usec() + OTHERS_MICROSECONDS
	var next_due := INF
	for _place in _all.size():
		var place := _all[_turn]
		while place != _shown and place.is_due(clock.plan, clock.seconds):
			if Time.get_ticks_usec() >= until:
				return
			place.step(clock.plan, clock.seconds)
		if place != _shown:
			next_due = minf(next_due, place.due_seconds)
		_turn = (_turn + 1) % _all.size()
	_quiet_from = clock.seconds
	_quiet_until = next_due
