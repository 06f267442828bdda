extends RefCounted
## A tuning's file, which may change under the game.

const StormbookGenerator := preload("storm.gd")
const StormbookTuned := preload("tuned.gd")

var path: String
## Why the file can't be played as it now is, or empty.
var problem := ""
var tuning: Dictionary

var _is_optional: bool
var _bytes: Variant


## With no path it is the bundle's own file or, if the addon was copied without that, the same values as code.
func _init(chosen: String) -> void:
	_is_optional = chosen.is_empty()
	var bundled: String = get_script().resource_path.path_join("../../../tuning.json").simplify_path()
	path = bundled if _is_optional else chosen


## Reads it again. The bytes are compared, as a file's time counts only whole seconds and a drag saves more often.
func has_changed() -> bool:
	var exists := FileAccess.file_exists(path)
	var bytes := FileAccess.get_file_as_bytes(path) if exists else PackedByteArray()
	var is_first := _bytes == null
	if not is_first and bytes == _bytes:
		return false
	_bytes = bytes
	if not exists and _is_optional and is_first:
		tuning = StormbookTuned.VALUES
	elif not exists:
		problem = "There is no such file."
	else:
		var read := StormbookGenerator.from_json(bytes)
		problem = read.problem
		tuning = read.tuning
	return true
