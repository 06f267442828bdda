# A storm's intensity, a tick at a time.
extends "common.gd"

const StormbookLuck = preload("luck.gd")

var kind: Dictionary = {}
var tick: int = 0
var stage: int = 0
var intensity: float = 0.0
var died: bool = false
var _steps: StormbookLuck = StormbookLuck.new()
# The stages' lengths come first in the stream, so a second cursor reads each when it is needed.
var _lengths: StormbookLuck = StormbookLuck.new()
var _stage_end: int = 0
var _faded: int = 0
var _strength: float = 1.0


func start(of_kind: Dictionary, storm_seed) -> void:
	kind = of_kind
	_steps.start(storm_seed, 3)
	_stage_end = _steps.length_of(kind.stages[0])
	_strength = 1.0 + kind.variety * (2.0 * _steps.unit() - 1.0)
	_steps.start(storm_seed, 0)
	_lengths.copy(_steps)
	for _i in kind.stages.size() - 2:
		_steps.word()
	tick = 0
	stage = 0
	intensity = 0.0
	died = false
	_faded = 0


func copy(other) -> void:
	kind = other.kind
	tick = other.tick
	stage = other.stage
	intensity = other.intensity
	died = other.died
	_steps.copy(other._steps)
	_lengths.copy(other._lengths)
	_stage_end = other._stage_end
	_faded = other._faded
	_strength = other._strength


func is_over() -> bool:
	return died or tick == 2000


func stage_key() -> String:
	return kind.stages[stage].key


# Keep this order of operations: one rounding can decide a storm's last tick.
func step() -> void:
	var death: int = kind.stages.size() - 1
	tick += 1
	while stage < death and tick > _stage_end:
		stage += 1
		if stage < death:
			_stage_end += _lengths.length_of(kind.stages[stage])
	var rule: Dictionary = kind.stages[stage]
	var change: float = rule.bias + rule.spread * (2.0 * _steps.unit() - 1.0)
	if stage == death:
		change -= kind.death.killPerTick * (tick - _stage_end)
	else:
		intensity += rule.aim * (rule.level * _strength - intensity) / (_stage_end - tick + 1)
	intensity += change
	if intensity < 0.0:
		intensity = 0.0
		died = rule.canEnd


# A tick of the fade that a cue has called for.
func fade(fade_ticks: int) -> void:
	tick += 1
	stage = kind.stages.size() - 1
	intensity -= intensity / (fade_ticks - _faded)
	_faded += 1
	died = _faded == fade_ticks
