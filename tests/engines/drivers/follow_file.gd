# A game that stands ten minutes into a storm of its fiftieth hour, and prints its weather on every frame. Given a line
# of input, it starts again with the storm on show, writes a log of half an hour and ends.
extends SceneTree

const WEATHER := "res://addons/stormbook/weather.tscn"

var weather: Node = load(WEATHER).instantiate()
var input := Thread.new()
var told := PackedStringArray()


func _init() -> void:
	weather.playing = false
	weather.storm_started.connect(func(_kind: String, seed: int) -> void: told.append("began %d" % seed))
	weather.storm_ended.connect(func(_kind: String, seed: int) -> void: told.append("ended %d" % seed))
	root.add_child(weather)
	weather.jump_to(49 * 3600.0)
	weather.jump_to(weather.forecast(3600.0)[-1].start_seconds + 600.0)
	input.start(OS.read_string_from_stdin)


func _process(_delta: float) -> bool:
	weather.advance(0.0)
	var now := {"seconds": weather.seconds, "told": told}
	for key: String in ["intensity", "wind"]:
		now[key] = weather.channel(key)
	print(JSON.stringify(now))
	if input.is_alive():
		return false
	input.wait_to_finish()
	var again: Node = load(WEATHER).instantiate()
	again.start_with_storm = true
	again.log_path = "res://log.csv"
	root.add_child(again)
	for frame in 3000:
		again.advance(0.6123)
	return true
