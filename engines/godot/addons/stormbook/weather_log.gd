extends RefCounted
## The weather as a game played it, as CSV for the notebook and for `stormbook compare`.

const StormbookClock := preload("generator/clock.gd")
const StormbookStart := preload("generator/start.gd")

## Each row has this count, the world and the place, which tell the notebook what to hold it against.
## No column names the start, so another start counts as a retune.
var retunes := 0

var _path := ""
var _file: FileAccess
# The channels and drivers when the file began. One that a retune takes away has empty cells from then on.
var _channels := []
var _drivers := []
var _has_state := false
var _last_seconds := -INF
var _start: StormbookStart


## The next row begins a new file, for a world that is played afresh under another tuning.
func start_again() -> void:
	retunes = 0
	_path = ""
	_file = null


## An earlier time than the last row's begins the file again, since its rows must be of one past.
func add(clock: StormbookClock, path: String, every_seconds: float) -> void:
	if path != _path or clock.seconds < _last_seconds:
		_open(clock, path)
	if _file == null or clock.seconds == _last_seconds or clock.seconds < _last_seconds + every_seconds:
		return
	_last_seconds = clock.seconds
	retunes += int(not _start.is_same_as(clock.start))
	_start = clock.start
	var row := PackedStringArray(["%.9f" % clock.seconds])
	for key: String in _channels:
		row.append("%.6f" % clock.channel(key) if clock.channel_keys.has(key) else "")
	for key: String in _drivers:
		row.append("%.6f" % clock.driver(key) if clock.driver_keys.has(key) else "")
	if _has_state:
		row.append(clock.state())
	_file.store_csv_line(row + PackedStringArray([str(retunes), str(clock.world_seed), clock.place]))
	_file.flush()


func _open(clock: StormbookClock, path: String) -> void:
	_path = path
	_last_seconds = -INF
	_channels = clock.channel_keys
	_start = clock.start
	# The notebook tells the start from the hour and the year.
	var has_day := clock.plan.day.is_used or not _start.is_same_as(StormbookStart.new())
	_drivers = clock.driver_keys if has_day else []
	_has_state = not clock.plan.states.is_empty()
	_file = null
	if path.is_empty():
		return
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file:
		var state := ["state"] if _has_state else []
		_file.store_csv_line(["seconds"] + _channels + _drivers + state + ["retunes", "worldSeed", "place"])
	else:
		push_error("Stormbook can't write its log to %s: %s." % [path, error_string(FileAccess.get_open_error())])
