extends RefCounted
## Reads the weather's channels for the effects, and knows from the tuning which plays each part, and how far it goes.

const StormbookWeatherNode := preload("../stormbook_weather.gd")
## The channel of each part of a look, unless the tuning or the inspector names another.
const USUAL := {
	"rain": "rain",
	"snow": "snowfall",
	"sand": "dust",
	"lyingSnow": "snowDepth",
	"lyingSand": "sandDrift",
	"windFrom": "windFrom",
}
## The most that the built-in channels usually reach, where that is not 1.
const USUAL_MOST := {"intensity": 5.0, "rain": 5.0, "surge": 5.0, "lightning": 20.0}

var _weather: StormbookWeatherNode
var _tuning := {}
# By key as it was asked for: as the tuning spells it, or empty if it has no such channel.
var _spellings := {}
var _foldings := {}
# The tuning's own channels, and the least and the most that they and its drivers reach, by key.
var _own := {}
var _ranges := {}


func follow(weather: StormbookWeatherNode) -> void:
	_weather = weather
	if weather and not is_same(weather.current_tuning(), _tuning):
		_tuning = weather.current_tuning()
		_spellings.clear()
		_own.clear()
		_ranges.clear()
		for driver: Dictionary in _tuning.get("drivers", []):
			_ranges[_folded(driver.key)] = _range_of_driver(driver)
		for channel: Dictionary in _tuning.get("ownChannels", []):
			_own[_folded(channel.key)] = channel
			_ranges[_folded(channel.key)] = _range_of(channel)


## It is 0 for an empty key, and for one that names nothing.
func level(key: String) -> float:
	var spelt := _spelt(key)
	return _weather.channel(spelt) if spelt else 0.0


## The channel that plays a part, given the key in the inspector.
func key_of(part: String, chosen: String) -> String:
	return _tuning.get("look", {}).get(part, chosen) if chosen == USUAL[part] else chosen


## How hard it falls, from 0 to 1. A channel that the tuning casts is measured as the notebook's island measures it.
func falling(part: String, chosen: String, heaviest_rain: float) -> float:
	var key := _spelt(key_of(part, chosen))
	if key.is_empty():
		return 0.0
	if key == "rain" or (part == "rain" and chosen != USUAL.rain):
		return _share(level(key), Vector2(0.0, heaviest_rain))
	return _share(level(key), _span(key))


## How hard it rains. A snow that is made by multiplying the built-in rain takes its share of that.
func raining(chosen: String, snow_chosen: String, heaviest_rain: float) -> float:
	var snow := _spelt(key_of("snow", snow_chosen))
	if snow.is_empty() or key_of("rain", chosen) != "rain" or not _is_made_of_rain(snow):
		return falling("rain", chosen, heaviest_rain)
	var frozen: float = USUAL_MOST.rain * _share(level(snow), _span(snow))
	return _share(snappedf(level("rain") - frozen, 1e-9), Vector2(0.0, heaviest_rain))


## How deep it lies, from 0 to 1, for the part "lyingSnow" or "lyingSand".
func lying(part: String) -> float:
	var key := _spelt(key_of(part, USUAL[part]))
	return _share(level(key), _span(key))


## The way that the wind blows, in x and z. With no channel to say so, that is east.
func downwind(chosen: String) -> Vector2:
	var key := _spelt(key_of("windFrom", chosen))
	if key.is_empty():
		return Vector2.RIGHT
	var channel: Dictionary = _own.get(_folded(key), {"max": _span(key).y})
	var turns := inverse_lerp(channel.get("min", 0.0), channel.get("max", 100.0), level(key))
	# A north wind blows towards +Z.
	return Vector2.DOWN.rotated(TAU * turns) if is_finite(turns) else Vector2.RIGHT


func _is_made_of_rain(key: String) -> bool:
	var terms: Array = _own.get(_folded(key), {}).get("terms", [])
	return terms.any(func(term: Dictionary) -> bool: return _folded(term.get("times", "")) == "rain")


func _share(value: float, span: Vector2) -> float:
	return clampf(inverse_lerp(span.x, span.y, value), 0.0, 1.0) if span.y > span.x else 0.0


func _span(key: String) -> Vector2:
	return _ranges.get(_folded(key), Vector2(0.0, USUAL_MOST.get(_folded(key), 1.0)))


func _spelt(key: String) -> String:
	if key.is_empty() or _weather == null or _tuning.is_empty():
		return ""
	if not _spellings.has(key):
		var keys := _weather.channel_keys() + ["comfort", "health"]
		var same := keys.filter(func(known: String) -> bool: return _folded(known) == _folded(key))
		_spellings[key] = same[0] if same else ""
		if same.is_empty() and key not in USUAL.values():
			push_warning('StormbookEffects shows nothing for "%s", which is not among %s.' % [key, keys])
	return _spellings[key]


func _folded(key: String) -> String:
	if not _foldings.has(key):
		_foldings[key] = key.to_lower().replace("_", "").replace("-", "").replace(" ", "")
	return _foldings[key]


# One that only the game moves is taken to go up to 1.
func _range_of_driver(driver: Dictionary) -> Vector2:
	var levels := [driver.get("level", 0.0)]
	for place: Dictionary in _tuning.get("schedule", {}).get("places", []):
		for row: Dictionary in place.get("levels", []):
			if _folded(row.key) == _folded(driver.key):
				levels.append(row.level)
	var reach: Vector2 = Vector2(levels.min(), levels.max()) + Vector2(-1.0, 1.0) * driver.get("drift", 0.0)
	return reach if reach != Vector2.ZERO else Vector2(0.0, 1.0)


# A channel's limits are often far wider than its curves go, so one that follows them is measured by them.
func _range_of(channel: Dictionary) -> Vector2:
	var limits := Vector2(channel.get("min", 0.0), channel.get("max", 100.0))
	var reach := limits
	if channel.get("mode") != "store":
		reach = Vector2.ZERO
		for term: Dictionary in channel.get("terms", []):
			var heights: Array = term.curve.map(func(point: Dictionary) -> float: return point.y)
			var own := Vector2(heights.min(), heights.max())
			var times := _span(term.times) if term.get("times") else Vector2.ONE
			reach += Vector2(minf(own.x * times.x, own.x * times.y), maxf(own.y * times.x, own.y * times.y))
	return reach.clampf(limits.x, limits.y).maxf(0.0)
