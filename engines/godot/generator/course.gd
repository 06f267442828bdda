# A storm's intensity, a tick at a time.
extends "common.gd"

const StormbookLuck = preload("luck.gd")

var kind: Dictionary = {}
var tick: int = 0
var stage: int = 0
var intensity: float = 0.0
var died: bool = false
var luck: StormbookLuck = StormbookLuck.new()
var stage_ends: Array = []  # the last tick of each stage before death
var strength: float = 1.0  # multiplies every stage's level
var death: int = 0  # the place of the last stage


func start(of_kind: Dictionary, storm_seed) -> void:
	kind = of_kind
	death = kind.stages.size() - 1
	stage_ends.resize(death)
	luck.start(storm_seed, StormbookLuck.COURSE)
	stage_ends[0] = luck.length_of(kind.stages[0])
	strength = 1.0 + kind.variety * (2.0 * luck.unit() - 1.0)
	luck.start(storm_seed, StormbookLuck.WALK)
	for i in range(1, death):
		stage_ends[i] = stage_ends[i - 1] + luck.length_of(kind.stages[i])
	tick = 0
	stage = 0
	intensity = 0.0
	died = false


func copy(other) -> void:
	kind = other.kind
	tick = other.tick
	stage = other.stage
	intensity = other.intensity
	died = other.died
	luck.copy(other.luck)
	strength = other.strength
	death = other.death
	stage_ends.resize(death)
	for i in death:
		stage_ends[i] = other.stage_ends[i]


func is_over() -> bool:
	return died or tick == MAX_TICKS


func stage_key() -> String:
	return kind.stage_keys[stage]


# Keep this order of operations: one rounding can decide a storm's last tick.
func step() -> void:
	tick += 1
	while stage < death and tick > stage_ends[stage]:
		stage += 1
	var rule: Dictionary = kind.stages[stage]
	var change: float = rule.bias + rule.spread * (2.0 * luck.unit() - 1.0)
	if stage == death:
		change -= kind.death.killPerTick * (tick - stage_ends[death - 1])
	elif rule.aim != 0.0:
		intensity += rule.aim * (rule.level * strength - intensity) / (stage_ends[stage] - tick + 1)
	intensity += change
	if intensity < 0.0:
		intensity = 0.0
		died = rule.canEnd


# A tick of the fade that a cue has called for. With one tick left, it is the last.
func fade(ticks_left: int) -> void:
	tick += 1
	stage = death
	intensity -= intensity / ticks_left
	died = ticks_left == 1
