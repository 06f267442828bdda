# The part of a plan that doesn't come from its storms: drivers and fair weather, with their keys looked up.
extends "common.gd"

const StormbookDeclared = preload("declared.gd")
const StormbookSpelling = preload("spelling.gd")
const StormbookTerms = preload("terms.gd")

var keys: Array = ["hour", "year"]  # of every driver
var folded_keys: Array = ["hour", "year"]
var drivers: Array = []  # the tuning's own
# The channels that have fair weather and are switched on, and the terms of each.
var fair_slots: Array = []
var fair_terms: Array = []
var moves: bool = false  # whether a term or a state reads a driver that changes. If not, ticks share a backdrop
# Whether the tuning has drivers or a day of its own, or anything that goes by the hour or the year.
var is_used: bool = false


func _init(values: Dictionary, tick_minutes: float) -> void:
	drivers = values.drivers
	for driver in drivers:
		keys.append(driver.key)
		folded_keys.append(StormbookSpelling.folded(driver.key))
	for fair in values.fairWeather:
		if StormbookSpelling.index_of(values.off, fair.key) < 0:
			var terms: StormbookTerms = StormbookTerms.new()
			terms.look_up(fair.terms, [], keys, tick_minutes)
			fair_slots.append(StormbookSpelling.index_of(CHANNEL_KEYS, fair.key))
			fair_terms.append(terms)


# Takes note of the rest of the plan: the rows of its own channels and its states, and its kinds and schedule.
func find_what_moves(rows: Array, kinds: Array, schedule: Dictionary) -> void:
	var read: int = 0
	for row in fair_terms + rows:
		read |= row.drivers_read
	var moving: int = (1 << HOUR) | (int(schedule.seasons.size() > 0) << YEAR)
	for i in drivers.size():
		moving |= int(drivers[i].drift != 0.0) << (FIRST_DRIVER + i)
	moves = (read & moving) != 0
	is_used = read != 0 or drivers.size() > 0
	for kind in kinds:
		is_used = is_used or kind.hours.size() > 0
	for key in ["dayMinutes", "startHour", "startYear"]:
		is_used = is_used or schedule[key] != StormbookDeclared.TABLE.defaults.schedule[key]


# Where the driver of a key is kept, or -1.
func index_of(key: String) -> int:
	return StormbookSpelling.index_of(keys, key)


# The level of every driver in a place. The hour and the year have 0.
func levels_in(place: Dictionary) -> Array:
	var levels: Array = [0.0, 0.0]
	for driver in drivers:
		levels.append(driver.level)
	for own in place.levels:
		levels[index_of(own.key)] = own.level
	return levels
