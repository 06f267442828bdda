extends "game.gd"


func case_a_place_eases_in_over_seconds_of_play() -> void:
	var weather := weather_in("coast")
	weather.time_scale = 4.0
	weather.jump_to(535.0 * 60.0 + 3.0 * 3600.0)
	weather.advance(0.0)
	var there := clock_at(weather.seconds, "highlands")
	var here := _levels(weather)
	weather.place = "Highlands"
	frames_to_arrive(weather)
	expect(weather.place, "highlands", "the place")
	expect(here != there.channel_keys.map(there.channel), true, "that the two differ")
	for share: float in [0.0, 0.5, 1.0]:
		for index in 8:
			var wanted := lerpf(here[index], there.channel(there.channel_keys[index]), share)
			expect_near(_levels(weather)[index], wanted, 1e-9, "%s at %s" % [there.channel_keys[index], share])
		weather.advance(10.0)
		there.advance_to(weather.seconds)
	expect_told_the_truth(weather)


func case_an_ease_goes_by_the_engines_frames_whatever_the_weathers_time_does() -> void:
	for weather_in_a_frame: float in [0.0, 0.01, 30.0]:
		var weather := weather_in("coast")
		var server := clock_at(0.0, "highlands")
		server.hold("hurricane", 4.0, 0.0)
		server.jump_to(100.0)
		weather.advance(100.0)
		weather.sync(server.save())
		weather._process(0.5)
		weather.time_scale = 120.0
		weather.place = "highlands"
		weather.time_scale = 1.0
		for frame in range(1, 13):
			weather._process(0.5)
			expect(weather.get_meta("told").slice(0, 1), ["hurricane"], "the storm that was told of")
			if weather_in_a_frame > 0.0:
				weather.advance(weather_in_a_frame)
			server.advance_to(weather.seconds)
			expect_near(weather.channel("rain"), server.rain * minf(frame / 10.0, 1.0), 1e-9, "the rain")
			if frame == 4:
				weather.retune(tuning_of())


func case_before_the_first_frame_there_is_no_ease() -> void:
	var weather := weather_in("coast")
	weather.jump_to(40000.0)
	weather.place = "highlands"
	var there := clock_at(40000.0, "highlands")
	expect(_levels(weather), there.channel_keys.map(there.channel), "the channels")


func case_an_unknown_place_is_one_error() -> void:
	var weather := weather_in("coast")
	weather.advance(1.0)
	weather.place = "moon"
	weather.advance(1.0)
	expect_in_console(['no place "moon"'])
	expect(weather.place, "coast", "the place")
	var lost := weather_in("moon")
	expect([lost.advance(1.0), lost.advance(1.0), lost.place], [true, true, ""], "a node that begins there")
	expect_in_console(['no place "moon"'])


func case_a_hold_follows_the_player_and_a_retune() -> void:
	var weather := weather_in("coast")
	weather.advance(100.0)
	weather.hold("hurricane", 4.0)
	weather.advance(10.0)
	var tuning := tuning_of()
	tuning.channels.wind.cloudGain = 3.0
	weather.retune(tuning)
	weather.place = "highlands"
	weather.advance(10.0)
	expect([weather.kind, weather.channel("wind") > 3.0], ["hurricane", true], "the held storm, retuned")
	tuning.schedule.places.append({"key": "marsh", "luck": 5})
	weather.retune(tuning)
	weather.place = "marsh"
	frames_to_arrive(weather)
	expect(weather.kind, "hurricane", "the kind in a place that is new")
	weather.world_seed = 8
	expect([weather.kind, weather.place], ["hurricane", "marsh"], "the kind and place in a new world")
	expect_told_the_truth(weather)


func case_a_far_place_arrives_over_many_frames_even_when_paused() -> void:
	var weather := weather_in("coast", "large-game.json")
	weather.advance(1.0)
	weather.jump_to(50.0 * 3600.0)
	weather.place = "tundra"
	expect([weather.place, weather.save_state().place], ["tundra", "coast"], "the place, and the one on show")
	var loaded := weather_in("", "large-game.json")
	loaded.load_state(through_json(weather.save_state()))
	for each: Weather in [weather, loaded]:
		expect(frames_to_arrive(each) > 1, true, "that it takes some frames")
		expect_state(each, clock_at(50.0 * 3600.0, "tundra", 1, "large-game.json"), "the state")
		expect_told_the_truth(each)


