# Copies values by a rule, with every number of the right type. After a problem, a copy is of no use.

var problem: String = ""  # the first
var keeps_limits: bool = true
var refuses_other_keys: bool = false


func require(holds: bool, rule: String) -> bool:
	if not holds and problem == "":
		problem = rule
	return holds


func read(value, rule, path: String):
	if typeof(rule) == TYPE_DICTIONARY:
		return _group({} if value == null else value, rule, path)
	var sort: String = rule[0]
	if sort == "flag":
		return (
			require(value == null or typeof(value) == TYPE_BOOL, path + " must be true or false")
			and value != null
			and value
		)
	if sort == "list" or sort == "curve":
		return _list([] if value == null else value, rule, path)
	if value == null or sort == "unused":
		return rule[3] if sort != "unused" and require(rule.size() > 3, path + " is missing") else null
	if sort == "text":
		var is_text: bool = typeof(value) == TYPE_STRING and value.length() >= rule[1] and value.length() <= rule[2]
		require(is_text, path + " must be a key")
		return value
	return _number(value, rule, path)


func _number(value, rule: Array, path: String):
	if not require(typeof(value) == TYPE_INT or typeof(value) == typeof(0.0), path + " must be a number"):
		return null
	if keeps_limits and not (value >= rule[1] and value <= rule[2]):
		require(false, "%s must be from %s to %s, not %s" % [path, rule[1], rule[2], value])
	if rule[0] == "number":
		return 1.0 * value
	require(not keeps_limits or value == int(value), path + " must be a whole number")
	return int(value)


func _group(value, rule: Dictionary, path: String) -> Dictionary:
	var copy: Dictionary = {}
	if not require(typeof(value) == TYPE_DICTIONARY, path + " must be an object"):
		return copy
	var prefix: String = "" if path == "" else path + "."
	if refuses_other_keys and path != "":
		for key in value:
			require(rule.has(key), "%s%s is no key of a tuning" % [prefix, key])
	for key in rule:
		copy[key] = read(value.get(key), rule[key], prefix + key)
	return copy


func _list(value, rule: Array, path: String) -> Array:
	var copy: Array = []
	var fits: bool = (
		typeof(value) == TYPE_ARRAY and value.size() >= rule[1] and (value.size() <= rule[2] or not keeps_limits)
	)
	if not require(fits, "%s must be a list of %d to %d" % [path, rule[1], rule[2]]):
		return copy
	for i in value.size():
		copy.append(read(value[i], rule[3], "%s.%d" % [path, i]))
		if rule[0] == "curve" and i > 0 and problem == "":
			require(copy[i].x > copy[i - 1].x, path + " must have x rising")
	return copy
