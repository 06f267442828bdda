extends Label
## Prints the weather, takes the demo's keys, and plays the storm again once it has blown over.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const KEYS := "Space: pause    ← →: a minute back or on    ↑ ↓: speed    0 to 5: hold    R: release"
const SECONDS_OF_CALM := 600.0
## In seconds of play, whatever the speed.
const BLEND_SECONDS := 2.0

@export var weather: StormbookWeather

var _last_stormy := 0.0
var _held := ""


func _process(_delta: float) -> void:
	if weather.kind or _held:
		_last_stormy = weather.seconds
	elif weather.seconds > _last_stormy + SECONDS_OF_CALM:
		# A jump to the start would play the holds again.
		weather.load_state({"seconds": 0.0, "cues": []})
	var state := ("%s, %s" % [weather.kind, weather.stage] if weather.kind else "calm") + _held
	text = (
		"Minute %.1f at %s ×: %s\n%s\n"
		% [weather.seconds / 60.0, String.num(weather.time_scale).trim_suffix(".0"), state, KEYS]
	)
	for key: String in weather.channel_keys():
		text += "\n%s  %.2f" % [key, weather.channel(key)]
	text += "\n\n" + weather.problem


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_select"):
		weather.playing = not weather.playing
	elif event.is_action_pressed(&"ui_left", true):
		weather.jump_to(maxf(0.0, weather.seconds - 60.0))
	elif event.is_action_pressed(&"ui_right", true):
		weather.jump_to(weather.seconds + 60.0)
	elif event.is_action_pressed(&"ui_up"):
		weather.time_scale = minf(weather.time_scale * 2.0, 480.0)
	elif event.is_action_pressed(&"ui_down"):
		weather.time_scale /= 2.0
	elif event.is_pressed() and not event.is_echo():
		_hold_or_release(event)


# A digit is known by its place, as some keyboards need Shift for it.
func _hold_or_release(key: InputEventKey) -> void:
	var digit := key.physical_keycode - KEY_0
	var blend := BLEND_SECONDS * weather.time_scale
	if key.keycode == KEY_R and weather.release(blend):
		_held = ""
	elif digit in range(6) and weather.hold(_kind_to_hold(), digit, blend):
		_held = " (held at %d)" % digit


func _kind_to_hold() -> String:
	if weather.kind:
		return weather.kind
	var tuning := weather.current_tuning()
	return tuning.kinds[0].key if tuning.get("kinds") else "storm"
