# Reads by the table of parameters: it merges what is given into the defaults, and stops at the first value that
# breaks its rule. After a problem, what it returns is of no use.
extends "spelling.gd"

const StormbookDeclared = preload("declared.gd")
const StormbookJson = preload("json.gd")
const StormbookReferences = preload("references.gd")
const TABLE = StormbookDeclared.TABLE

var problem: String = ""  # it begins with the path of that value
# A tuning in memory has no spelling, so it may hold more than its version's keys, and members that are unused.
var _is_file: bool = false
var _version: int = 0  # 0 if the file gives none
var _newest_addition: int = 1  # the latest format of a member that has left its default
# The values that can be judged only once the whole tuning is read, and the keys that a later format has taken.
var _waiting: Array = []
var _waiting_keys: Array = []


# Takes a file's bytes or its text.
func read_file(file) -> Dictionary:
	return read_tuning(parse_file(file))


# The first half of that work.
func parse_file(file):
	_is_file = true
	var text = file if typeof(file) == TYPE_STRING else decoded(file)
	if not require(typeof(text) == TYPE_STRING, "", "is not UTF-8 text"):
		return {}
	if not require(utf8_of(text).size() <= TABLE.mostBytes, "", "is too large"):
		return {}
	var json: StormbookJson = StormbookJson.new()
	var given = json.parse(text, TABLE.mostLevels)
	require(json.problem == "", "", "can't be read as JSON: " + json.problem)
	return (
		entry_of(given, "tuning") if folded(str(entry_of(given, "format"))) == folded("stormbook-notebook") else given
	)


func read_tuning(given) -> Dictionary:
	# That is what a failed parse often leaves.
	require(_is_file or typeof(given) != TYPE_DICTIONARY or given.size() > 0, "", "has nothing filled in")
	# A newer file's keys would be unknown, which is not what is wrong with it.
	if problem == "" and has_entry(given, "formatVersion"):
		var stated = merge(0, TABLE.rule.members.formatVersion, entry_of(given, "formatVersion"), "formatVersion")
		problem += ". For a newer file, export the bundle again" if problem != "" else ""
		_version = stated if _is_file else 0
	var tuning: Dictionary = merge(_copy(TABLE.defaults), TABLE.rule, given, "")
	if problem == "":
		_judge_what_waits(tuning)
	return tuning


# A new item of a list in the table. The keys that it names are not looked up.
func read_item(list_rule: Dictionary, given, path: String):
	for key in list_rule.get("required", []):
		require(typeof(given) != TYPE_DICTIONARY or has_entry(given, key), path, "needs a value for " + key)
	return merge(_copy(list_rule.blank), list_rule.item, given, path)


func require(holds: bool, path: String, reason: String) -> bool:
	if not holds and problem == "":
		problem = "%s %s" % [path if path != "" else "The tuning", reason]
	return problem == ""


# The group is that which has the value as a member, if any.
func merge(value, rule: Dictionary, given, path: String, group = null):
	if problem != "":
		return value
	match rule.sort:
		"group":
			_merge_group(value, rule, given, path)
		"list":
			_merge_list(value, rule, given, path)
		"number":
			value = _number(rule, given, path)
		"switch":
			value = str(given).to_lower() == "true"
			require(value or str(given).to_lower() == "false", path, "must be true or false")
		"text", "key", "choice":
			value = _text(rule, given, path)
	var names_something: bool = rule.has("names") or rule.has("prefixes") or rule.has("isPath")
	if names_something or rule.has("differsFrom") or (_is_file and rule.has("unless")):
		var text = value.get("key", "") if rule.sort == "group" else value
		_waiting.append({"rule": rule, "text": text, "path": path, "group": {} if group == null else group})
	return value


func _number(rule: Dictionary, given, path: String):
	var is_text: bool = typeof(given) == TYPE_STRING
	if rule.has("optional") and (typeof(given) == TYPE_NIL or (is_text and is_made_of(given, SPACES))):
		return null
	var number = quoted_number(given, rule.least, rule.most) if is_text else given
	if not require(typeof(number) == TYPE_INT or typeof(number) == typeof(0.0), path, "must be a number"):
		return 0
	if not (number >= rule.least and number <= rule.most):
		require(false, path, "must be from %s to %s" % [_plain(rule.least), _plain(rule.most)])
		return 0
	if not rule.has("whole"):
		return 1.0 * number + 0.0
	require(number == int(number), path, "must be a whole number")
	return int(number)


