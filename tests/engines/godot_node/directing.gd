extends "game.gd"


func case_a_hold_and_a_release_take_the_default_blend() -> void:
	var weather := weather_in()
	weather.blend_seconds = 8.0
	weather.hold("hurricane", 4.0)
	weather.advance(4.0)
	expect_near(weather.channel("intensity"), 2.0, 0.2, "half way")
	weather.advance(4.0)
	expect_near(weather.channel("intensity"), 4.0, 0.4, "the held intensity")
	weather.release()
	weather.advance(7.0)
	expect(weather.kind, "hurricane", "the kind while it clears")
	weather.advance(1.0)
	expect(weather.kind, "", "the kind afterwards")
	expect_told_the_truth(weather)


func case_bad_calls_change_nothing() -> void:
	var weather := weather_in()
	weather.advance(2000.0)
	var before := weather.save_state()
	var answers := [weather.hold("hail", 1.0), weather.hold("storm", NAN), weather.release(-2.0), weather.skip(-1.0)]
	answers += [weather.advance_to(INF), weather.retune({"storm": {"tickSeconds": 0}})]
	answers += [weather.retune({"schedule": {"cues": [{"minute": 1, "action": "release"}]}})]
	expect(answers.count(false), 7, "the refusals")
	expect_in_console(["hail", "intensity", "blendSeconds", "-1", "inf", "storm.tickSeconds", "cues.0.action"])
	expect(weather.save_state(), before, "the state")


func case_a_skip_moves_the_player_and_has_no_strikes() -> void:
	var strikes := []
	for is_sheltered: bool in [false, true]:
		var pair := [weather_in(), weather_in()]
		pair[0].struck.connect(func(at: float, _seed: int, _second: int) -> void: strikes.append(at))
		for weather: Weather in pair:
			weather.sheltered = is_sheltered
			weather.hold("hurricane", 5.0)
		pair[0].skip(3600.0)
		pair[1].advance(3600.0)
		expect(pair[0].save_state().player, pair[1].save_state().player, "the player")
		expect(pair[0].channel("health") == 100.0, is_sheltered, "full health")
		expect_told_the_truth(pair[0])
	expect(strikes, [], "the strikes")


func case_storms_with_no_seed_differ_and_leave_the_games_luck_alone() -> void:
	var weather := weather_in()
	seed(5)
	var luck := randi()
	seed(5)
	for in_minutes in 3:
		weather.start_storm("storm", -1, in_minutes)
	weather.start_storm("", -1, 9.0)
	var seeds: Array = weather.save_state().cues.map(func(cue: Dictionary) -> int: return cue.seed)
	expect(seeds.map(seeds.count), [1, 1, 1, 1], "how often each seed comes")
	expect(seeds[3], 18974, "the seed of the storm on show")
	expect(randi(), luck, "the game's next number")


func case_a_strike_lands_where_the_generator_says() -> void:
	var clock := clock_at(0.0)
	expect(weather_in().strike_position(7, 9), Vector2(clock.strike_x(7, 9), clock.strike_y(7, 9)), "its position")


func case_a_handler_may_make_any_call() -> void:
	var weather := weather_in()
	var saved := weather.save_state()
	var calls := [weather.hold.bind("hurricane", 1.0), weather.release, weather.skip.bind(5000.0)]
	calls += [weather.load_state.bind(saved), weather.sync.bind(saved), weather.retune.bind(tuning_of())]
	calls += [weather.set.bind("place", "highlands"), weather.set.bind("world_seed", 9), weather.advance.bind(9000.0)]
	weather.storm_started.connect(func(_kind: String, _seed: int) -> void: _make_one_of(calls))
	for frame in 60:
		weather.advance(3000.0)
	expect(calls.size(), 0, "the calls left")
	expect_told_the_truth(weather)


