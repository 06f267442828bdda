extends RefCounted
## A tuning's file, which may change under the game.

const StormbookGenerator := preload("storm.gd")
const StormbookTuned := preload("tuned.gd")

var path: String
## Why the file can't be played as it now is, or empty.
var problem := ""
var tuning: Dictionary

var _is_optional: bool
var _text: Variant


## With no path it is the bundle's own file or, if the addon was copied without that, the same values as code.
func _init(chosen: String) -> void:
	_is_optional = chosen.is_empty()
	var bundled: String = get_script().resource_path.path_join("../../../tuning.json").simplify_path()
	path = bundled if _is_optional else chosen


## Reads it again. The text is compared, as a file's time counts only whole seconds and a drag saves more often.
func has_changed() -> bool:
	var exists := FileAccess.file_exists(path)
	var text := FileAccess.get_file_as_string(path) if exists else ""
	if text == _text:
		return false
	var is_first := _text == null
	_text = text
	var json := JSON.new()
	if not exists and _is_optional and is_first:
		tuning = StormbookTuned.VALUES
	elif not exists:
		problem = "There is no such file."
	elif json.parse(text) != OK:
		problem = "It is not whole JSON. Line %d: %s" % [json.get_error_line() + 1, json.get_error_message()]
	else:
		problem = StormbookGenerator.problem_with(json.data)
		if problem.is_empty():
			tuning = json.data
	return true
