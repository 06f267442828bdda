extends "game.gd"

const OPEN_WORLD := "open-world.json"
# What 1,000 m more altitude does to that tuning's temperature.
const COLDER := -6.5


func case_a_start_is_every_places() -> void:
	var weather := weather_in("valley", OPEN_WORLD)
	weather.start_hour = 18.0
	weather.start_season = "Winter"
	expect([weather.hour, weather.year, weather.season], [18.0, 0.75, "winter"], "the start")
	weather.advance(24.0 * 60.0)
	expect([weather.hour, weather.driver("hour"), weather.driver("year")], [6.0, 6.0, weather.year], "half a day on")
	for place: String in ["pass", "", "valley"]:
		weather.place = place
		frames_to_arrive(weather)
		expect_state(weather, _begun(18.0, "winter", weather.seconds, place), "the state in " + place)


func case_a_start_is_loaded_and_synced_like_the_world_seed() -> void:
	var host := weather_in("valley", OPEN_WORLD)
	host.start_hour = 21.5
	host.start_season = "summer"
	host.advance(30.0)
	var loaded := weather_in("", OPEN_WORLD)
	var client := weather_in("pass", OPEN_WORLD)
	client.start_season = "autumn"
	client.advance(30.0)
	loaded.load_state(through_json(host.save_state()))
	client.sync(through_json(host.save_state()))
	loaded.place = "pass"
	for weather: Weather in [loaded, client]:
		weather.advance_to(4000.0)
		frames_to_arrive(weather)
		expect([weather.start_hour, weather.start_season], [21.5, "summer"], "the settings")
		expect_state(weather, _begun(21.5, "summer", 4000.0, "pass"), "the state")
		expect_told_the_truth(weather)
	loaded.load_state(weather_in("", OPEN_WORLD).save_state())
	expect([loaded.start_hour, loaded.start_season, loaded.hour], [-1.0, "", 8.0], "the tuning's own start")


func case_a_start_outlasts_a_new_seed_and_a_tuning_without_its_season() -> void:
	var weather := weather_in("valley", OPEN_WORLD)
	weather.advance(600.0)
	weather.start_season = "winter"
	expect_state(weather, _begun(-1.0, "winter", 600.0, "valley"), "the state")
	weather.world_seed = 5
	expect([weather.seconds, weather.season], [600.0, "winter"], "the time and season in another world")
	var tuning := tuning_of(OPEN_WORLD)
	tuning.schedule.seasons.pop_back()
	weather.retune(tuning)
	expect_in_console(['no season "winter"'])
	expect([weather.season, weather.start_season], ["spring", "winter"], "the season, and the setting")
	weather.retune(tuning_of(OPEN_WORLD))
	expect(weather.season, "winter", "the season once it is back")


func case_a_bad_start_is_one_error_and_changes_nothing() -> void:
	var weather := weather_in("", OPEN_WORLD)
	weather.start_season = "monsoon"
	weather.advance(1.0)
	expect_in_console(['no season "monsoon"'])
	weather.start_hour = 5.0
	weather.start_season = "autumn"
	weather.start_hour = 24.5
	weather.start_hour = NAN
	weather.start_season = "fall"
	weather.advance(1.0)
	expect_in_console(["24.5", "nan", 'no season "fall"'])
	expect_state(weather, _begun(5.0, "autumn", 2.0, ""), "the state")


func case_a_level_shows_at_once_and_is_never_saved() -> void:
	var weather := Weather.new()
	weather.tuning_path = "res://" + OPEN_WORLD
	expect(weather.set_driver("Altitude", 1200.0), true, "a level before the node is in a tree")
	_expect_colder(weather, COLDER, "at the start")
	weather.advance(100.0)
	expect(weather.save_state().state, _plain(weather).save().state, "the state")
	weather.set_driver("altitude", 2200.0)
	_expect_colder(weather, 2.0 * COLDER, "with no advance")
	weather.clear_driver("altitude")
	_expect_colder(weather, 0.0, "once cleared")
	expect(weather.driver("altitude"), 200.0, "the tuning's level")
	weather.free()


func case_a_level_outlasts_places_loads_syncs_worlds_and_retunes() -> void:
	var weather := weather_in("pass", OPEN_WORLD)
	weather.blend_seconds = 0.0
	var climb := func(_kind: String, _seed: int) -> void: weather.set_driver("altitude", 1200.0)
	weather.storm_started.connect(climb, CONNECT_ONE_SHOT)
	weather.hold("shower", 1.0)
	weather.advance(10.0)
	weather.place = "valley"
	frames_to_arrive(weather)
	var saved := clock_at(5000.0, "valley", 1, OPEN_WORLD).save()
	var without: Dictionary = JSON.parse_string(JSON.stringify(tuning_of(OPEN_WORLD)).replace("altitude", "height"))
	without.erase("look")
	expect(weather.driver("altitude"), 1200.0, "the level that a handler set, in another place")
	weather.load_state(saved)
	_expect_colder(weather, COLDER, "after a load")
	weather.sync(saved)
	_expect_colder(weather, COLDER, "after a sync")
	weather.retune(without)
	_expect_colder(weather, 0.0, "under a tuning without the driver")
	weather.retune(tuning_of(OPEN_WORLD))
	_expect_colder(weather, COLDER, "after a retune")
	weather.world_seed = 3
	_expect_colder(weather, COLDER, "in another world")