func case_a_clocks_handler_may_too() -> void:
	var clock := clock_at(0.0)
	var changes := []
	var calls := [clock.restore.bind(clock.save()), clock.skip.bind(9000.0), clock.retune.bind(tuning_of("snow.json"))]
	clock.storm_changed.connect(func(...told: Array) -> void: _make_one_of(calls if told[1] == "began" else []))
	clock.storm_changed.connect(func(...told: Array) -> void: changes.append(told[1]))
	for frame in 10:
		clock.advance_to(clock.seconds + 9000.0)
	var order := " ".join(changes).replace(" newStage", "").replace("began ended", "").strip_edges()
	expect([calls.size(), order], [0, "began" if clock.kind else ""], "the calls left, and what is unpaired")


func case_a_new_world_starts_at_the_present() -> void:
	var weather := weather_in("coast")
	weather.start_storm("storm", 2, 49000.0 / 60.0)
	weather.advance(50000.0)
	expect(weather.kind, "storm", "the kind in the old world")
	weather.world_seed = 12
	expect_state(weather, clock_at(50000.0, "coast", 12), "the state")
	expect_told_the_truth(weather)
	weather.place = "highlands"
	frames_to_arrive(weather)
	expect_state(weather, clock_at(50000.0, "highlands", 12), "that of another place")
	weather.world_seed = -1
	weather.jump_to(10.0)
	expect_state(weather, clock_at(10.0, "highlands"), "that of the tuning's world")


func case_a_dragged_slider_changes_the_same_storm_in_the_fiftieth_hour() -> void:
	var tuning := tuning_of()
	_write_live(tuning)
	var weather := weather_in("coast", "live.json")
	weather.jump_to(49.5 * 3600.0)
	weather.start_storm("hurricane", 3)
	weather.advance(600.0)
	var storm := [weather.forecast(0.0), weather.stage, weather.channel("intensity")]
	for notch in 3:
		var wind := weather.channel("wind")
		tuning.channels.wind.cloudGain += 0.1
		_write_live(tuning)
		OS.delay_msec(weather.RELOAD_MILLISECONDS)
		for frame in 4:
			weather._process(0.0)
		expect(weather.channel("wind") > wind + 0.1, true, "more wind")
		expect([weather.forecast(0.0), weather.stage, weather.channel("intensity")], storm, "the storm")
	expect_told_the_truth(weather)


func case_a_tuning_from_code_may_leave_anything_out() -> void:
	var weather := weather_in()
	weather.retune({"Seed": 5, "world_seed": 3})
	weather.start_storm()
	weather.advance(1.0)
	expect([weather.get_meta("told"), weather.save_state().worldSeed], [["storm", 5], 3], "its storm and world")


func case_another_file_is_a_retune() -> void:
	var weather := weather_in()
	var clock := clock_at(2000.0)
	weather.advance(2000.0)
	weather.tuning_path = "res://snow.json"
	clock.retune(tuning_of("snow.json"))
	expect_state(weather, clock, "the state")
	expect_told_the_truth(weather)


func case_a_retune_keeps_the_world_that_is_playing() -> void:
	var weather := weather_in("coast")
	weather.advance(2000.0)
	weather.retune(tuning_of().merged({"worldSeed": 2}, true))
	weather.world_seed = -1
	weather.jump_to(3000.0)
	expect_state(weather, clock_at(3000.0, "coast"), "the state")
	weather.world_seed = 7
	weather.world_seed = -1
	expect_state(weather, clock_at(3000.0, "coast", 2), "that of the tuning's world, once it is asked for")


func case_a_setting_given_its_own_value_changes_nothing() -> void:
	var weather := weather_in("coast")
	weather.start_storm("hurricane", 5)
	weather.advance(900.0)
	weather.retune(tuning_of().merged({"worldSeed": 2}, true))
	var before := [weather.save_state(), weather.current_tuning()]
	for property in weather.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR:
			weather.set(property.name, weather.get(property.name))
			expect([weather.save_state(), weather.current_tuning()], before, "the state after " + property.name)


func case_the_opening_storm_is_not_added_to_the_past() -> void:
	var weather := weather_in("coast")
	weather.jump_to(300.0)
	weather.start_with_storm = true
	weather.retune(tuning_of())
	for place: String in ["coast", "highlands"]:
		weather.place = place
		expect_state(weather, clock_at(300.0, place), "the state in " + place)
	weather.jump_to(0.0)
	weather.advance(1.0)
	expect(weather.kind, "hurricane", "the kind on starting again")


