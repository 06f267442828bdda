# Someone out in the weather. A game may have many.
extends "common.gd"

const StormbookClock = preload("clock.gd")
const StormbookPlan = preload("plan.gd")
const StormbookPlayhead = preload("playhead.gd")
const StormbookReader = preload("reader.gd")

const TIME = {"sort": "number", "least": -1.0, "most": MAX_SECONDS}
const POINTS = {"sort": "number", "least": 0.0, "most": 101.0}
const SAVED_MEMBERS = {
	"seconds": TIME,
	"comfort": POINTS,
	"health": POINTS,
	"sheltered": {"sort": "switch"},
	"sinceSeconds": TIME,
	"sinceComfort": POINTS,
	"sinceHealth": POINTS,
}

var comfort: float = 100.0
var health: float = 100.0
var _seconds: float = -1.0
var _sheltered: bool = false
# Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
var _since_seconds: float = -1.0
var _since_comfort: float = 100.0
var _since_health: float = 100.0


func _init(with_comfort = 100.0, with_health = 100.0) -> void:
	comfort = between(1.0 * with_comfort, 0.0, 100.0)
	health = between(1.0 * with_health, 0.0, 100.0)


# Lives through the clock's last advance. Call it after each.
func follow(clock: StormbookClock, sheltered: bool) -> void:
	if clock.problem != "" or _seconds == clock.seconds:
		return
	if _seconds != clock._seconds_before or _since_seconds > clock._seconds_before or _sheltered != sheltered:
		_anchor(clock._seconds_before)
	_sheltered = sheltered
	_seconds = clock.seconds
	var head: StormbookPlayhead = clock._head
	if clock._has_passed:
		head = clock._replay
		head.copy(clock._frame_start)
	while true:
		var tick: float = head.tick_after(_since_seconds)
		var at: float = head.next_time()
		var exposure: float = 0.0 if sheltered else head.after.exposure
		if not head.in_storm and tick <= at and tick < _seconds:
			at = tick
		elif at >= _seconds:
			_read_at(clock._plan, exposure, tick, _seconds)
			return
		elif head.pass_next() == CALM:
			continue
		_read_at(clock._plan, exposure, tick, at)
		_anchor(at)


func save() -> Dictionary:
	return {
		"seconds": _seconds,
		"comfort": comfort,
		"health": health,
		"sheltered": _sheltered,
		"sinceSeconds": _since_seconds,
		"sinceComfort": _since_comfort,
		"sinceHealth": _since_health,
	}


func restore(saved) -> bool:
	var reader: StormbookReader = StormbookReader.new()
	var state: Dictionary = reader.merge(
		{"sheltered": false}, {"sort": "group", "members": SAVED_MEMBERS}, saved, "player"
	)
	reader.require(state.has_all(SAVED_MEMBERS.keys()), "player", "needs all of %s" % [SAVED_MEMBERS.keys()])
	if reader.problem != "":
		push_error("The saved player is refused: %s." % reader.problem)
		return false
	_seconds = state.seconds
	comfort = state.comfort
	health = state.health
	_sheltered = state.sheltered
	_since_seconds = state.sinceSeconds
	_since_comfort = state.sinceComfort
	_since_health = state.sinceHealth
	return true


func _anchor(at: float) -> void:
	_since_seconds = at
	_since_comfort = comfort
	_since_health = health


func _read_at(plan: StormbookPlan, exposure: float, tick_time: float, at: float) -> void:
	var span: float = tick_time - _since_seconds
	var weight: float = between(span / plan.tick_seconds, 0.0, 1.0)
	var share: float = between((at - _since_seconds) / span, 0.0, 1.0) if span > 0.0 else 0.0
	var on_tick: float = plan.comfort_after(_since_comfort, exposure, weight)
	comfort = lerp(_since_comfort, on_tick, share)
	health = lerp(_since_health, plan.health_after(_since_health, on_tick, exposure, weight), share)
