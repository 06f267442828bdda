extends Label
## Prints the weather, takes the demo's keys, and plays the storm again once it has blown over.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const KEYS := "Space: pause    ← →: a minute back or on    ↑ ↓: speed"
const SECONDS_OF_CALM := 600.0

@export var weather: StormbookWeather

var _last_stormy := 0.0


func _process(_delta: float) -> void:
	if weather.kind:
		_last_stormy = weather.seconds
	elif weather.seconds > _last_stormy + SECONDS_OF_CALM:
		weather.jump_to(0.0)
	var state := "%s, %s" % [weather.kind, weather.stage] if weather.kind else "calm"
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
