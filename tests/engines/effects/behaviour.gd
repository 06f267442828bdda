# How StormbookEffects shares a scene with a game. At the storm's worst, a quarter of the light is left.
extends "cases.gd"

const Cycle := preload("cycle.gd")


func case_dims_what_a_cycle_sets_in_any_order() -> void:
	var sun: Node = add(level()).get_node("Sun")
	storm()
	for order: Array in [[-1000, false], [0, false], [1000, false], [0, true]]:
		var set_to := [4.0]
		var cycle: Node = add(Cycle.new())
		cycle.process_priority = order[0]
		cycle.is_in_physics = order[1]
		cycle.step = func() -> void: sun.light_energy = set_to[0]
		# The second is what the effects have just made of the first.
		for energy: float in [4.0, 1.0, 0.0, 0.6]:
			set_to[0] = energy
			await drawn()
			expect(sun.light_energy, energy / 4.0, "the sun, set in the order %s" % [order])
		cycle.free()


func case_a_game_reads_back_what_it_wrote() -> void:
	var sun: Node = add(level()).get_node("Sun")
	storm()
	var own := [2.0]
	for is_in_physics: bool in [false, true]:
		var cycle: Node = add(Cycle.new())
		cycle.is_in_physics = is_in_physics
		cycle.step = func() -> void:
			sun.light_energy += 0.125
			own[0] += 0.125
		await drawn(12)
		expect(sun.light_energy, own[0] / 4.0, "a sun that brightens by steps")
		cycle.free()
	var tween := create_tween()
	tween.tween_property(sun, "light_energy", 0.0, 1.0)
	await drawn(6)
	expect(sun.light_energy, own[0] * (1.0 - tween.get_total_elapsed_time()) / 4.0, "a tweened sun")
	tween.kill()
	var before: float = sun.light_energy
	paused = true
	await drawn(6)
	paused = false
	expect(sun.light_energy, before, "the sun in a pause")


func case_gives_everything_back() -> void:
	var scene: Node = add(level())
	var air: Environment = scene.get_node("Air").environment
	air.background_mode = Environment.BG_SKY
	var things := [scene.get_node("Sun"), air]
	var own := stored(things)
	var effects := storm()
	for way: String in ["hidden", "calm", "removed", "freed"]:
		await drawn()
		expect(things[0].shadow_opacity < 0.5 and things[0].shadow_blur > 2.0 and air.fog_enabled, true, "a storm")
		match way:
			"hidden":
				effects.hide()
			"calm":
				effects.weather.jump_to(4200.0)
			"removed":
				root.remove_child(effects.weather)
			"freed":
				effects.weather.queue_free()
		await drawn()
		expect(stored(things), own, way)
		expect(showing(), [], way)
		if way != "freed":
			effects.show()
			effects.get_parent().jump_to(60.0 * WORST)
		if way == "removed":
			add(effects.get_parent())


func case_an_empty_key_writes_nothing() -> void:
	var scene: Node = add(level())
	var things := [scene.get_node("Sun"), scene.get_node("Air").environment, add(GPUParticles3D.new())]
	things.append(add(Node3D.new()))
	var own := stored(things)
	var effects := storm()
	effects.particles = things[2]
	effects.sea = things[3]
	await drawn()
	for key: String in ["darkness", "cloud", "rain", "fog", "sea"]:
		effects.set(key + "_channel", "")
	effects.weather.struck.emit(0.0, 1, 1)
	await drawn()
	expect(stored(things), own, "the game's own")
	expect(showing(), ["Bolt"], "the effects")
	scene.free()
	await drawn()
	expect(all("DirectionalLight3D") + all("WorldEnvironment"), [], "stand-ins")


func case_adds_to_the_games_fog() -> void:
	var scene: Node = add(level())
	var air := Environment.new()
	scene.get_node("Camera").environment = air
	air.fog_enabled = true
	var effects := storm()
	for density: float in [0.02, 0.001]:
		air.fog_density = density
		await drawn()
		expect(air.fog_density, density + 0.006 * effects.weather.channel("fog"), "the camera's fog")
	await process_frame
	air.fog_mode = Environment.FOG_MODE_DEPTH
	air.fog_depth_end = 2000.0
	await drawn()
	expect(air.fog_density, 1.0, "how much depth fog hides")
	expect(air.fog_depth_end < 1000.0, true, "depth fog draws in")


