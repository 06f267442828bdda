# Plays the addon's demo, and prints what its effects make of the weather at the start and at the worst.
# The hour is left out of the light.
extends SceneTree


func _init() -> void:
	var demo: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(demo)
	var weather: StormbookWeather = demo.find_child("StormbookWeather")
	var effects: StormbookEffects = demo.find_child("StormbookEffects")
	effects.day_and_night = false
	weather.storm_started.connect(func(kind: String, its_seed: int) -> void: print("started %s %d" % [kind, its_seed]))
	for seconds: float in [0.0, 1860.0]:
		weather.jump_to(seconds)
		for frame in 3:
			await process_frame
		var fog := effects.world_environment.environment.fog_density
		print(
			"seen=%f %f %f %f" % [effects.sun.light_energy, fog, effects.particles.amount_ratio, effects.sea.position.y]
		)
		weather.playing = false
	var before := effects.sun.light_energy
	weather.advance(60.0)
	await process_frame
	await process_frame
	print("flashed=", effects.sun.light_energy > 1.5 * before)
	quit()
