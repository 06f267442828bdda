# What one clock plays of a plan that others may share: a place, and the tuning's cues together with the game's.
extends "common.gd"

const StormbookCues = preload("cues.gd")
const StormbookLuck = preload("luck.gd")
const StormbookPlan = preload("plan.gd")

var plan: StormbookPlan
var place: Dictionary
var cues: Array = []  # in the order in which they apply
var game_cues: Array = []  # those to come, and the latest of those that are past
var has_storms_by_chance: bool = false


func _init(of_plan: StormbookPlan, in_place: Dictionary) -> void:
	plan = of_plan
	place = in_place
	cues = plan.cues.duplicate()
	var seasons: Array = plan.values.schedule.seasons
	for season in seasons if seasons.size() > 0 else [plan.anywhere]:
		for i in plan.kinds.size():
			has_storms_by_chance = has_storms_by_chance or weight(i, season) > 0.0


# A kind's weight here, before its earliest minute and its cooldown have their say.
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
