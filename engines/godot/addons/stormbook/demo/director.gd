extends Node
## Plays any tuning at a pace that shows its day in a minute or two, and takes the demo's keys.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const StormbookFirstDay := preload("first_day.gd")
## The time scale at which a storm is best watched. A day that would be too short or too long at it gets another.
const USUAL_PACE := 30.0
const LEAST_DAY_SECONDS := 60.0
const MOST_DAY_SECONDS := 120.0
## The first storm is slowed down to last this long, however fast the day goes.
const LEAST_STORM_SECONDS := 15.0
## Any faster, and a frame would have too many ticks to work out.
const MOST_PACE := 6000.0
## In seconds of play, whatever the speed.
const BLEND_SECONDS := 2.0
const STEPS_TO_THE_TOP := 10.0

@export var weather: StormbookWeather
## Multiplies the pace that the demo chooses.
@export var speed := 1.0

## The intensity that the weather is held at, or -1.
var held := -1

# When the storm on show begins and ends.
var _shown := Vector2.ZERO
# The level that the altitude was last set to, or NAN while it is the place's.
var _height := NAN


func _ready() -> void:
	if weather.current_tuning().is_empty():
		return
	if weather.place.is_empty() and has_places():
		weather.place = _schedule().places[0].key
	_shown = StormbookFirstDay.new(weather, day_seconds() / 24.0).shown


func _process(_delta: float) -> void:
	var day := day_seconds()
	var pace := clampf(USUAL_PACE, day / MOST_DAY_SECONDS, day / LEAST_DAY_SECONDS)
	if weather.seconds >= _shown.x and weather.seconds < _shown.y:
		pace = minf(pace, maxf(USUAL_PACE, (_shown.y - _shown.x) / LEAST_STORM_SECONDS))
	weather.time_scale = minf(speed * minf(pace, MOST_PACE), MOST_PACE)


func _unhandled_key_input(event: InputEvent) -> void:
	var hour := minf(day_seconds() / 24.0, MOST_PACE)
	if event.is_action_pressed(&"ui_select"):
		weather.playing = not weather.playing
	elif event.is_action_pressed(&"ui_left", true):
		weather.jump_to(maxf(0.0, weather.seconds - hour))
	elif event.is_action_pressed(&"ui_right", true):
		weather.jump_to(weather.seconds + hour)
	elif event.is_action_pressed(&"ui_up"):
		speed = minf(speed * 2.0, 16.0)
	elif event.is_action_pressed(&"ui_down"):
		speed /= 2.0
	elif event.is_action_pressed(&"ui_page_up", true):
		_climb(1.0)
	elif event.is_action_pressed(&"ui_page_down", true):
		_climb(-1.0)
	elif event.is_pressed() and not event.is_echo():
		_direct(event)


## In seconds of weather.
func day_seconds() -> float:
	return 60.0 * _schedule().get("dayMinutes", 60.0)


func has_places() -> bool:
	return not _schedule().get("places", []).is_empty()


## The key of the driver that the tuning's look takes for the altitude, or empty.
func altitude_key() -> String:
	var tuning := weather.current_tuning()
	var key: String = tuning.get("look", {}).get("altitude", "altitude")
	return key if tuning.get("drivers", []).any(func(driver: Dictionary) -> bool: return driver.key == key) else ""


func _schedule() -> Dictionary:
	return weather.current_tuning().get("schedule", {})


# A digit is known by its place, as some keyboards need Shift for it.
func _direct(key: InputEventKey) -> void:
	var digit := key.physical_keycode - KEY_0
	var blend := BLEND_SECONDS * minf(weather.time_scale, USUAL_PACE)
	if key.keycode == KEY_P and has_places():
		_go_to_next_place()
	elif key.keycode == KEY_S and weather.release(blend) and weather.start_storm():
		held = -1
	elif key.keycode == KEY_R and weather.release(blend):
		held = -1
	elif digit in range(6) and weather.hold(_kind_to_hold(), digit, blend):
		held = digit


func _kind_to_hold() -> String:
	if weather.kind:
		return weather.kind
	var tuning := weather.current_tuning()
	return tuning.kinds[0].key if tuning.get("kinds") else "storm"


# A lone place takes turns with none.
func _go_to_next_place() -> void:
	var keys: Array = _schedule().places.map(func(place: Dictionary) -> String: return place.key)
	if keys.size() == 1:
		keys.append("")
	weather.place = keys[(keys.find(weather.place) + 1) % keys.size()]
	if altitude_key():
		weather.clear_driver(altitude_key())
	_height = NAN


# A game would give its player's height in the same way, on every frame.
func _climb(steps: float) -> void:
	var key := altitude_key()
	var heights := _heights_that_matter(key)
	if heights.is_empty():
		return
	var step: float = (heights.max() - heights.min()) / STEPS_TO_THE_TOP
	var from := weather.driver(key) if is_nan(_height) else _height
	_height = clampf(from + steps * step, minf(from, heights.min()), maxf(from, heights.max()))
	weather.set_driver(key, _height)


# The points of the curves that read a driver.
func _heights_that_matter(key: String) -> Array:
	var heights := []
	for channel: Dictionary in weather.current_tuning().get("ownChannels", []):
		for term: Dictionary in channel.get("terms", []):
			if term.get("source") == key:
				heights += term.curve.map(func(point: Dictionary) -> float: return point.x)
	return heights
