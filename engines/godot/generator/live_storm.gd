# The storm overhead: its course, when its ticks fall, and what cues are doing to it.
extends "common.gd"

const StormbookCourse = preload("course.gd")
const StormbookPlan = preload("plan.gd")

# How far a held storm's intensity strays each way, as a share of what was asked. Its gusts come from this.
const WOBBLE = 0.09
# A blend ends this much early, so that a frame at its very end sees it done. It is also the shortest blend.
const SPARE_SECONDS = 0.001

var kind_index: int = 0  # if its kind is lost, any kind stands in to count its fade
var course: StormbookCourse = StormbookCourse.new()  # on the tick ahead
var intensity_behind: float = 0.0
var guide: int = CHANCE
var ticks_left: int = 0  # of a fade or a blend
var target: float = 0.0  # the intensity that it is steered to. It then stays there or, if that is 0, ends
# The minute that its ticks count from. That is its start, unless a blend or a new length of tick has moved them.
var origin_minute: float = 0.0
var span: float = 1.0  # from the tick behind to the tick ahead, in ticks. It is 1, except at the start of a blend
var lost_kind: String = ""  # the key of its kind, if the tuning no longer has that
var lost_stage: String = ""  # likewise of its stage, until the tick ahead
var _plan: StormbookPlan


func _init(plan: StormbookPlan) -> void:
	_plan = plan


# On its tick 0.
func start(of_kind: int, storm_seed: int, minute: float) -> void:
	kind_index = of_kind
	course.start(_plan.kinds[of_kind], storm_seed)
	intensity_behind = 0.0
	guide = CHANCE
	origin_minute = minute
	span = 1.0
	lost_kind = ""
	lost_stage = ""


func copy(other) -> void:
	kind_index = other.kind_index
	course.copy(other.course)
	intensity_behind = other.intensity_behind
	guide = other.guide
	ticks_left = other.ticks_left
	target = other.target
	origin_minute = other.origin_minute
	span = other.span
	lost_kind = other.lost_kind
	lost_stage = other.lost_stage


func kind_key() -> String:
	return lost_kind if lost_kind != "" else _plan.kind_keys[kind_index]


func stage_key() -> String:
	return lost_stage if lost_stage != "" else course.stage_key()


# When the tick ahead falls, in seconds on the clock.
func tick_time() -> float:
	return origin_minute * 60.0 + course.tick * _plan.tick_seconds


# The share of the way to the tick ahead that is left, some seconds after the origin.
func ahead(since_origin: float) -> float:
	var share: float = (course.tick - since_origin / _plan.tick_seconds) / span
	return (share if share < 1.0 else 1.0) if share > 0.0 else 0.0


# At a minute between the tick behind and the tick ahead.
func intensity_at(minute: float) -> float:
	return course.intensity + (intensity_behind - course.intensity) * ahead(minute * 60.0 - origin_minute * 60.0)


func is_held() -> bool:
	return guide == STEER and target > 0.0


# Whether the tick ahead is its last.
func is_over() -> bool:
	return course.died or (guide != STEER and course.tick == MAX_TICKS)


# Makes it fade from the tick ahead, unless a cue already has it in hand.
func cut_short() -> void:
	if guide == CHANCE:
		guide = FADE
		ticks_left = _plan.values.schedule.fadeTicks


# Passes the tick ahead, which must not be its last.
func step() -> void:
	intensity_behind = course.intensity
	span = 1.0
	lost_stage = ""
	if guide == CHANCE:
		course.step()
	elif guide == FADE:
		course.fade(ticks_left)
		ticks_left -= 1
	else:
		_steer_by(1.0 / ticks_left if ticks_left > 0 else 1.0)


# Turns it at a minute towards an intensity. Its ticks are laid out anew, so that one falls at the blend's end.
func steer(minute: float, intensity: float, blend_seconds: float) -> void:
	course.intensity = intensity_at(minute)
	intensity_behind = course.intensity
	lost_stage = ""

	var blend: float = greater(blend_seconds - SPARE_SECONDS, SPARE_SECONDS)
	var ticks: float = greater(floor(blend / _plan.tick_seconds), 1.0)
	# The odd seconds lengthen the first step. In a short one of their own, a change of kind would be a jolt.
	var first_seconds: float = blend - (ticks - 1.0) * _plan.tick_seconds
	span = first_seconds / _plan.tick_seconds
	origin_minute = minute + (first_seconds - _plan.tick_seconds) / 60.0
	course.tick = 0
	guide = STEER
	target = intensity
	ticks_left = int(ticks)
	_steer_by(first_seconds / blend)


# A held storm is in its last stage before death, and one that is clearing is in death.
func steered_stage() -> int:
	return course.death - int(target > 0.0)


# Takes a step that goes a share of the way to the target.
func _steer_by(share: float) -> void:
	var goal: float = target * (1.0 + WOBBLE * (2.0 * course.luck.unit() - 1.0))
	ticks_left -= int(ticks_left > 0)
	course.tick += 1
	course.stage = steered_stage()
	course.intensity += (goal - course.intensity) * share
	course.died = target == 0.0 and ticks_left == 0
