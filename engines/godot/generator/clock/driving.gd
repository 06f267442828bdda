# What a game tells a clock of its world, and reads back: drivers, and the hour and season of the start.
extends "states.gd"

const StormbookReader = preload("../reader.gd")

const LEVEL_RULE = StormbookReader.TABLE.rule.members.drivers.item.members.level


# The time of day, from 0 up to 24.
func hour() -> float:
	return _rows.calendar.hour_at(weather_seconds / 60.0) if problem == "" else 0.0


# The time of year, from 0 up to 1. The year is the tuning's seasons, in order.
func year() -> float:
	return _rows.calendar.year_at(weather_seconds / 60.0) if problem == "" else 0.0


# A driver's value now. "hour" and "year" are drivers too. An unknown key gives 0 and an error.
func driver(key: String) -> float:
	var index: int = plan.day.index_of(key) if problem == "" else -1
	if index < 0:
		_refuse_once(key, 'The tuning has no driver "%s" among %s.' % [key, driver_keys])
		return 0.0
	return _rows.drift.one(index, _game_levels.levels, weather_seconds / 60.0)


# Gives a driver a level of the game's, such as its player's altitude. Its drift still adds to that.
# The own channels that follow it at once, with no lag and no change, are then read for that level. Nothing else
# changes, and nothing that is saved or sent. It holds until it is cleared, through loads, retunes and places.
func set_driver(key: String, level) -> bool:
	var index: int = plan.day.index_of(key) if problem == "" else -1
	if index < FIRST_DRIVER:
		return _refuse_driver(key)
	if not (is_number(level) and level >= LEVEL_RULE.least and level <= LEVEL_RULE.most):
		var reason: String = 'The level of the driver "%s" must be from %d to %d, not %s.'
		return _refuse_once("level of " + key, reason % [key, LEVEL_RULE.least, LEVEL_RULE.most, level])
	if _game_levels.set_level(index, 1.0 * level):
		_must_read_levels = true
	return true


# Gives a driver the level of the tuning or of its place again.
func clear_driver(key: String) -> bool:
	if problem != "" or not _game_levels.clear(key):
		return _refuse_driver(key)
	_must_read_levels = true
	return true


# Has the world begin at another hour, in another season, or both. -1 and "" are the tuning's own.
# Like the world seed this decides which world is played, so it is saved and synced. Call it before play: a clock
# that has moved plays the world again up to its time.
func begin_at(at_hour, in_season: String = "") -> bool:
	if problem != "":
		return _refuse(problem)
	if not (is_number(at_hour) and (at_hour == -1 or (at_hour >= 0 and at_hour <= 24))):
		return _refuse("The starting hour must be from 0 to 24, or -1 for the tuning's, not %s." % [at_hour])
	var index: int = plan.index_of(plan.season_keys, in_season)
	if index < 0 and in_season != "":
		return _refuse('The tuning has no season "%s" among %s.' % [in_season, plan.season_keys])
	_restart(StormbookStart.new(1.0 * at_hour, plan.season_keys[index] if index >= 0 else ""))
	return true


func _refuse_driver(key: String) -> bool:
	var reason: String = 'The tuning has no driver "%s" that a game can set. Its drivers are %s.'
	return _refuse_once("setting " + key, reason % [key, driver_keys])


# Drivers are set and read on every frame, so each mistake is pushed only the first time.
func _refuse_once(mistake: String, reason: String) -> bool:
	refusal = reason if problem == "" else problem
	if not _game_levels.complaints.has(mistake):
		_game_levels.complaints[mistake] = true
		push_error(refusal)
	return false