func case_the_others_come_near_the_present_and_then_cost_nothing() -> void:
	var weather := weather_in("coast")
	weather.advance(20.0 * 3600.0)
	for frame in 1000:
		weather._process(0.0)
	var elsewhere: Array = weather.save_state().elsewhere
	expect([elsewhere[0].seconds, elsewhere[1].seconds], [weather.seconds, weather.seconds], "their times")
	var made := RefCounted.new().get_instance_id()
	for frame in 600:
		weather.advance(1.0 / 60.0)
	expect((RefCounted.new().get_instance_id() >> 24) - (made >> 24), 1, "the objects made")
	expect(weather.save_state().elsewhere, elsewhere, "their saves")


func case_sixty_four_places_are_made_only_on_their_turn() -> void:
	var tuning := tuning_of()
	for luck in 62:
		tuning.schedule.places.append({"key": "p%d" % luck, "luck": luck})
	var weather := weather_in()
	weather.retune(tuning)
	weather.advance(3600.0)
	for frame in 2000:
		weather._process(0.0)
	var saved := through_json(weather.save_state())
	expect(saved.elsewhere.size(), 64, "the places saved")
	var made := RefCounted.new().get_instance_id()
	weather.load_state(saved)
	weather.retune(tuning)
	# Reading one state makes about twenty, and a clock a hundred.
	var count := (RefCounted.new().get_instance_id() >> 24) - (made >> 24)
	expect(count < 600, true, "that %d objects are few" % count)


func case_more_cues_than_a_clock_holds_reach_a_place_that_lags() -> void:
	var weather := weather_in("coast")
	var there := clock_at(0.0, "highlands")
	for number in 4200:
		weather.start_storm("drizzle", number)
		there.cue_start(there.now_minute(), "drizzle", number)
		weather.jump_to(weather.seconds + 5.0)
		there.jump_to(weather.seconds)
	var loaded := weather_in()
	loaded.load_state(weather.save_state())
	loaded.place = "highlands"
	expect_state(loaded, there, "the state")


# Whenever the others get their turns, each place must be as a clock that was there all along.
func case_every_place_is_as_if_it_had_been_on_show() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 22
	var weather := weather_in()
	var clocks := {"": clock_at(0.0), "coast": clock_at(0.0, "coast"), "highlands": clock_at(0.0, "highlands")}
	weather.advance(0.0)
	for move in 400:
		var choice := dice.randi_range(0, 7)
		if choice < 2:
			var cue := _any_cue(dice, weather.now_minute())
			for each: Object in clocks.values() + [weather]:
				each.cue(cue)
		elif choice < 5:
			var call: String = ["advance_to", "advance_to", "jump_to"][choice - 2]
			var seconds := weather.seconds + dice.randf() * (4000.0 if dice.randf() < 0.3 else 40.0)
			for each: Object in clocks.values() + [weather]:
				each.call(call, seconds)
		elif choice == 5:
			weather.call("load_state" if dice.randf() < 0.5 else "sync", through_json(weather.save_state()))
		else:
			weather.place = clocks.keys()[dice.randi_range(0, 2)]
			frames_to_arrive(weather)
			expect_state(weather, clocks[weather.place], "the state at move %d" % move)
			expect_told_the_truth(weather)


func case_a_cue_after_going_back_reaches_a_place_that_was_ahead() -> void:
	var weather := weather_in("coast")
	weather.advance(5000.0)
	for frame in 100:
		weather._process(0.0)
	var there := clock_at(3000.0, "highlands")
	weather.jump_to(3000.0)
	for each: Object in [weather, there]:
		each.hold("storm", 2.0, 5.0)
		each.jump_to(6000.0)
	weather.load_state(weather.save_state())
	weather.place = "highlands"
	frames_to_arrive(weather)
	expect_state(weather, there, "the state")


func _levels(weather: Weather) -> Array:
	return weather.channel_keys().map(weather.channel)


func _any_cue(dice: RandomNumberGenerator, now: float) -> Dictionary:
	var cue := {"minute": now + (0.0 if dice.randf() < 0.6 else dice.randf() * 30.0), "kind": "storm"}
	cue.action = ["start", "calm", "hold", "release", "release"][dice.randi_range(0, 4)]
	return cue.merged({"seed": dice.randi() >> 1, "minutes": 9.0, "intensity": dice.randf(), "blendSeconds": 50.0})
