# What one clock plays of a plan that others may share: a world, a start, a place, and the tuning's cues together
# with the game's.
extends "common.gd"

const StormbookBackdrop = preload("backdrop.gd")
const StormbookCalendar = preload("calendar.gd")
const StormbookCues = preload("cues.gd")
const StormbookDrift = preload("drift.gd")
const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")
const StormbookStart = preload("start.gd")

var plan: StormbookPlan
var place: Dictionary
var world_seed: int = 0
var calendar: StormbookCalendar
var drift: StormbookDrift
var levels: Array = []  # of every driver, here
var gains: Array = []  # of each kind, here
var cues: Array = []  # in the order in which they apply
var game_cues: Array = []  # those to come, and the latest of those that are past
var has_storms_by_chance: bool = false
var _backdrop: StormbookBackdrop
var _moves: bool = false


func _init(of_plan: StormbookPlan, in_place: Dictionary, seed_of_world: int, start: StormbookStart) -> void:
	plan = of_plan
	place = in_place
	world_seed = seed_of_world
	calendar = StormbookCalendar.new(plan)
	drift = StormbookDrift.new(plan.day.drivers, calendar, world_seed, place.luck)
	levels = plan.day.levels_in(place)
	gains = plan.gains_in(place)
	_backdrop = StormbookBackdrop.new(plan, levels)
	_moves = plan.day.moves
	begin_at(start)
	cues = plan.cues.duplicate()
	var seasons: Array = plan.values.schedule.seasons
	for season in seasons if seasons.size() > 0 else [plan.anywhere]:
		for i in plan.kinds.size():
			has_storms_by_chance = has_storms_by_chance or weight(i, season) > 0.0


func begin_at(start: StormbookStart) -> void:
	calendar.begin_at(start)
	drift.fill(_backdrop.drivers, levels, 0.0)
	_backdrop.work_out(true)


# That of a minute. There is only one, so it holds until the next is asked for.
func backdrop_at(minute: float, with_calm_row: bool) -> StormbookBackdrop:
	if _moves:
		drift.fill(_backdrop.drivers, levels, minute)
		_backdrop.work_out(with_calm_row)
	return _backdrop


# A kind's weight here, before the hour and the storms so far have their say.
func weight(kind_index: int, season: Dictionary) -> float:
	return plan.kinds[kind_index].weight * season.factors[kind_index] * place.factors[kind_index]


# The stream of the world seed that gives the place its gaps and seeds.
func stream() -> int:
	return StormbookLuck.TIMELINE if place.luck == 0 else StormbookLuck.PLACES + place.luck


func add_game_cue(row: Dictionary) -> void:
	StormbookCues.insert(cues, row)
	StormbookCues.insert(game_cues, row)


func game_cues_before(time: float) -> int:
	return StormbookCues.count_before(game_cues, time)


func game_cues_from(time: float) -> Array:
	var rows: Array = []
	for i in range(game_cues_before(time), game_cues.size()):
		rows.append(game_cues[i])
	return rows


func forget_game_cues_before(time: float) -> void:
	game_cues = game_cues_from(time)
	var kept: Array = []
	for row in cues:
		if row.seconds >= time or not row.has("is_from_game"):
			kept.append(row)
	cues = kept