func case_an_autoload_follows_the_levels() -> void:
	var effects := storm()
	await drawn()
	expect([all("DirectionalLight3D").size(), all("WorldEnvironment").size()], [1, 1], "stand-ins")
	var shared := Environment.new()
	for energy: float in [2.0, 3.0]:
		var scene: Node = add(level(energy, shared))
		var moon: Node = add(DirectionalLight3D.new(), scene)
		expect(root.world_3d.environment, shared, "the environment that a level finds")
		await drawn(1)
		expect(all("DirectionalLight3D"), [scene.get_node("Sun"), moon], "the lights")
		expect(effects.sun.light_energy, energy / 4.0, "the level's sun")
		expect(moon.light_energy, 0.25, "its moon")
		expect(shared.background_energy_multiplier, 0.25, "a sky that the levels share")
		scene.queue_free()
		await drawn()
		expect(shared.background_energy_multiplier, 1.0, "that sky between levels")
	var small: Node = add(level(), add(SubViewport.new()))
	small.get_node("Camera").position.x = 500.0
	await drawn()
	expect(small.get_node("Sun").light_energy, 0.5, "the sun in a SubViewport")
	expect(effects.particles.position.x, 500.0, "the rain in a SubViewport")


func case_effects_alone_find_each_levels_weather() -> void:
	var effects: Node = add(load("res://addons/stormbook/stormbook_effects.gd").new())
	var sun: Node = add(level()).get_node("Sun")
	for tuning: String in ["tuning", "snow"]:
		await drawn()
		expect(sun.light_energy, 2.0, "the sun with no weather")
		var spare := storm(14.0, root, tuning)
		var weather := spare.get_parent()
		spare.free()
		await drawn()
		expect([effects.weather, showing()], [weather, ["Clouds", "Snow" if tuning == "snow" else "Rain"]], tuning)
		weather.queue_free()


func case_one_of_two_drives() -> void:
	var sun: Node = add(level()).get_node("Sun")
	var sea: Node = add(Node3D.new())
	var pair := [storm(), storm()]
	for effects: Node in pair:
		effects.sea = sea
	pair[1].darkest_light = 0.5
	await drawn()
	expect(sun.light_energy, 1.0, "the sun under the later")
	expect(showing(), ["Clouds", "Rain"], "the effects")
	expect(sea.position.y, pair[0].weather.channel("seaLevel"), "the sea")
	pair[1].weather.queue_free()
	await drawn()
	expect(sun.light_energy, 0.5, "the sun under the one that is left")
	expect(sea.position.y, pair[0].weather.channel("seaLevel"), "the sea under it")

	var helper := storm()
	helper.particles = add(GPUParticles3D.new())
	helper.heaviest_rain = 10.0
	for key: String in ["darkness", "cloud", "fog"]:
		helper.set(key + "_channel", "")
	await drawn()
	expect(sun.light_energy, 0.5, "the sun beside one that only feeds particles")
	expect(helper.particles.amount_ratio, 0.5, "those particles")
	expect(showing(), ["Clouds"], "the effects beside them")


func case_no_rain_in_shelter() -> void:
	var sun: Node = add(level()).get_node("Sun")
	var effects := storm()
	for own: Node in [null, add(GPUParticles3D.new())]:
		effects.particles = own
		for is_sheltered: bool in [true, false]:
			effects.weather.sheltered = is_sheltered
			await drawn(22)
			expect(effects.particles.amount_ratio, 0.0 if is_sheltered else 1.0, "the rain")
			expect(sun.shadow_opacity == 1.0, is_sheltered, "a roof keeps the sun out")