func _text(rule: Dictionary, given, path: String) -> String:
	if not require(typeof(given) == TYPE_STRING, path, "must be text in quotes"):
		return ""
	if rule.sort == "choice":
		var index: int = index_of(rule.options, given)
		require(index >= 0 or _is_open_choice(rule, given), path, "must be one of %s" % [rule.options])
		return rule.options[index] if index >= 0 else given
	require(given.length() <= rule.longest, path, "may be at most %d characters long" % rule.longest)
	if rule.sort == "key":
		require(is_key(given), path, "must be a lower-case letter and then letters and digits")
	return given


# A choice that is none of the options: a prefix and a key, as in peak.snow, or a prefix and a number, as in p95.
func _is_open_choice(rule: Dictionary, given: String) -> bool:
	if not rule.has("numbered"):
		return has_entry(rule.get("prefixes"), prefix_of(given))
	var text: String = given.lstrip(SPACES).to_lower()
	var percent = quoted_number(text.trim_prefix(rule.numbered.prefix), rule.numbered.least, rule.numbered.most)
	if not text.begins_with(rule.numbered.prefix) or typeof(percent) != typeof(0.0):
		return false
	return percent >= rule.numbered.least and percent <= rule.numbered.most


func _merge_group(group: Dictionary, rule: Dictionary, given, path: String) -> void:
	if not require(typeof(given) == TYPE_DICTIONARY, path, "must be an object"):
		return
	var keys: Array = rule.members.keys()
	for spelt in given:
		var index: int = index_of(keys, str(spelt))
		if index < 0:
			require(false, joined(path, str(spelt).substr(0, 60)), "is not a setting")
			return
		var key: String = keys[index]
		var member: Dictionary = rule.members[key]
		if member.has("unplayed") and not _is_file:
			continue
		var since: int = member.get("since", 1)
		var before = _copy(group.get(key)) if since > _newest_addition else null
		group[key] = merge(group.get(key), member, given[spelt], joined(path, key), group)
		if since > _newest_addition and not _same(group[key], before):
			require(_version == 0 or since <= _version, joined(path, key), "needs a formatVersion of %d" % since)
			_newest_addition = since
	if rule.has("taken"):
		_waiting_keys.append({"taken": rule.taken, "key": group.key, "path": path})
	for demand in rule.get("demands", []):
		if problem == "":
			_meet(group, demand, path)


# What a group asks of its members together.
func _meet(group: Dictionary, demand: Dictionary, path: String) -> void:
	var value = group.get(demand.get("key"))
	var other = group.get(demand.get("other"))
	match demand.sort:
		"atMost":
			var is_in_order: bool = value == null or other == null or value <= other
			require(is_in_order, joined(path, demand.key), "exceeds the maximum " + joined(path, demand.other))
		"under":
			require(value < other, path, "needs a %s that is under its %s" % [demand.key, demand.other])
		"never":
			var passes_all: bool = true
			for test in demand.all:
				passes_all = passes_all and _passes(group, test)
			require(not passes_all, path, demand.reason)


func _passes(group: Dictionary, test: Dictionary) -> bool:
	var value = group.get(test.key)
	var is_so: bool = false
	match test["is"]:
		"among":
			is_so = index_of(test.among, prefix_of(value)) >= 0
		"empty":
			is_so = value == null or (typeof(value) != typeof(0.0) and len(value) == 0)
		"zero":
			is_so = not value
		"over":
			is_so = value > group[test.other]
		"any":
			for item in value:
				is_so = is_so or _passes(item, test.test)
		"outsideZeroToOne":
			is_so = value != null and (value < 0 or value > 1)
	return is_so != test.has("not")


