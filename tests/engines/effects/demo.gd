# The demo's pace, its first day and its keys.
extends "cases.gd"

var _demo: Node
var _weather: Node


func case_holds_and_releases() -> void:
	_open("tuning")
	# Each key, the intensity that it leads to, and whether it then rains.
	for step: Array in [[KEY_2, 2.0, true], [KEY_R, 0.0, false], [KEY_0, 0.0, false]]:
		await drawn()
		press(step[0])
		_weather.skip(900.0 if step[0] != KEY_R else 120.0)
		await drawn()
		var is_near: bool = absf(_weather.channel("intensity") - step[1]) <= 0.1 * step[1]
		expect([is_near, "Rain" in showing()], [true, step[2]], "the weather after key %c" % step[0])
	expect("held at 0" in _demo.get_node("Readout").text, true, "the readout")
	press(KEY_S)
	_weather.skip(60.0 * WORST)
	expect(_weather.channel("rain"), 5.0, "the rain of the storm on show, called up again")


func case_any_day_goes_from_dawn_to_night_in_a_minute_or_two_with_a_storm() -> void:
	for day_minutes: float in [1.0, 48.0, 1440.0]:
		var tuning: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://open-world.json"))
		tuning.schedule.dayMinutes = day_minutes
		var file := FileAccess.open("res://day.json", FileAccess.WRITE)
		file.store_string(JSON.stringify(tuning))
		file.close()
		_open("day")
		await drawn()
		expect(_demo.get_node("Readout").text.left(5), "05:30", "the opening")
		var played := 0.0
		var stormy := []
		while _weather.hour < 21.0 and played < 200.0:
			await process_frame
			_weather.advance(0.5 * _weather.time_scale)
			played += 0.5
			if _weather.kind:
				stormy.append(played)
		expect(played > 30.0 and played < 120.0, true, "%s s for a day of %s minutes" % [played, day_minutes])
		expect(stormy.size() > 20 and stormy[0] < 20.0, true, "a storm that comes soon, and lasts: %s" % [stormy])
		_demo.free()


func case_the_open_world_has_mist_at_dawn_and_thunder_in_the_afternoon() -> void:
	_open("open-world")
	await drawn()
	press(KEY_RIGHT)
	await drawn()
	expect(_demo.get_node("Readout").headline().get_slice(" (", 0), "06:30, spring, valley: calm", "an hour on")
	expect(_weather.channel("fog") > 0.1, true, "the mist")
	for hour in 9:
		press(KEY_RIGHT)
	expect(_weather.kind, "thunder", "the storm at 15:30")


func case_it_climbs_and_crosses_to_the_pass() -> void:
	_open("open-world")
	_weather.jump_to(1300.0)
	await drawn()
	expect(["Rain" in showing(), "Snow" in showing()], [true, false], "rain and snow in the valley")
	for step in 12:
		press(KEY_PAGEUP)
	await drawn()
	expect([_weather.driver("altitude"), "Rain" in showing(), "Snow" in showing()], [4000.0, false, true], "at the top")
	var paint: ShaderMaterial = _demo.get_node("Island").material_override
	expect(paint.get_shader_parameter("lying"), Vector2.ZERO, "the valley's ground")
	_weather.blend_seconds = 0.0
	press(KEY_P)
	await drawn(30)
	expect([_weather.place, _weather.driver("altitude")], ["pass", 1800.0], "the next place")
	expect(paint.get_shader_parameter("lying").x > 0.0, true, "its ground")


func _open(tuning: String) -> void:
	_demo = load("res://addons/stormbook/demo.tscn").instantiate()
	_weather = _demo.get_node("StormbookWeather")
	_weather.tuning_path = "res://%s.json" % tuning
	_weather.playing = false
	add(_demo)
