# Straight lines between points.

var last_x: float = 0.0
var _xs: Array = []
var _ys: Array = []
var _slopes: Array = []
var _first_x: float = 0.0


func _init(points: Array) -> void:
	for point in points:
		if _xs.size() > 0:
			_slopes.append((point.y - _ys[-1]) / (point.x - _xs[-1]))
		_xs.append(point.x)
		_ys.append(point.y)
	_first_x = _xs[0]
	last_x = _xs[-1]


# Beyond its ends it stays level.
func at(x: float) -> float:
	if x >= last_x:
		return _ys[-1]
	if x <= _first_x:
		return _ys[0]
	var i: int = 0
	while x >= _xs[i + 1]:
		i += 1
	return _ys[i] + (x - _xs[i]) * _slopes[i]


# The same with its last segment going on for ever.
func continued(x: float) -> float:
	return at(x) if x < last_x else _ys[-2] + (x - _xs[-2]) * _slopes[-1]
