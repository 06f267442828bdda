# Carries out orders.bin with storm.gd, and writes output.bin. orders.rs describes both.
extends SceneTree

const Storm := preload("storm.gd")

var output := FileAccess.open("res://output.bin", FileAccess.WRITE)
var tuning: Dictionary
var clock: Storm.Clock
var player: Storm.Player
var saved: Array


func _init() -> void:
	var orders := FileAccess.get_file_as_bytes("res://orders.bin").to_float64_array()
	for i in range(0, orders.size(), 4):
		carry_out(int(orders[i]), orders[i + 1], orders[i + 2], orders[i + 3])
	output.close()
	quit()


func carry_out(what: int, a: float, b: float, c: float) -> void:
	match what:
		0:
			tuning = load("res://tuning%d.json" % a).data
			assert(Storm.problem_with(tuning) == "", Storm.problem_with(tuning))
		1:
			var samples := Storm.generate(tuning, b, kind_key(a))
			put([samples.size()])
			for s: Storm.Sample in samples:
				put([s.minute, s.stage, s.intensity, s.sky, s.cumulus, s.rain, s.lightning, s.wind, s.fog, s.surge])
				put([s.comfort, s.health] + s.own.values())
		2:
			clock = Storm.Clock.new(tuning, tuning.worldSeed, "" if a < 0 else tuning.schedule.places[int(a)].key)
			clock.struck.connect(func(at: float, its_seed: int, second: int) -> void: put([0, at, its_seed, second, 0]))
			clock.storm_changed.connect(put_event)
			player = Storm.Player.new()
		3:
			# Objects are numbered in the order in which they are made, above the 24 bits of their slot.
			var before := RefCounted.new().get_instance_id()
			for frame in int(a):
				clock.advance_to(clock.seconds + b)
				player.follow(clock, c != 0)
			put([(RefCounted.new().get_instance_id() >> 24) - (before >> 24) - 1])
		4:
			put([clock.jump_to(a)])
		5:
			put([clock.cue_start(clock.now_minute() + a, kind_key(b), c)])
		6:
			put([clock.cue_calm(clock.now_minute() + a, b)])
		7:
			for storm: Dictionary in clock.forecast(a):
				put([storm.start_seconds, storm.end_seconds, storm.seed, storm.kind])
		8:
			saved = [clock.save(), player.save()]
		9:
			put([clock.restore(saved[0]) and player.restore(saved[1])])
		10:
			var w := clock
			put([w.kind, w.stage if w.kind else "", w.season(), w.storm_seed, w.storm_seconds, w.must_shelter])
			put(
				[
					w.intensity,
					w.sky,
					w.cumulus,
					w.rain,
					w.lightning,
					w.wind,
					w.fog,
					w.surge,
					w.tide,
					w.channel("sea_level"),
					w.rip_current
				]
			)
			put(tuning.get("ownChannels", []).map(func(own: Dictionary) -> float: return clock.channel(own.key)))
			put([player.comfort, player.health])


func kind_key(index: float) -> String:
	return "nothing" if index < 0 else (tuning.kinds[int(index)].key if tuning.has("kinds") else "storm")


func put_event(at: float, change: String, kind: String, storm_seed: int, stage: String) -> void:
	put([1 + ["began", "newStage", "ended"].find(change), at, storm_seed, kind, stage])


func put(row: Array) -> void:
	for value: Variant in row:
		var number := 0.0
		for i in value.length() if value is String else 0:
			number += (i + 1) * value.unicode_at(i)
		output.store_double(number if value is String else float(value))
