# Carries out orders.txt with storm.gd, in Godot 3 or 4, and prints an answer to each.
# tests/corpus/README.md describes both.
extends SceneTree

const Storm = preload("storm.gd")
const Spelling = preload("generator/spelling.gd")
const CHANNELS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"]

var is_godot_4: bool = Engine.get_version_info().major >= 4
var answer: Array
var tuning: Dictionary
var clock
var player
var saved: Array


func _init():
	for line in bytes_of("orders.txt").get_string_from_utf8().split("\n", false):
		answer = [">"]
		carry_out(Array(line.replace(" - ", "  ").trim_suffix("-").split(" ")))
		print("%s".repeat(answer.size()) % answer)
	quit()


func carry_out(words: Array) -> void:
	var numbers: Array = []
	for word in words:
		numbers.append(NAN if word == "NaN" else Spelling.decimal(word))
	match words[0]:
		"read":
			var read: Dictionary = Storm.from_json(bytes_of(words[1]))
			take(read.tuning, read.problem)
		"fill":
			var filled = parsed_by_godot(words[1])
			take(filled, Storm.Clock.new(filled, 0).problem)
		"storm":
			say_storm(words[1], numbers[2], -1)
		"sample":
			say_storm(words[1], numbers[2], numbers[3])
		"clock":
			say("done", new_clock(words[1]))
		"frames":
			play_frames(numbers[1], numbers[2], numbers[3] != 0)
		"jump":
			say("done", clock.jump_to(numbers[1]))
		"start":
			say("done", clock.cue_start(clock.now_minute() + numbers[1], words[2], numbers[3]))
		"calm":
			say("done", clock.cue_calm(clock.now_minute() + numbers[1], numbers[2]))
		"forecast":
			say_forecast(numbers[1])
		"save":
			saved = [clock.save(), player.save()]
			say("done", true)
		"load":
			say("done", player.restore(saved[1]) and clock.restore(saved[0]))
		"weather":
			say_weather()


func say(name: String, value) -> void:
	if typeof(value) == TYPE_BOOL:
		value = int(value)
	answer.append((" %s=%.12f" if typeof(value) == typeof(0.0) else " %s=%s") % [name, value])


# Each version would refuse a script that names the other's classes and methods.
func bytes_of(path: String):
	if is_godot_4:
		return ClassDB.callv("class_call_static", ["FileAccess", "get_file_as_bytes", path])
	var file = ClassDB.callv("instance", ["_File"])
	file.open(path, 1)
	return file.get_buffer(file.get_len())


func parsed_by_godot(path: String):
	var text: String = bytes_of(path).get_string_from_utf8()
	if is_godot_4:
		return ClassDB.callv("class_call_static", ["JSON", "parse_string", text])
	return Engine.get_singleton("JSON").parse(text).result


func take(values, problem: String) -> void:
	if problem == "":
		tuning = values
		say("read", "ok")
	else:
		say("refused", problem.split(" ")[0])


func say_storm(kind: String, storm_seed, only_tick) -> void:
	var samples: Array = Storm.generate(tuning, storm_seed, kind)
	say("samples", samples.size())
	for tick in samples.size():
		if only_tick < 0 or tick == only_tick:
			for key in ["minute", "stage"] + CHANNELS + ["comfort", "health"]:
				say(key, samples[tick].get(key))
			for key in samples[tick].own:
				say(key, samples[tick].own[key])


func new_clock(place: String) -> bool:
	var next = Storm.Clock.new(tuning, tuning.get("worldSeed", 1), place)
	if next.problem != "":
		return false
	clock = next
	player = Storm.Player.new()
	for pair in [["struck", "say_strike"], ["storm_changed", "say_event"]]:
		clock.callv("connect", [pair[0], get(pair[1])] if is_godot_4 else [pair[0], self, pair[1]])
	return true


# Objects are numbered in the order in which they are made, in Godot 4 above the 24 bits of their slot.
func objects_made() -> int:
	return Storm.Luck.new().get_instance_id() >> (24 if is_godot_4 else 0)


func play_frames(count, seconds, sheltered: bool) -> void:
	var before: int = objects_made()
	for _frame in int(count):
		clock.advance_to(clock.seconds + seconds)
		player.follow(clock, sheltered)
	say("allocated", objects_made() - before - 1)


func say_strike(at, storm_seed, second) -> void:
	say("struck", at)
	say("seed", storm_seed)
	say("second", second)


func say_event(at, change, kind, storm_seed, stage) -> void:
	say(change, at)
	say("seed", storm_seed)
	say("kind", kind)
	say("stage", stage)


func say_forecast(horizon) -> void:
	var storms: Array = clock.forecast(horizon)
	say("storms", storms.size())
	for storm in storms:
		say("start", storm.start_seconds)
		say("end", storm.end_seconds)
		say("seed", storm["seed"])
		say("kind", storm.kind)


func say_weather() -> void:
	say("kind", clock.kind)
	say("stage", clock.stage if clock.kind != "" else "")
	say("season", clock.season())
	say("seed", clock.storm_seed)
	say("stormSeconds", clock.storm_seconds)
	say("mustShelter", clock.must_shelter)
	for key in CHANNELS + ["tide", "seaLevel", "ripCurrent"]:
		say(key, clock.channel(key))
	for own in tuning.get("ownChannels", []):
		say(own.key, clock.channel(own.key))
	say("comfort", player.comfort)
	say("health", player.health)
