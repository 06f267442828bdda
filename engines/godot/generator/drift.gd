# The value of each driver at a minute of one world and place. Any minute can be read at any time.
extends "common.gd"

const StormbookCalendar = preload("calendar.gd")
const StormbookNoise = preload("noise.gd")

var _calendar: StormbookCalendar
var _noises: Array = [null, null]  # for each driver that wanders


func _init(drivers: Array, calendar: StormbookCalendar, world_seed: int, luck: int) -> void:
	_calendar = calendar
	for driver in drivers:
		_noises.append(StormbookNoise.new(driver, world_seed, luck) if driver.drift != 0.0 else null)


# Writes every driver at a minute, around some levels.
func fill(values: Array, levels: Array, minute: float) -> void:
	values[HOUR] = _calendar.hour_at(minute)
	values[YEAR] = _calendar.year_at(minute)
	for index in range(FIRST_DRIVER, values.size()):
		var noise: StormbookNoise = _noises[index]
		values[index] = levels[index] if noise == null else levels[index] + noise.at(minute)


# The same for the one at an index.
func one(index: int, levels: Array, minute: float) -> float:
	if index < FIRST_DRIVER:
		return _calendar.hour_at(minute) if index == HOUR else _calendar.year_at(minute)
	return levels[index] if _noises[index] == null else levels[index] + _noises[index].at(minute)
