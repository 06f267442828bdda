# A game that stands still at minute 12 of the storm and prints its wind. Given a line of input, it plays on
# for half an hour, writes a log and ends.
extends SceneTree

var weather: Node = load("res://addons/stormbook/weather.tscn").instantiate()
var input := Thread.new()


func _init() -> void:
	weather.start_with_storm = true
	weather.playing = false
	root.add_child(weather)
	weather.advance(720.0)
	input.start(OS.read_string_from_stdin)


func _process(_delta: float) -> bool:
	print("at %d wind %.12f" % [weather.seconds, weather.channel("wind")])
	if input.is_alive():
		return false
	input.wait_to_finish()
	weather.log_path = "res://log.csv"
	for frame in 3000:
		weather.advance(0.6123)
	return true
