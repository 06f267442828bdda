# Judges the values by which one part of a tuning names another, once the whole of it has been read.
# Each method gives the reason why a value is refused, or nothing.
extends "spelling.gd"

var _tuning: Dictionary
var _rule: Dictionary
var _stated_version: int = 0  # 0 if the file gives none, or there is no file
var _newest_addition: int = 1  # the latest format of which the tuning uses something


func _init(tuning: Dictionary, rule: Dictionary, stated_version: int, newest_addition: int) -> void:
	_tuning = tuning
	_rule = rule
	_stated_version = stated_version
	_newest_addition = newest_addition


# The group is that which has the value as a member.
func fault_in(rule: Dictionary, text: String, path: String, group: Dictionary) -> String:
	if rule.has("isPath"):
		return _fault_in_lock(text)
	if rule.has("differsFrom"):
		var is_taken: bool = index_of(_keys_of({"list": rule.differsFrom}), text) >= 0
		return "needs another key: %s has that one" % rule.differsFrom[-1] if is_taken else ""
	if rule.has("prefixes"):
		return _fault_in_choice(rule, text)
	# A term can read only the channels before its own. An item, such as a kind's odds after another, can name any.
	var keys: Array = _keys_to_name(rule.names, path if rule.sort != "group" else "")
	if rule.get("free", []).has(text) or index_of(keys, text) >= 0:
		return ""
	return _fault_in_other_name(rule, text, group) if rule.has("orNames") else "names no " + rule.names.what


# For the key of an item, once every other value has been judged.
func fault_in_key(taken: Dictionary, key: String) -> String:
	var is_of_that_format: bool = _stated_version >= taken.since or _newest_addition >= taken.since
	if is_of_that_format and index_of(taken.among, key) >= 0:
		return "needs another key: in format %d that one is taken" % taken.since
	return ""


func _fault_in_choice(rule: Dictionary, text: String) -> String:
	if rule.has("additions") and index_of(rule.additions.among, prefix_of(text)) >= 0:
		_note_addition(rule.additions.since)
	if not "." in text:
		return ""
	var names: Dictionary = entry_of(rule.prefixes, prefix_of(text))
	var key: String = text.trim_prefix(prefix_of(text))
	return "" if index_of(_keys_to_name(names, ""), key) >= 0 else "names no " + names.what


func _fault_in_other_name(rule: Dictionary, text: String, group: Dictionary) -> String:
	var other: Dictionary = rule.orNames
	# An item of the first list that it may not name hides whatever else has that key.
	if index_of(_keys_of(other), text) < 0 or index_of(_keys_of(rule.names), text) >= 0:
		return "names no " + rule.names.what
	if other.has("notWith") and group[other.notWith]:
		return "can't be %s while %s is on" % [text, other.notWith]
	_note_addition(other.since)
	return "needs a formatVersion of %d" % other.since if _stated_version in range(1, other.since) else ""


func _note_addition(since: int) -> void:
	_newest_addition = since if since > _newest_addition else _newest_addition


func _items_of(names: Dictionary) -> Array:
	var list = _tuning if names.has("list") else []
	for key in names.get("list", []):
		list = list[key]
	return list


func _keys_of(names: Dictionary) -> Array:
	var keys: Array = [] + names.get("among", [])
	for item in _items_of(names):
		keys.append(item.key)
	return keys


# Those that can be named, up to any item that a path lies within.
func _keys_to_name(names: Dictionary, path: String) -> Array:
	var items: Array = _items_of(names)
	var keys: Array = names.get("among", []) + (names.get("otherwise", []) if items.size() == 0 else [])
	var list_path: String = ""
	for key in names.get("list", []):
		list_path = joined(list_path, key)
	for item in items:
		if path.begins_with(joined(list_path, item.key) + "."):
			break
		if not (names.has("unless") and item[names.unless]):
			keys.append(item.key)
	return keys


func _fault_in_lock(lock: String) -> String:
	var steps: Array = Array(lock.split(".", false))
	if not _is_path(steps):
		return "is no path or section of the file"
	_note_addition(entry_of(_rule.members, steps[0]).get("since", 1))
	return ""


# Whether they lead to a member, or to an item that has a path of its own.
func _is_path(steps: Array) -> bool:
	var rule = _rule
	var value = _tuning
	var can_end: bool = false
	for step in steps:
		can_end = rule.get("by") != "whole"
		if rule.sort == "list":
			var addresses: Array = []
			for i in value.size():
				addresses.append(value[i].key if rule.by == "key" else str(i))
			if index_of(addresses, step) < 0:
				return false
			value = value[index_of(addresses, step)]
			rule = rule.item
			continue
		rule = entry_of(rule.get("members"), step)
		if rule == null or rule.has("isHeader") or (rule.has("unless") and _tuning[rule.unless].size() > 0):
			return false
		value = entry_of(value, step)
	return can_end
