# The surge that past storms have left, as a ring: when each storm ended, and its surge then.
extends "common.gd"

const StormbookPlan = preload("plan.gd")

var count: int = 0
var _plan: StormbookPlan
var _since: Array = []
var _metres: Array = []
var _oldest: int = 0


func _init(plan: StormbookPlan) -> void:
	_plan = plan
	_since.resize(MAX_TAILS)
	_metres.resize(MAX_TAILS)


func at(seconds: float) -> float:
	var sum: float = 0.0
	for i in count:
		sum += _drained((_oldest + i) % MAX_TAILS, seconds)
	return sum


func add(since: float, metres: float) -> void:
	while count == MAX_TAILS or (count > 0 and _drained(_oldest, since) == 0.0):
		# All tails decay at one rate, so when space runs out the oldest can ride on the next.
		var next: int = (_oldest + 1) % MAX_TAILS
		if _drained(_oldest, since) > 0.0:
			_metres[next] += _drained(_oldest, _since[next])
		_oldest = next
		count -= 1
	_since[(_oldest + count) % MAX_TAILS] = since
	_metres[(_oldest + count) % MAX_TAILS] = metres
	count += 1


# A surge decays on its own storm's ticks. Unlike the other generators this one calls pow, since a
# loop in script would cost most of the frame.
func _drained(tail: int, seconds: float) -> float:
	var ticks: float = (seconds - _since[tail]) / _plan.tick_seconds if seconds > _since[tail] else 0.0
	var metres: float = _metres[tail] * pow(_plan.surge_kept, floor(ticks))
	return 0.0 if metres < 1e-12 else lerp(metres, metres * _plan.surge_kept, ticks - floor(ticks))
