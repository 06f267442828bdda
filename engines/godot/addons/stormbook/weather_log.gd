extends RefCounted
## The weather as a game played it, as CSV for the notebook and for `stormbook compare`.

const StormbookClock := preload("generator/clock.gd")

var _path := ""
var _file: FileAccess
var _world := PackedStringArray()
var _last_seconds := -INF


## The next row begins a new file, since rows of another tuning or an earlier time would match nothing.
## Each row ends with the world and the place, which tell the notebook what to hold it against.
func start_again(world_seed: int, place: String) -> void:
	_world = [str(world_seed), place]
	_path = ""
	_file = null


func add(clock: StormbookClock, path: String, every_seconds: float) -> void:
	if path != _path or clock.seconds < _last_seconds:
		_open(clock, path)
	if _file == null or clock.seconds == _last_seconds or clock.seconds < _last_seconds + every_seconds:
		return
	_last_seconds = clock.seconds
	var row := PackedStringArray(["%.9f" % clock.seconds])
	for key: String in clock.channel_keys:
		row.append("%.6f" % clock.channel(key))
	_file.store_csv_line(row + _world)
	_file.flush()


func _open(clock: StormbookClock, path: String) -> void:
	_path = path
	_last_seconds = -INF
	_file = null
	if path.is_empty():
		return
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file:
		_file.store_csv_line(["seconds"] + clock.channel_keys + ["worldSeed", "place"])
	else:
		push_error("Stormbook can't write its log to %s: %s." % [path, error_string(FileAccess.get_open_error())])
