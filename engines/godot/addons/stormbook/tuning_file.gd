extends RefCounted
## A tuning's file, which may change under the game.

const StormbookPlan := preload("generator/plan.gd")
const StormbookReader := preload("generator/reader.gd")
const StormbookTuned := preload("tuned.gd")

var path: String
## Why the file can't be played as it now is, or empty.
var problem := ""
var tuning: Dictionary
var plan: StormbookPlan

var _is_optional: bool
var _bytes: Variant
# What is left of reading the last change.
var _steps: Array[Callable] = []


## With no path it is the bundle's own file or, if the addon was copied without that, the same values as code.
func _init(chosen: String) -> void:
	_is_optional = chosen.is_empty()
	var bundled: String = get_script().resource_path.path_join("../../../tuning.json").simplify_path()
	path = bundled if _is_optional else chosen


## Reads it again, and says whether it has changed.
func has_changed() -> bool:
	look()
	var is_changed := is_being_read()
	while is_being_read():
		read_on()
	return is_changed


## Begins to read it, if it has changed. The bytes are compared, as a file's time counts only whole seconds and a
## drag saves more often.
func look() -> void:
	var exists := FileAccess.file_exists(path)
	var bytes := FileAccess.get_file_as_bytes(path) if exists else PackedByteArray()
	var is_first := _bytes == null
	if not is_first and bytes == _bytes:
		return
	_bytes = bytes
	if exists:
		_steps = [_parse]
	else:
		_steps = [_take_bundled_values if _is_optional and is_first else _miss]


func is_being_read() -> bool:
	return not _steps.is_empty()


## Takes one of three steps, so that a large file need not be read in one frame.
func read_on() -> void:
	_steps.pop_front().call()


func _parse() -> void:
	var reader := StormbookReader.new()
	_steps = [_check.bind(reader, reader.parse_file(_bytes))]


func _check(reader: StormbookReader, parsed: Variant) -> void:
	tuning = reader.read_tuning(parsed)
	problem = reader.problem
	if problem.is_empty():
		_steps = [_compile]


func _compile() -> void:
	plan = StormbookPlan.new(tuning, true)


func _take_bundled_values() -> void:
	tuning = StormbookTuned.VALUES
	plan = StormbookPlan.new(tuning)


func _miss() -> void:
	problem = "There is no such file."