func case_a_new_world_is_not_given_the_tunings_calm_a_second_time() -> void:
	var tuning := tuning_of()
	tuning.schedule.cues = [{"minute": 1, "action": "calm", "minutes": 99}]
	tuning.schedule.cues.append({"minute": 2, "action": "start", "kind": "hurricane", "seed": 5})
	var weather := weather_in()
	weather.retune(tuning)
	weather.advance(600.0)
	weather.world_seed = 9
	var clock := Storm.Clock.new(tuning, 9)
	clock.jump_to(600.0)
	expect_state(weather, clock, "the state")


func case_a_cued_calm_goes_to_a_new_world_and_from_a_plain_save_to_every_place() -> void:
	var weather := weather_in("coast")
	weather.jump_to(1200.0 * 60.0)
	weather.hold_calm(400.0)
	weather.advance(600.0)
	var plain := weather.save_state()
	plain.erase("elsewhere")
	var loaded := weather_in()
	loaded.load_state(plain)
	loaded.place = "highlands"
	weather.world_seed = 9
	for each: Weather in [weather, loaded]:
		each.advance(600.0)
		expect_near(each.forecast(1e5)[0].start_seconds, 1600.0 * 60.0, 0.001, "the next storm's start")


func case_the_opening_storm_comes_once() -> void:
	var weather := weather_in()
	weather.start_with_storm = true
	weather.advance(1.0)
	expect(weather.kind, "hurricane", "the kind at the start")
	weather.advance(5000.0)
	var coming := weather.forecast(9000.0)
	weather.retune(tuning_of())
	weather.load_state(through_json(weather.save_state()))
	expect(weather.forecast(9000.0), coming, "the forecast")
	weather.jump_to(1.0)
	expect(weather.kind, "hurricane", "the kind on going back")


func case_what_is_dropped_is_one_warning() -> void:
	var weather := weather_in("coast")
	weather.start_storm("hurricane", 3, 500.0)
	weather.advance(100.0)
	var saved := weather.save_state()
	for notch in 3:
		weather.retune(tuning_of("snow.json"))
	expect_in_console(['no place "coast"', 'no kind "hurricane"'])
	weather.load_state(saved)
	expect_in_console(['no place "coast"', 'no kind "hurricane"'])
	for second in 3:
		weather.sync(saved)
	weather.retune(tuning_of())
	var others: Array = weather.save_state().elsewhere.map(func(other: Dictionary) -> String: return other.place)
	expect([weather.place, others.has("coast")], ["coast", false], "the place that is back")


func case_the_log_goes_on_through_a_retune_and_a_step_back() -> void:
	var weather := weather_in("", "snow.json")
	weather.log_path = "res://log.csv"
	weather.advance(10.0)
	weather.advance_to(9.95)
	weather.retune(tuning_of())
	weather.advance(10.0)
	var rows := Array(FileAccess.get_file_as_string("res://log.csv").split("\n", false))
	expect(rows.size(), 3, "the count of lines")
	expect(rows[0].ends_with(",ripCurrent,retunes,worldSeed,place") and ",snowDepth," in rows[0], true, rows[0])
	expect(rows[1].begins_with("10.0") and rows[1].ends_with(",0,1,") and ",," not in rows[1], true, rows[1])
	expect(rows[2].begins_with("20.0") and rows[2].ends_with(",1,1,") and ",,,,,," in rows[2], true, rows[2])
	expect(rows[2].count(","), rows[0].count(","), "the count of cells")


func _make_one_of(calls: Array) -> void:
	if calls:
		calls.pop_front().call()


func _write_live(tuning: Dictionary) -> void:
	var file := JSON.parse_string(FileAccess.get_file_as_string("res://tuning.json")) as Dictionary
	file.channels = tuning.channels
	FileAccess.open("res://live.json", FileAccess.WRITE).store_string(JSON.stringify(file))
