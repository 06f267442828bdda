# What a game reads of the tuning's states.
extends "moving.gd"


# The name of the weather: the key of the first state that is on. With none on it is empty.
func state() -> String:
	var on: int = _states_on() if problem == "" else 0
	for i in plan.state_keys.size():
		if has_bit(on, i):
			return plan.state_keys[i]
	return ""


# Whether the state of a key is on. It is false for a key that the tuning lacks.
func is_state(key: String) -> bool:
	return problem == "" and has_bit(_states_on(), plan.index_of(plan.state_keys, key))


# The key of each state that is on, in the tuning's order.
func states() -> Array:
	var on: int = _states_on() if problem == "" else 0
	var keys: Array = []
	for i in plan.state_keys.size():
		if has_bit(on, i):
			keys.append(plan.state_keys[i])
	return keys
