# Carries out orders.txt with storm.gd, in Godot 3 or 4, and prints an answer to each.
# tests/corpus/README.md describes both.
extends SceneTree

const Storm = preload("storm.gd")
const Spelling = preload("generator/spelling.gd")
const CHANNELS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"]

var is_godot_4: bool = Engine.get_version_info().major >= 4
var answer: Array
var switches: Array  # the states' events, which come after the rest
var tuning: Dictionary
var clock
var player
var saved: Array


func _init():
	for line in bytes_of("orders.txt").get_string_from_utf8().split("\n", false):
		answer = []
		switches = []
		carry_out(Array(line.replace(" - ", "  ").trim_suffix("-").split(" ")))
		answer += switches
		print(">", ("%s".repeat(answer.size()) % answer).trim_prefix(" "))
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
			var filled = parsed_by_godot(bytes_of(words[1]).get_string_from_utf8())
			take(filled, Storm.Clock.new(filled, 0).problem)
		"storm":
			say_storm(words[1], numbers[2], -1)
		"sample":
			say_storm(words[1], numbers[2], numbers[3])
		"clock":
			say("done", new_clock(words[1]))
		"place":
			say("done", change_place(words[1], numbers[2]))
		"forecast":
			say_forecast(numbers[1])
		"weather":
			say_weather()
		"is":
			say("is", clock.is_state(words[1]))
		"drivers":
			for key in clock.driver_keys:
				say(key, clock.driver(key))
		"set", "clear", "begin":
			say("done", drive(words, numbers))
		"frames", "back", "skip", "jump":
			move(words[0], numbers)
		"start", "calm", "hold", "release", "cues":
			say("done", direct(words, numbers))
		_:
			keep_or_restore(words, numbers)


func move(order: String, numbers: Array) -> void:
	match order:
		"frames":
			play_frames(numbers[1], numbers[2], numbers[3] != 0)
		"back":
			follow(clock.advance_to(Storm.positive(clock.seconds - numbers[1])), false)
		"skip":
			follow(clock.skip(numbers[1]), numbers[2] != 0)
		"jump":
			say("done", clock.jump_to(numbers[1]))


func direct(words: Array, numbers: Array) -> bool:
	var minute: float = clock.now_minute() + numbers[1]
	match words[0]:
		"start":
			return clock.cue_start(minute, words[2], numbers[3])
		"calm":
			return clock.cue_calm(minute, numbers[2])
		"hold":
			return clock.cue_hold(minute, words[2], numbers[3], numbers[4])
		"release":
			return clock.cue_release(minute, numbers[2])
	var kind: String = tuning.kind if tuning.kind != "" else clock.plan.kind_keys[0]
	for storm_seed in int(numbers[1]):
		if not (clock.cue_start(clock.now_minute(), kind, storm_seed) and clock.jump_to(clock.seconds + numbers[2])):
			return false
	return true


func drive(words: Array, numbers: Array) -> bool:
	match words[0]:
		"set":
			return clock.set_driver(words[1], numbers[2])
		"clear":
			return clock.clear_driver(words[1])
	return clock.begin_at(numbers[1], words[2])


func keep_or_restore(words: Array, numbers: Array) -> void:
	match words[0]:
		"state":
			say_state(clock.save())
		"save":
			saved = parsed_by_godot(written_by_godot([clock.save(), player.save()]))
			say("done", true)
		"released":
			var cue: Dictionary = {"minute": numbers[2], "action": "start", "kind": words[3], "seed": 7}
			saved = [{"seconds": numbers[1], "cues": [cue]}, Storm.Player.new().save()]
			say("done", true)
		"damage":
			damage(saved[0], words[1], words[2])
			say("done", true)
		"load":
			say_outcome(clock.restore(saved[0]) and player.restore(saved[1]))
		"sync":
			say_outcome(clock.sync(saved[0]))
		"retune":
			var read: Dictionary = Storm.from_json(bytes_of(words[1]))
			tuning = read.tuning if read.problem == "" else tuning
			say_outcome(clock.retune(read.tuning))


func damage(kept: Dictionary, name: String, value: String) -> void:
	if name == "version" or name == "seconds":
		kept[name] = Spelling.decimal(value)
	elif name == "length":
		kept.state = kept.state.substr(0, int(value))
	else:
		var start: int = (" " + kept.state).find(" %s=" % name) + name.length() + 1
		kept.state = kept.state.substr(0, start) + value + kept.state.substr(kept.state.find(" ", start))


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


# With the default arguments, which round numbers.
func written_by_godot(value) -> String:
	if is_godot_4:
		return ClassDB.callv("class_call_static", ["JSON", "stringify", value])
	return Engine.get_singleton("JSON").callv("print", [value])


func parsed_by_godot(text: String):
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
	play(next)
	player = Storm.Player.new()
	return true


func change_place(place: String, blend_seconds) -> bool:
	var there = Storm.Clock.new(tuning, clock.world_seed, place)
	if not there.take_over(clock, blend_seconds):
		return false
	play(there)
	return true


func play(next) -> void:
	clock = next
	for pair in [["struck", "say_strike"], ["storm_changed", "say_event"], ["state_changed", "keep_switch"]]:
		clock.callv("connect", [pair[0], get(pair[1])] if is_godot_4 else [pair[0], self, pair[1]])


# Objects are numbered in the order in which they are made, in Godot 4 above the 24 bits of their slot.
func objects_made() -> int:
	return Storm.Luck.new().get_instance_id() >> (24 if is_godot_4 else 0)


func play_frames(count, seconds, sheltered: bool) -> void:
	var before: int = objects_made()
	for _frame in int(count):
		clock.advance_to(clock.seconds + seconds)
		player.follow(clock, sheltered)
	say("allocated", objects_made() - before - 1)


func follow(has_moved: bool, sheltered: bool) -> void:
	if has_moved:
		player.follow(clock, sheltered)
	else:
		say("done", false)


func say_outcome(is_done: bool) -> void:
	say("done", is_done)
	if is_done:
		say("dropped", clock.dropped.size())
	elif "ends before its " in clock.refusal:
		say("short", clock.refusal.split("before its ")[1].trim_suffix("."))
	elif "damaged: its " in clock.refusal:
		say("damaged", clock.refusal.split("damaged: its ")[1].split(" ")[0])


func say_state(kept: Dictionary) -> void:
	say("version", kept.version)
	say("world", kept.worldSeed)
	say("place", kept.place.to_lower())
	say("cues", kept.cues.size())
	answer.append(" " + kept.state)


func say_strike(at, storm_seed, second) -> void:
	say("struck", at)
	say("seed", storm_seed)
	say("second", second)
	say("x", clock.strike_x(storm_seed, second))
	say("y", clock.strike_y(storm_seed, second))


func say_event(at, change, kind, storm_seed, stage) -> void:
	say(change, at)
	say("seed", storm_seed)
	say("kind", kind)
	say("stage", stage)


func keep_switch(at, change, key) -> void:
	switches.append(" state%s=%.12f key=%s" % [change.capitalize(), at, key])


func say_forecast(horizon) -> void:
	var storms: Array = clock.forecast(horizon)
	say("storms", storms.size())
	for storm in storms:
		say("start", storm.start_seconds)
		say("end", storm.end_seconds)
		say("seed", storm["seed"])
		say("kind", storm.kind)


func say_weather() -> void:
	say("seconds", clock.seconds)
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
	say("named", clock.state())
	say("on", ("%s,".repeat(clock.states().size()) % clock.states()).trim_suffix(","))
