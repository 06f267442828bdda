# How StormbookEffects shows the wind's direction, fair weather and the hour.
extends "cases.gd"


func case_everything_goes_with_the_wind() -> void:
	add(level())
	var effects := storm()
	# The channel runs from -1 to 3, so each 1 is a quarter of a turn.
	for way: Array in [[-1.0, Vector2.DOWN], [0.0, Vector2.LEFT], [1.0, Vector2.UP], [2.0, Vector2.RIGHT]]:
		effects.weather.retune(_with_bearing(way[0], way[0]))
		effects.weather.skip(60.0)
		await _expect_downwind(effects, way[1])
	effects.wind_from_channel = ""
	effects.weather.retune(_with_bearing(0.0, 0.0))
	effects.weather.skip(60.0)
	await _expect_downwind(effects, Vector2.RIGHT)


func case_with_no_direction_the_wind_blows_east() -> void:
	add(level())
	await _expect_downwind(storm(), Vector2.RIGHT)


func case_the_wind_veers_through_north_without_a_jump() -> void:
	add(level())
	var effects := storm(0.0)
	effects.weather.retune(_with_bearing(2.5, 3.5))
	effects.weather.hold("storm", 3.0)
	effects.weather.jump_to(540.0)
	await drawn()
	var bearings := []
	for step in 40:
		var before: Vector3 = effects.wind()
		effects.weather.advance(3.0)
		await drawn()
		bearings.append(effects.weather.channel("bearing"))
		expect(effects.wind().angle_to(before) < 0.02, true, "a small turn at %f" % bearings[-1])
	expect(bearings[0] > 2.9 and bearings[-1] < -0.9, true, "the channel has wrapped")


func case_the_hour_is_left_to_the_game() -> void:
	var effects := calm_at(0.0)
	await drawn()
	expect(effects.sun.light_energy > 0.6, true, "a stand-in sun at midnight")
	var scene: Node = add(level())
	scene.get_node("Sun").rotation.x = -1.0
	await drawn()
	expect(effects.light_direction().is_equal_approx(effects.sun.global_basis.z), true, "the game's sun stays")
	expect([effects.sun.light_color, "NightSky" in showing()], [Color.WHITE, false], "its colour, and the night sky")


func case_the_sun_goes_by_the_hour() -> void:
	var sun: Node = add(level()).get_node("Sun")
	var effects := _clear_day()
	var seen := {}
	for hour: float in [6.5, 12.0, 17.5, 24.0]:
		effects.weather.jump_to(150.0 * hour)
		await drawn()
		seen[hour] = {"from": effects.light_direction(), "energy": sun.light_energy, "colour": sun.light_color}
		expect(showing(), [] if hour == 12.0 else ["NightSky"], "the effects at %s" % hour)
	expect(seen[6.5].from.x > 0.9 and seen[17.5].from.x < -0.9, true, "it rises in the east and sets in the west")
	expect(seen[12.0].from.y > 0.7 and seen[12.0].from.z > 0.0, true, "it is high in the south at noon")
	expect([seen[12.0].energy, seen[12.0].colour], [2.0, Color.WHITE], "noon is the game's own light")
	expect(seen[17.5].colour.r > seen[17.5].colour.b + 0.3, true, "a low sun is warm")
	expect(seen[24.0].energy, 2.0 * effects.moonlight, "the moon")
	expect(seen[24.0].from.y > 0.7 and seen[24.0].colour.b > seen[24.0].colour.r, true, "it is high and cold")


func case_the_sun_hands_over_to_the_moon_without_a_jump() -> void:
	var sun: Node = add(level(1.0)).get_node("Sun")
	var effects := _clear_day()
	var before := Vector3.INF
	for minute in range(17 * 60, 20 * 60, 2):
		effects.weather.jump_to(2.5 * minute)
		await drawn()
		var light: Vector3 = sun.light_energy * effects.light_direction()
		expect(before == Vector3.INF or light.distance_to(before) < 0.06, true, "the light at minute %d" % minute)
		before = light


func case_the_night_is_given_back() -> void:
	var scene: Node = add(level())
	var air: Environment = scene.get_node("Air").environment
	air.background_mode = Environment.BG_SKY
	var things := [scene.get_node("Sun"), add(DirectionalLight3D.new(), scene), air]
	var own := stored(things)
	var effects := _clear_day()
	for way: Callable in [effects.set.bind("day_and_night", false), effects.hide, effects.queue_free]:
		effects.day_and_night = true
		effects.show()
		await drawn()
		expect(things[0].light_energy < 1.0 and things[1].light_color.r < 0.5, true, "the lights at night")
		expect([air.ambient_light_sky_contribution, air.ambient_light_color.b > 0.2], [0.0, true], "its shade")
		way.call()
		await drawn()
		expect(stored(things), own, way.get_method())
		expect(showing(), [], way.get_method())


