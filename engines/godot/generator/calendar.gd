# The hour, the time of year and the season at any minute, from one start.

const StormbookPlan = preload("plan.gd")
const StormbookStart = preload("start.gd")

var start: StormbookStart
var _plan: StormbookPlan
var _seasons: Array = []
var _day_minutes: float = 0.0
var _year_minutes: float = 0.0
# How far into the day minute 0 is, in days, and how far into the year, in minutes.
var _day_offset: float = 0.0
var _year_offset: float = 0.0


# It is of no use until it has a start.
func _init(plan: StormbookPlan) -> void:
	_plan = plan
	_seasons = plan.values.schedule.seasons
	_day_minutes = plan.values.schedule.dayMinutes
	_year_minutes = _seasons[-1].end if _seasons.size() > 0 else 0.0


# With a season that the tuning lacks, the tuning's time of year holds.
func begin_at(chosen: StormbookStart) -> void:
	var schedule: Dictionary = _plan.values.schedule
	var season: int = _plan.index_of(_plan.season_keys, chosen.season) if chosen.season != "" else -1
	start = chosen
	_day_offset = (chosen.hour if chosen.hour >= 0.0 else schedule.startHour) / 24.0
	# Counted in minutes, since a share of the year could round back into the season before.
	_year_offset = _seasons[season].beginning if season >= 0 else schedule.startYear * _year_minutes


# From 0 up to 24.
func hour_at(minute: float) -> float:
	var days: float = minute / _day_minutes + _day_offset
	return 24.0 * (days - floor(days))


# From 0 up to 1. Without seasons it stands still.
func year_at(minute: float) -> float:
	return _minutes_into_year(minute) / _year_minutes if _year_minutes > 0.0 else _plan.values.schedule.startYear


func season_at(minute: float) -> Dictionary:
	if _year_minutes == 0.0:
		return _plan.anywhere
	var into: float = _minutes_into_year(minute)
	for season in _seasons:
		if season.end > into:
			return season
	return _seasons[-1]


func _minutes_into_year(minute: float) -> float:
	var minutes: float = minute + _year_offset
	return minutes - floor(minutes / _year_minutes) * _year_minutes
