extends RefCounted
## Reads the weather's channels for the effects, and knows from the tuning which of them fall, and how hard.

const StormbookWeatherNode := preload("../stormbook_weather.gd")
## The channel of each part of a look, unless the tuning or the inspector names another.
const USUAL := {"rain": "rain", "snow": "snowfall", "sand": "dust"}
## The most that the built-in channels usually reach, where that is not 1.
const USUAL_MOST := {"intensity": 5.0, "rain": 5.0, "surge": 5.0, "lightning": 20.0}

var _weather: StormbookWeatherNode
var _tuning := {}
# By key as it was asked for: as the tuning spells it, or empty if it has no such channel.
var _spellings := {}
var _ranges := {}


func follow(weather: StormbookWeatherNode) -> void:
	_weather = weather
	if weather and not is_same(weather.current_tuning(), _tuning):
		_tuning = weather.current_tuning()
		_spellings.clear()
		_ranges.clear()
		for channel: Dictionary in _tuning.get("ownChannels", []):
			_ranges[channel.key] = _range_of(channel)


## It is 0 for an empty key, and for one that names nothing.
func level(key: String) -> float:
	var spelt := _spelt(key)
	return _weather.channel(spelt) if spelt else 0.0


## The channel that falls as rain, snow or sand, given the key in the inspector.
func key_of(part: String, chosen: String) -> String:
	return _tuning.get("look", {}).get(part, chosen) if chosen == USUAL[part] else chosen


## How hard it falls, from 0 to 1. A channel that the tuning casts is measured as the notebook's island measures it.
func falling(part: String, chosen: String, heaviest_rain: float) -> float:
	var key := _spelt(key_of(part, chosen))
	var span: Vector2 = _ranges.get(key, Vector2(0.0, USUAL_MOST.get(key, 1.0)))
	if key == "rain" or (part == "rain" and chosen != USUAL.rain):
		span = Vector2(0.0, heaviest_rain)
	return clampf(inverse_lerp(span.x, span.y, level(key)), 0.0, 1.0) if span.y > span.x else 0.0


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
	return key.to_lower().replace("_", "").replace("-", "").replace(" ", "")


# A channel's limits are often far wider than its curves go, so one that follows them is measured by them.
func _range_of(channel: Dictionary) -> Vector2:
	var limits := Vector2(channel.get("min", 0.0), channel.get("max", 100.0))
	var reach := limits
	if channel.get("mode") != "store":
		reach = Vector2.ZERO
		for term: Dictionary in channel.get("terms", []):
			var heights: Array = term.curve.map(func(point: Dictionary) -> float: return point.y)
			reach += Vector2(heights.min(), heights.max())
	return reach.clampf(limits.x, limits.y).maxf(0.0)