func case_an_autoloads_night_lasts_under_a_levels_effects() -> void:
	var sun: Node = add(level()).get_node("Sun")
	var keeper := _clear_day()
	storm(0.0)
	await drawn()
	expect([sun.light_energy, showing()], [2.0 * keeper.moonlight, ["NightSky"]], "one night")


func case_a_grey_tint_is_no_overcast_until_a_storm_comes() -> void:
	var sun: Node = add(level()).get_node("Sun")
	var effects := _clear_day()
	effects.day_and_night = false
	var level_curve := [{"x": 0, "y": 0.2}, {"x": 24, "y": 0.2}]
	effects.weather.retune(
		{"formatVersion": 3, "fairWeather": [{"key": "sky", "terms": [{"source": "hour", "curve": level_curve}]}]}
	)
	await drawn()
	expect([uniform(effects, "Clouds", "cover") < 0.3, sun.shadow_opacity], [true, 1.0], "a fair sky")
	effects.weather.hold("storm", 1.0)
	effects.weather.skip(120.0)
	await drawn()
	expect([uniform(effects, "Clouds", "cover") > 0.9, sun.shadow_opacity < 0.5], [true, true], "a storm's")


func case_snow_takes_the_place_of_the_rain_that_it_is_made_of() -> void:
	add(level())
	var effects := calm_at(12.0)
	effects.weather.hold("shower", 2.0)
	effects.weather.skip(120.0)
	for height: Array in [[0.0, "Rain"], [4000.0, "Snow"]]:
		effects.weather.set_driver("altitude", height[0])
		await drawn()
		expect(showing(), ["Clouds", height[1]], "at %d m" % height[0])
		expect(effects.get_node(height[1]).amount_ratio, effects.weather.channel("rain") / 5.0, "how hard it falls")


func case_a_fall_is_measured_by_the_driver_that_multiplies_it() -> void:
	add(level())
	var effects := calm_at(12.0)
	var term := {"source": "year", "times": "dry", "curve": [{"x": 0, "y": 2}, {"x": 1, "y": 2}]}
	var tuning := {"formatVersion": 3, "drivers": [{"key": "dry", "level": 10}]}
	tuning.ownChannels = [{"key": "dust", "terms": [term]}]
	tuning.schedule = {"places": [{"key": "coast", "levels": [{"key": "dry", "level": 0}]}]}
	effects.weather.retune(tuning)
	effects.weather.set_driver("dry", 4.0)
	await drawn()
	expect(effects.get_node("Sand").amount_ratio, 0.4, "how hard the sand blows")


# The effects with their day and night, at midnight in a world where no storm comes for two days.
func _clear_day() -> Node:
	var effects := calm_at(0.0)
	effects.weather.retune({"timeline": {"minGapMinutes": 120, "maxGapMinutes": 120}})
	effects.day_and_night = true
	return effects


# The default tuning, with a direction that turns from one bearing at 8:00 to another at 16:00.
func _with_bearing(from: float, to: float) -> Dictionary:
	var term := {"source": "hour", "curve": [{"x": 8, "y": from}, {"x": 16, "y": to}]}
	var bearing := {"key": "bearing", "min": -1, "max": 3, "wraps": true, "terms": [term]}
	return {"formatVersion": 3, "ownChannels": [bearing], "look": {"windFrom": "bearing"}}


func _expect_downwind(effects: Node, way: Vector2) -> void:
	await drawn(3)
	var before := [uniform(effects, "Clouds", "drift"), uniform(effects, "Overlay", "blown")]
	await drawn(3)
	var moved := {"wind()": Vector2(effects.wind().x, effects.wind().z)}
	moved.clouds = (uniform(effects, "Clouds", "drift") - before[0] + Vector2.ONE / 2.0).posmod(1.0) - Vector2.ONE / 2.0
	moved.overlay = (uniform(effects, "Overlay", "blown") - before[1] + Vector2.ONE).posmod(200.0) - Vector2.ONE
	for fall: String in ["Rain", "Snow", "Sand"]:
		moved[fall] = Vector2(uniform(effects, fall, "smear").x, uniform(effects, fall, "smear").z)
	for part: String in moved:
		expect(moved[part].normalized().distance_to(way) < 0.01, true, "%s goes %s for %s" % [part, moved[part], way])