func case_the_tuning_says_what_falls() -> void:
	add(level())
	var effects := storm(3.0)
	await drawn()
	expect([effects.weather.channel("cumulus"), showing()], [0.0, ["Clouds", "Rain"]], "a shower")
	for tuning: String in ["snow", "sand"]:
		effects.weather.tuning_path = "res://%s.json" % tuning
		effects.weather.hold("blizzard", 3.0)
		effects.weather.skip(600.0)
		await drawn()
		expect(showing(), ["Clouds", tuning.capitalize()], tuning)
		# The curve of this channel goes up to 2.
		var share: float = effects.weather.channel("snowfall") / 2.0
		expect(effects.get_node(tuning.capitalize()).amount_ratio, share, "how hard it falls")
	effects.rain_channel = "snowfall"
	effects.particles = add(GPUParticles3D.new())
	await drawn()
	expect(showing(), ["Clouds"], "the effects beside the game's own snow")


func case_rain_fills_an_orthogonal_view() -> void:
	var camera: Camera3D = add(level()).get_node("Camera")
	camera.set_orthogonal(200.0, 0.1, 1000.0)
	var effects := storm()
	await drawn()
	var box: AABB = effects.particles.global_transform * effects.particles.visibility_aabb
	expect(box.has_point(camera.project_position(Vector2.ZERO, 50.0)), true, "the rain reaches the corner")


func case_the_sea_moves_from_where_the_game_puts_it() -> void:
	var effects := storm()
	effects.sea = add(Node3D.new())
	var sea: Node3D = effects.sea
	sea.position.y = -10.0
	for step in 5:
		await drawn()
		sea.position.y += 1.0
	await drawn()
	expect(sea.position.y, -5.0 + effects.weather.channel("seaLevel"), "the sea")
	effects.free()
	expect(sea.position.y, -5.0, "the sea once they are gone")


func case_a_bolt_lands_on_the_ground() -> void:
	var camera: Node3D = add(level()).get_node("Camera")
	var effects := storm()
	var bolt: Node3D = effects.get_node("Bolt")
	camera.position = Vector3(7000.0, 802.0, 0.0)
	await drawn()
	effects.weather.struck.emit(0.0, 5, 100)
	await drawn()
	var foot := bolt.global_position
	expect(foot.y, 800.0, "the foot, on ground that has no collider")
	expect(bolt.visible and foot.distance_to(camera.position) < 640.0, true, "it is within sight")
	var place := (Vector2(foot.x, foot.z) / 900.0).posmod(1.0)
	expect(place.distance_to(effects.weather.strike_position(5, 100)) < 1e-4, true, "it is where the weather says")
	effects.weather.struck.emit(0.0, 5, 101)
	expect(bolt.global_position, foot, "a strike that comes too soon")

	var ground: Node3D = add(StaticBody3D.new())
	add(CollisionShape3D.new(), ground).shape = WorldBoundaryShape3D.new()
	ground.position.y = 800.0
	camera.position = foot + Vector3(90.0, 150.0, -60.0)
	camera.rotation.y = 2.0
	await drawn(35)
	expect(bolt.visible, false, "the bolt, half a second on")
	effects.weather.struck.emit(0.0, 5, 100)
	await drawn()
	expect(bolt.global_position.distance_to(foot) < 0.01, true, "another player, in the air, sees it in the same spot")


func case_a_2d_game_gets_an_overlay() -> void:
	var effects := storm()
	current_scene = add(Control.new())
	await drawn()
	expect("Overlay" in showing(), false, "an autoload over a menu")
	var camera: Node2D = add(Camera2D.new())
	camera.position = Vector2(9000.0, -400.0)
	camera.zoom = Vector2(3.0, 3.0)
	await drawn()
	expect(showing(), ["Overlay"], "the effects")
	expect(all("DirectionalLight3D"), [], "stand-ins")
	var on_screen: Transform2D = effects.get_node("Overlay").get_global_transform_with_canvas()
	expect((on_screen * Vector2.ONE).distance_to(root.get_visible_rect().size) < 0.1, true, "it fills the view")
	effects.overlay_in_2d = false
	await drawn()
	expect(showing(), [], "the effects with no overlay")
	camera.free()
	effects.weather.free()
	storm(WORST, add(Node2D.new()))
	await drawn()
	expect(showing(), ["Overlay"], "the effects in a scene with no camera")
