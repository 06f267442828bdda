extends RefCounted
## Properties of the game's objects that hold the weather's values for a while.

# Each is an object, a property, the game's value and the weather's.
var _loans: Array[Array] = []
var _aimed: Array[VisualInstance3D] = []


func lend(object: Object, property: StringName, value: Variant) -> void:
	var own: Variant = object.get(property)
	if value != own:
		object.set(property, value)
		# It is read back because the engine rounds it to 32 bits.
		_loans.append([object, property, own, object.get(property)])


func scale(object: Object, property: StringName, factor: float) -> void:
	lend(object, property, object.get(property) * factor)


## Only the renderer is told, as a node would pass the turn on too late for this frame.
func aim(node: VisualInstance3D, turn: Basis) -> void:
	RenderingServer.instance_set_transform(node.get_instance(), Transform3D(turn, node.global_position))
	_aimed.append(node)


## A property that the game has set in the meantime keeps that value.
func give_back() -> void:
	for node: Variant in _aimed:
		if is_instance_valid(node) and node.is_inside_tree():
			RenderingServer.instance_set_transform(node.get_instance(), node.global_transform)
	_aimed.clear()
	while not _loans.is_empty():
		var loan: Array = _loans.pop_back()
		if is_instance_valid(loan[0]) and loan[0].get(loan[1]) == loan[3]:
			loan[0].set(loan[1], loan[2])
