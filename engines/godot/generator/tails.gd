# The surge that past storms have left: when each ended, oldest first, and its surge then.
extends "common.gd"

# A surge under this many metres is gone.
const GONE = 1e-12

var since: Array = []
var metres: Array = []
var tick_seconds: float = 0.0
var kept: float = 0.0  # the share of a surge that is left after a tick


func _init(with_tick_seconds: float, with_kept: float) -> void:
	tick_seconds = with_tick_seconds
	kept = with_kept


func clear() -> void:
	since.clear()
	metres.clear()


func copy(other) -> void:
	since.resize(other.since.size())
	metres.resize(since.size())
	for i in since.size():
		since[i] = other.since[i]
		metres[i] = other.metres[i]


func at(time: float) -> float:
	return _sum_of_first(since.size(), time)


func add(time: float, surge: float) -> void:
	while since.size() > 0 and _sum_of_first(1, time) == 0.0:
		_drop_oldest()
	if since.size() == MAX_TAILS:
		# All tails decay at one rate, so when space runs out the oldest can ride on the next.
		metres[1] += _sum_of_first(1, since[1])
		_drop_oldest()
	since.append(time)
	metres.append(surge)


func _drop_oldest() -> void:
	since.pop_front()
	metres.pop_front()


# A surge decays on its own storm's ticks, and runs straight between them. Unlike the other generators this one
# calls pow, since a loop in script would cost most of the frame.
func _sum_of_first(count: int, time: float) -> float:
	var sum: float = 0.0
	for i in count:
		var ticks: float = (time - since[i]) / tick_seconds if time > since[i] else 0.0
		var tick: float = floor(ticks)
		var on_tick: float = metres[i] * pow(kept, tick)
		if on_tick >= GONE:
			sum += on_tick + (on_tick * kept - on_tick) * (ticks - tick)
	return sum
