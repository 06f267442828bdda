extends RefCounted
## Properties of the game's objects that hold the weather's values for a while.

# Each is an object, a property, the game's value and the weather's.
var _loans: Array[Array] = []


func lend(object: Object, property: StringName, value: Variant) -> void:
	var own: Variant = object.get(property)
	if value != own:
		object.set(property, value)
		# It is read back because the engine rounds it to 32 bits.
		_loans.append([object, property, own, object.get(property)])


func scale(object: Object, property: StringName, factor: float) -> void:
	lend(object, property, object.get(property) * factor)


## A property that the game has set in the meantime keeps that value.
func give_back() -> void:
	while not _loans.is_empty():
		var loan: Array = _loans.pop_back()
		if is_instance_valid(loan[0]) and loan[0].get(loan[1]) == loan[3]:
			loan[0].set(loan[1], loan[2])
