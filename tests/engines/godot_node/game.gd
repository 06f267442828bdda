# What the cases share. A case fails if it leaves an error or a warning that it has not expected.
extends SceneTree


class Console:
	extends Logger

	var lines := []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		_reason: String,
		_tells: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		lines.append(code)


const Storm := preload("addons/stormbook/storm.gd")
const Weather := preload("addons/stormbook/stormbook_weather.gd")

var console := Console.new()
var running := ""


func _init() -> void:
	OS.add_logger(console)
	for method in get_method_list():
		running = method.name
		if running.begins_with("case_"):
			call(running)
			expect_in_console([])
			print("ran ", running)
	OS.remove_logger(console)
	quit()


func expect(found: Variant, wanted: Variant, what: String) -> void:
	if found != wanted:
		print("FAILED in %s: %s is %s, not %s" % [running, what, found, wanted])


func expect_near(found: float, wanted: float, slack: float, what: String) -> void:
	expect(wanted if absf(found - wanted) <= slack else found, wanted, what)


## The errors and warnings since the last call, each by some of its words.
func expect_in_console(words: Array) -> void:
	expect(console.lines.size(), words.size(), "the count of %s" % [console.lines])
	for index in mini(words.size(), console.lines.size()):
		expect(words[index] in console.lines[index], true, '"%s" in "%s"' % [words[index], console.lines[index]])
	console.lines.clear()


## A node that moves only by hand. Its metas "told" and "states" list what it has started and not ended.
func weather_in(place := "", file := "tuning.json") -> Weather:
	var weather := Weather.new()
	var told := []
	weather.tuning_path = "res://" + file
	weather.place = place
	weather.playing = false
	weather.set_meta("told", told)
	weather.storm_started.connect(func(kind: String, its_seed: int) -> void: _hear(told, [], [kind, its_seed]))
	weather.storm_ended.connect(func(kind: String, its_seed: int) -> void: _hear(told, [kind, its_seed], []))
	var states := []
	weather.set_meta("states", states)
	weather.state_started.connect(func(key: String) -> void: states.append(key))
	weather.state_ended.connect(func(key: String) -> void: states.remove_at(states.find(key)))
	root.add_child(weather)
	return weather


func expect_told_the_truth(weather: Weather) -> void:
	weather.advance(0.0)
	var overhead := weather.forecast(0.0)
	var truth := [overhead[0].kind, overhead[0].seed] if overhead else []
	expect(weather.get_meta("told"), truth, "the storm that was told of")
	var states := [weather.get_meta("states").duplicate(), weather.states()]
	for keys: Array in states:
		keys.sort()
	expect(states[0], states[1], "the states that were told of")


## A plain clock at a time, to hold a node against.
func clock_at(seconds: float, place := "", world_seed := 1, file := "tuning.json") -> Storm.Clock:
	var clock := Storm.Clock.new(tuning_of(file), world_seed, place)
	clock.jump_to(seconds)
	return clock


func tuning_of(file := "tuning.json") -> Dictionary:
	return Storm.from_json(FileAccess.get_file_as_bytes("res://" + file)).tuning


func expect_state(weather: Weather, clock: Storm.Clock, what: String) -> void:
	expect(weather.save_state().state, clock.save().state, what)


func through_json(state: Dictionary) -> Dictionary:
	return JSON.parse_string(JSON.stringify(state))


## Runs frames in which no time passes, until the node's place is on show. It returns their count.
func frames_to_arrive(weather: Weather) -> int:
	for frame in 5000:
		if weather.save_state().place == weather.place:
			return frame
		weather._process(0.0)
	expect(weather.save_state().place, weather.place, "the place on show")
	return 0


func _hear(told: Array, before: Array, after: Array) -> void:
	expect(told, before, "what was told before %s" % [after])
	told.assign(after)
