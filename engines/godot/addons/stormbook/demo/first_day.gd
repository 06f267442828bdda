extends RefCounted
## Calls up storms on the demo's first day, so that nobody has to wait for chance to bring them.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const StormbookCurve := preload("../generator/curve.gd")
## When the storm on show comes, if it leaves time to see the dawn and keeps no hours of its own.
const MORNING := 8.0
## It is not kept waiting for hours of its own that are later than this.
const AFTERNOON := 16.0
## A storm that is called up waits for the one overhead to fade, and is looked for up to this much later.
const LONGEST_FADE_SECONDS := 1800.0

## When the storm on show begins and ends, in seconds of weather.
var shown := Vector2.ZERO

var _weather: StormbookWeather
var _hour_seconds: float
var _free_from := 0.0


## The weather must be at time 0.
func _init(weather: StormbookWeather, hour_seconds: float) -> void:
	_weather = weather
	_hour_seconds = hour_seconds
	var tuning := weather.current_tuning()
	var kinds: Array = tuning.get("kinds", [])
	var on_show: Dictionary = kinds[0] if kinds else {}
	for kind: Dictionary in kinds:
		if kind.key == tuning.get("kind"):
			on_show = kind
	_call_up_shown(on_show, not tuning.get("fairWeather", []).is_empty())
	var timed := kinds.filter(
		func(kind: Dictionary) -> bool: return kind.get("hours") and kind.get("weight", 1.0) > 0.0
	)
	timed.sort_custom(func(one: Dictionary, other: Dictionary) -> bool: return _likeliest(one) < _likeliest(other))
	for kind: Dictionary in timed:
		if kind != on_show or _likeliest(kind) > _free_from:
			_call_up_in_its_hours(kind, tuning.get("seed", 0))


func _call_up_shown(kind: Dictionary, has_fair_weather: bool) -> void:
	var start := _seconds_until(MORNING) if has_fair_weather else 0.0
	if kind.get("hours") and _likeliest(kind) <= _seconds_until(AFTERNOON):
		start = _likeliest(kind)
	shown = _call_up("", -1, start)


# It waits for the storm before it, and is left out if its hours are over by then.
func _call_up_in_its_hours(kind: Dictionary, storm_seed: int) -> void:
	var start := maxf(_likeliest(kind), _free_from)
	var hours := start / _hour_seconds
	if hours < 24.0 and StormbookCurve.new(kind.hours).at(fmod(_weather.hour + hours, 24.0)) > 0.0:
		_call_up(kind.key, storm_seed, start)


# Returns when it begins and ends.
func _call_up(kind: String, storm_seed: int, start: float) -> Vector2:
	_weather.start_storm(kind, storm_seed, start / 60.0)
	for storm: Dictionary in _weather.forecast(start + LONGEST_FADE_SECONDS):
		if storm.start_seconds >= start - 1e-3:
			_free_from = storm.end_seconds
			return Vector2(storm.start_seconds, storm.end_seconds)
	return Vector2.ZERO


# The seconds until the middle of the kind's likeliest hours.
func _likeliest(kind: Dictionary) -> float:
	var points: Array = kind.hours
	var best: float = points.map(func(point: Dictionary) -> float: return point.y).max()
	var first := points.find_custom(func(point: Dictionary) -> bool: return point.y == best)
	var next: Dictionary = points[mini(first + 1, points.size() - 1)]
	return _seconds_until((points[first].x + next.x) / 2.0 if next.y == best else points[first].x)


func _seconds_until(hour: float) -> float:
	return fposmod(hour - _weather.hour, 24.0) * _hour_seconds
