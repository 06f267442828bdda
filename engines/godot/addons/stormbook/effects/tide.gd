extends RefCounted
## Holds a node above the height at which the game has put it.

var _sea: Node3D
var _resting := 0.0
var _written := 0.0


## The node before it, if that is another, goes back down.
func lift(sea: Node3D, metres: float) -> void:
	if is_instance_valid(_sea):
		_resting += _sea.position.y - _written
		if _sea != sea:
			_sea.position.y = _resting
	if sea and not (is_instance_valid(_sea) and _sea == sea):
		_resting = sea.position.y
	_sea = sea
	if sea:
		sea.position.y = _resting + metres
		_written = sea.position.y
