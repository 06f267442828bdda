# Someone out in the weather. A game may have many.
extends "common.gd"

const StormbookClock = preload("clock.gd")
const StormbookDigits = preload("saved/digits.gd")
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
const SAVED_NUMBERS = ["seconds", "comfort", "health", "sinceSeconds", "sinceComfort", "sinceHealth"]

var comfort: float = 100.0
var health: float = 100.0
var _seconds: float = -1.0
var _sheltered: bool = false
# Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
var _since_seconds: float = -1.0
var _since_comfort: float = 100.0
var _since_health: float = 100.0
# Where that line ends, and the exposure and the plan that it was drawn for. Most frames only move along it.
var _tick_seconds: float = -1.0
var _tick_comfort: float = 100.0
var _tick_health: float = 100.0
var _tick_exposure: float = 0.0
var _tick_plan: StormbookPlan


func _init(with_comfort = 100.0, with_health = 100.0) -> void:
	comfort = between(1.0 * with_comfort, 0.0, 100.0)
	health = between(1.0 * with_health, 0.0, 100.0)


# Lives through the clock's last advance or skip. Call it after each.
func follow(clock: StormbookClock, sheltered: bool) -> void:
	var from: float = clock.frame_from
	var until: float = clock.weather_seconds
	if clock.problem != "" or _seconds == until:
		return
	if _seconds != from or _since_seconds > from or _sheltered != sheltered:
		_anchor(from)
	_sheltered = sheltered
	_seconds = until
	var head: StormbookPlayhead = clock.frame_start()
	while true:
		var tick: float = head.tick_after(_since_seconds)
		var at: float = head.next_time
		var exposure: float = 0.0 if sheltered else head.after.exposure
		# A calm in which nothing moves has no ticks for the playhead, but has them for a player.
		if tick < until and tick <= at and not head.schedule.in_storm:
			at = tick
		elif at >= until:
			_read_at(clock.plan, exposure, tick, until)
			return
		elif not _passes_a_tick(head, tick):
			continue
		_read_at(clock.plan, exposure, tick, at)
		_anchor(at)


func save() -> Dictionary:
	var saved: Dictionary = {
		"seconds": _seconds,
		"comfort": comfort,
		"health": health,
		"sheltered": _sheltered,
		"sinceSeconds": _since_seconds,
		"sinceComfort": _since_comfort,
		"sinceHealth": _since_health,
	}
	return StormbookDigits.added(saved, SAVED_NUMBERS)


func restore(saved) -> bool:
	var reader: StormbookReader = StormbookReader.new()
	var exact = StormbookDigits.applied(StormbookDigits.without_unknown(saved, SAVED_MEMBERS), SAVED_NUMBERS)
	var rule: Dictionary = {"sort": "group", "members": SAVED_MEMBERS}
	var state: Dictionary = reader.merge({"sheltered": false}, rule, exact, "player")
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
	_tick_seconds = -1.0
	return true


# Passes the next thing that happens. An empty slot, or a cue that changes nothing, is no tick.
func _passes_a_tick(head: StormbookPlayhead, tick: float) -> bool:
	var was_in_storm: bool = head.schedule.in_storm
	head.pass_next(null)
	return head.schedule.in_storm != was_in_storm or (was_in_storm and head.tick_after(0.0) != tick)


func _anchor(at: float) -> void:
	_since_seconds = at
	_since_comfort = comfort
	_since_health = health
	_tick_seconds = -1.0


func _read_at(plan: StormbookPlan, exposure: float, tick_time: float, at: float) -> void:
	var span: float = tick_time - _since_seconds
	if tick_time != _tick_seconds or exposure != _tick_exposure or plan != _tick_plan:
		var weight: float = between(span / plan.tick_seconds, 0.0, 1.0)
		_tick_seconds = tick_time
		_tick_exposure = exposure
		_tick_plan = plan
		_tick_comfort = plan.comfort_after(_since_comfort, exposure, weight)
		_tick_health = plan.health_after(_since_health, _tick_comfort, exposure, weight)
	var share: float = between((at - _since_seconds) / span, 0.0, 1.0) if span > 0.0 else 0.0
	comfort = _since_comfort + (_tick_comfort - _since_comfort) * share
	health = _since_health + (_tick_health - _since_health) * share