func case_a_mistake_with_a_driver_is_one_error_however_often_it_is_made() -> void:
	var weather := weather_in("valley", OPEN_WORLD)
	weather.set_driver("altitude", 900.0)
	for frame in 4:
		var done := [weather.set_driver("height", 1.0), weather.set_driver("hour", 1.0), weather.clear_driver("depth")]
		done += [weather.set_driver("altitude", 2e6 + frame), weather.set_driver("altitude", NAN)]
		expect([done.has(true), weather.driver("moon"), weather.driver("altitude")], [false, 0.0, 900.0], "the answers")
		weather.advance(1.0)
		weather.place = "pass"
	expect_in_console(['"height"', '"hour"', '"depth"', '"altitude" must be from -1000000 to 1000000', '"moon"'])


func case_a_level_on_every_frame_makes_no_object() -> void:
	var weather := weather_in("", OPEN_WORLD)
	weather.advance(0.0)
	var made := RefCounted.new().get_instance_id()
	for frame in 100:
		weather.set_driver("altitude", 10.0 * frame)
		weather.advance(0.5)
		weather.channel("temperature")
	expect((RefCounted.new().get_instance_id() >> 24) - (made >> 24), 1, "the objects made")
	_expect_colder(weather, 0.79 * COLDER, "at the last level")


func case_a_lead_opens_in_mid_storm_and_is_spread_over_frames_elsewhere() -> void:
	var tuning := tuning_of(OPEN_WORLD)
	tuning.schedule.leadMinutes = 600.0
	tuning.schedule.places[1].luck = 4
	while Storm.Clock.new(tuning, tuning.worldSeed, "valley").kind == "":
		tuning.worldSeed += 1
	var weather := weather_in("valley", OPEN_WORLD)
	weather.retune(tuning)
	weather.advance(0.0)
	expect([weather.forecast(0.0)[0].start_seconds < 0.0, weather.channel("intensity") > 0.0], [true, true], "a storm")
	expect_told_the_truth(weather)
	weather.hold_calm(5.0, 1.0)
	weather.place = "pass"
	var loaded := weather_in("", OPEN_WORLD)
	loaded.retune(tuning)
	loaded.load_state(through_json(weather.save_state()))
	var there := Storm.Clock.new(tuning, tuning.worldSeed, "pass")
	there.cue_calm(there.now_minute() + 1.0, 5.0)
	there.jump_to(100.0)
	for each: Weather in [weather, loaded]:
		expect(each.save_state().place, "valley", "the place on show while the other plays its lead")
		frames_to_arrive(each)
		each.advance(100.0)
		expect_state(each, there, "the state")
		expect_told_the_truth(each)


func case_the_log_has_the_drivers_that_the_game_reads() -> void:
	var weather := weather_in("pass", OPEN_WORLD)
	weather.log_path = "res://day.csv"
	weather.set_driver("altitude", 950.0)
	weather.advance(700.0)
	var rows := FileAccess.get_file_as_string("res://day.csv").split("\n", false)
	var columns := rows[0].split(",")
	expect(rows[0].ends_with(",hour,year,cloud,breeze,veer,damp,altitude,state,retunes,worldSeed,place"), true, rows[0])
	for key: String in weather.driver_keys():
		expect_near(float(rows[1].split(",")[columns.find(key)]), weather.driver(key), 1e-6, key)
	expect(rows[1].split(",")[columns.find("state")], weather.state, "the state")


func case_the_log_of_a_tuning_with_no_day_tells_of_the_games_start() -> void:
	for hour: float in [-1.0, 6.0]:
		var weather := weather_in()
		weather.log_path = "res://start%d.csv" % hour
		weather.start_hour = hour
		weather.advance(1.0)
		weather.start_hour = 12.0
		weather.advance(1.0)
		var rows := FileAccess.get_file_as_string(weather.log_path).split("\n", false)
		expect(",hour,year," in rows[0], hour >= 0.0, "whether it has the hour")
		expect([rows[1].ends_with(",0,1,"), rows[2].ends_with(",1,1,")], [true, true], "the count of retunes")


func _begun(hour: float, season: String, seconds: float, place: String) -> Storm.Clock:
	var clock := clock_at(0.0, place, 1, OPEN_WORLD)
	clock.begin_at(hour, season)
	clock.jump_to(seconds)
	return clock


# A clock where the node is, that has been given no level.
func _plain(weather: Weather) -> Storm.Clock:
	return clock_at(weather.seconds, weather.place, maxi(weather.world_seed, 1), OPEN_WORLD)


func _expect_colder(weather: Weather, degrees: float, when: String) -> void:
	var wanted := _plain(weather).channel("temperature") + degrees
	expect_near(weather.channel("temperature"), wanted, 1e-9, "the temperature " + when)
