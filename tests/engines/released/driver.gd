# Plays storm.gd in Godot 3 for the tests and the benchmark, with tuning.json read at run time.
# port.rs describes the arguments and the output.
extends SceneTree

const Storm = preload("storm.gd")
const STAGES = ["infancy", "front", "culmination", "death", "after", "calm"]

var output = File.new()


func _init():
	var arguments = Array(OS.get_cmdline_args())
	var seeds = int(arguments[-4])
	var span = float(arguments[-3])
	var frames = int(arguments[-2])
	var every = int(arguments[-1])
	var file = File.new()
	file.open("res://tuning.json", File.READ)
	var tuning = parse_json(file.get_as_text())
	output.open("res://output.bin", File.WRITE)
	for index in seeds:
		for s in Storm.generate(tuning, 2147483647 / seeds * index + index % 2):
			put([s.minute, STAGES.find(s.stage), s.intensity, s.sky, s.cumulus, s.rain])
			put([s.lightning, s.wind, s.fog, s.surge, s.comfort, s.health])

	var clock = Storm.Clock.new(tuning, tuning.worldSeed)
	clock.connect("struck", self, "put_strike")
	# Objects are numbered in the order in which they are made.
	var marker = Reference.new().get_instance_id()
	var began = OS.get_ticks_usec()
	for frame in range(1, frames + 1):
		clock.advance_to(frame * span / frames)
		if frame % every == 0:
			put_weather(clock)
	var took = (OS.get_ticks_usec() - began) / 1e6
	put([Reference.new().get_instance_id() - marker - 1])

	for time in [-1, 360000001, INF, NAN]:
		put([not clock.advance_to(time) and not clock.jump_to(time)])
	put_weather(clock)
	began = OS.get_ticks_usec()
	clock.advance_to(span * 0.25)
	clock.jump_to(span * 0.34)
	var loading = (OS.get_ticks_usec() - began) / 1e6
	put_weather(clock)
	clock.advance_to(span * 0.5)
	put([Storm.generate({}, 1).empty() and not Storm.Clock.new(null, 1).jump_to(1), took, loading])
	output.close()
	quit()


func put(row):
	for value in row:
		output.store_double(1.0 * (int(value) if value is bool else value))


func put_strike(seconds, storm_seed, storm_second):
	put([seconds, storm_seed, storm_second])


func put_weather(w):
	put([STAGES.find(w.stage), w.storm_seed, w.storm_seconds, w.must_shelter, w.intensity, w.sky, w.cumulus])
	put([w.rain, w.lightning, w.wind, w.fog, w.surge, w.tide, w.sea_level, w.rip_current])