func _merge_list(list: Array, rule: Dictionary, given, path: String) -> void:
	if typeof(given) == TYPE_ARRAY:
		list.clear()
		for item in given:
			_add_item(list, rule, item, path)
	elif not require(typeof(given) == TYPE_DICTIONARY, path, "must be a list"):
		return
	elif rule.by == "key":
		_add_by_key(list, rule, given, path)
	else:
		_change_by_position(list, rule, given, path)
	if list.size() == 0 and rule.has("mayBeEmpty"):
		return
	if rule.has("rise") and require(list.size() >= rule.fewest, path, "needs at least %d points" % rule.fewest):
		for i in range(1, list.size()):
			if list[i].x - list[i - 1].x < rule.rise - 1e-9:
				require(false, path, "must have x rise by at least %s from point to point" % _plain(rule.rise))


func _add_item(list: Array, rule: Dictionary, given, path: String) -> void:
	if not require(list.size() < rule.most, path, "may hold at most %d items" % rule.most):
		return
	var item_path: String = joined(path, str(list.size()))
	if rule.by == "key":
		require(has_entry(given, "key"), item_path, "needs a value for key")
		var key: String = merge("", rule.item.members.key, entry_of(given, "key"), joined(item_path, "key"))
		item_path = joined(path, key)
		for other in list:
			require(other.key.nocasecmp_to(key) != 0, item_path, "is in the list twice")
	list.append(read_item(rule, given, item_path))


# A list as links spell it: {"#items": ["drizzle"], "drizzle": {"weight": 2}}.
func _add_by_key(list: Array, rule: Dictionary, given: Dictionary, path: String) -> void:
	var listing = given.get("#items", [])
	if not require(typeof(listing) == TYPE_ARRAY, path, "must be a list"):
		return
	for key in given:
		require(
			index_of(listing + ["#items"], str(key)) >= 0, joined(path, str(key).substr(0, 60)), "is not in the list"
		)
	for key in listing:
		var item = _copy(entry_of(given, str(key))) if has_entry(given, str(key)) else {}
		if typeof(item) == TYPE_DICTIONARY and not has_entry(item, "key"):
			item["key"] = key
		_add_item(list, rule, item, path)


# Single items by their positions: {"1": {"y": 2}}.
func _change_by_position(list: Array, rule: Dictionary, given: Dictionary, path: String) -> void:
	var may_grow: bool = rule.by == "position"
	var unread: int = given.size() - int(may_grow and given.has("#items"))
	for i in rule.most + 1:
		if given.has(str(i)) and i < list.size() + int(may_grow):
			unread -= 1
			if i == list.size():
				_add_item(list, rule, given[str(i)], path)
			else:
				list[i] = merge(list[i], rule.item, given[str(i)], joined(path, str(i)))
	require(unread == 0, path, "has no item at one of those positions")


func _judge_what_waits(tuning: Dictionary) -> void:
	var references: StormbookReferences = StormbookReferences.new(tuning, TABLE.rule, _version, _newest_addition)
	for each in _waiting:
		if each.rule.has("unless"):
			require(tuning[each.rule.unless].size() == 0, each.path, "can't be given beside " + each.rule.unless)
		else:
			_refuse_for(references.fault_in(each.rule, each.text, each.path, each.group), each.path)
	for each in _waiting_keys:
		_refuse_for(references.fault_in_key(each.taken, each.key), each.path)


func _refuse_for(fault: String, path: String) -> void:
	require(fault == "", path, fault)


func _copy(value):
	return value.duplicate(true) if typeof(value) == TYPE_DICTIONARY or typeof(value) == TYPE_ARRAY else value


func _same(one, other) -> bool:
	if typeof(one) != typeof(other):
		return false
	if typeof(one) == TYPE_DICTIONARY:
		return _same(one.values(), other.values())
	if typeof(one) != TYPE_ARRAY:
		return folded(one) == folded(other) if typeof(one) == TYPE_STRING else one == other
	var is_alike: bool = one.size() == other.size()
	for i in one.size():
		is_alike = is_alike and _same(one[i], other[i])
	return is_alike


func _plain(limit) -> String:
	return str(limit).trim_suffix(".0")
