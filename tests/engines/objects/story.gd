# Takes StormbookWeather through the story in objects.rs.
extends SceneTree

var weather := preload("addons/stormbook/stormbook_weather.gd").new()
var strikes := 0


func _init() -> void:
	weather.tuning_path = "res://tuning.json"
	weather.place = "highlands"
	weather.playing = false
	weather.log_path = "res://log.csv"
	weather.log_every_seconds = 10.0
	weather.storm_started.connect(
		func(kind: String, its_seed: int) -> void: print("> started %s %d" % [kind, its_seed])
	)
	weather.stage_changed.connect(func(stage: String) -> void: print("> stage ", stage))
	weather.storm_ended.connect(func(kind: String, its_seed: int) -> void: print("> ended %s %d" % [kind, its_seed]))
	weather.struck.connect(func(_at: float, _seed: int, _second: int) -> void: strikes += 1)
	root.add_child(weather)
	for minute in range(1, 613):
		if minute == 601:
			weather.start_storm("hurricane", weather.current_tuning().seed)
		weather.sheltered = minute <= 600
		weather.advance(60.0)
	print("> %d strikes, %d coming" % [strikes, weather.forecast(7200.0).size()])
	tell()
	var saved := JSON.stringify(weather.save_state())
	for file: String in ["half", "refused", "retuned"]:
		DirAccess.copy_absolute("res://%s.txt" % file, "res://tuning.json")
		var until := Time.get_ticks_msec() + 2 * weather.RELOAD_MILLISECONDS
		while Time.get_ticks_msec() < until:
			await process_frame
		await process_frame
		tell()
	weather.hold_calm(30.0)
	weather.advance(20.0)
	weather.load_state(JSON.parse_string(saved))
	tell()
	weather.time_scale = 2.0
	weather.playing = true
	for frame in 600:
		weather._process(0.25)
	weather.playing = false
	quit()


func tell() -> void:
	print("> %.1f %s %.6f %.6f" % [weather.seconds, weather.kind, weather.channel("rain"), weather.channel("comfort")])
