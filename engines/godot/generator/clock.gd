# Hours of weather. Its members and methods are in the folder clock/.
# A frame makes no object. A call that is refused pushes an error, returns false and changes nothing.
extends "clock/saving.gd"


# Several clocks can share the work of checking a tuning: give each the same Plan of it. An empty key is no place.
# Given a save, it begins as if it had synced to that, and is spared the work of a lead.
func _init(tuning, seed_of_world, place_key: String = "", saved = null) -> void:
	plan = _plan_of(tuning)
	var here = plan.find_place(place_key) if plan.problem == "" else null
	if here == null:
		problem = plan.problem if plan.problem != "" else 'The tuning has no place "%s".' % place_key
		_refuse(problem)
		return
	world_seed = int(seed_of_world) & MASK
	place = here.key
	if saved == null:
		restore({"seconds": 0.0})
		return
	var opened: StormbookOpened = _open(plan, saved)
	if opened == null:
		problem = refusal
	else:
		_take_state(opened)
