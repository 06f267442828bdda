extends "game.gd"


func case_a_save_keeps_its_bits_in_each_of_godots_formats() -> void:
	var weather := _at_hour_fifty()
	var saved := weather.save_state()
	expect(saved.elsewhere.size(), 2, "the count of other places")
	expect(JSON.stringify(saved).length() < 8000, true, "that it is small")
	var config := ConfigFile.new()
	config.set_value("game", "weather", saved)
	config.parse(config.encode_to_text())
	var copies := [through_json(saved), str_to_var(var_to_str(saved)), bytes_to_var(var_to_bytes(saved))]
	copies.append(config.get_value("game", "weather"))
	var wanted := _walk(weather)
	for copy: Dictionary in copies:
		var loaded := weather_in()
		expect(loaded.load_state(copy), true, "the load")
		expect([loaded.place, loaded.world_seed], ["coast", 41], "its place and world")
		expect(_walk(loaded), wanted, "all that follows")


func case_a_game_may_edit_a_cue_and_the_time() -> void:
	var weather := _at_hour_fifty()
	var saved := through_json(weather.save_state())
	saved.cues[0].minute = 4000.0
	saved.seconds += 1.0
	weather.load_state(saved)
	expect([weather.save_state().cues[0].minute, weather.seconds], [4000.0, saved.seconds], "the edits")


func case_cues_to_come_are_saved_once_and_go_to_every_place() -> void:
	var weather := weather_in("coast")
	var there := clock_at(0.0, "highlands")
	for each: Object in [weather, there]:
		each.cue({"minute": 1.0, "action": "calm", "minutes": 1.0})
		each.jump_to(120.0 - 1e-3)
		each.cue({"minute": 2.0, "action": "start", "kind": "storm", "seed": 4})
		each.jump_to(120.0)
	weather.start_storm("hurricane", 3, 1.0)
	var saved := through_json(weather.save_state())
	var minutes := func(of: Dictionary) -> Array: return of.cues.map(func(cue: Dictionary) -> int: return cue.minute)
	expect([minutes.call(saved), saved.elsewhere.map(minutes)], [[2, 3], [[1], [1]]], "the cues' minutes")
	saved.cues.pop_back()
	there.jump_to(900.0)
	for call: String in ["load_state", "sync"]:
		var other := weather_in("highlands" if call == "sync" else "")
		other.call(call, saved)
		other.jump_to(900.0)
		other.place = "highlands"
		expect_state(other, there, "the state after " + call)


func case_a_place_may_have_more_cues_in_all_than_a_clock_holds() -> void:
	var weather := weather_in("coast")
	weather.hold("storm", 2.0)
	weather.jump_to(10.0)
	var saved := weather.save_state()
	for number in 4096:
		saved.cues.append({"minute": 100.0 + number, "action": "calm", "minutes": 1.0})
	var loaded := weather_in()
	var synced := weather_in("highlands")
	loaded.load_state(saved)
	loaded.place = "highlands"
	synced.sync(saved)
	synced.jump_to(10.0)
	for each: Weather in [loaded, synced]:
		var again := each.save_state()
		expect([again.place, each.kind, again.cues.size()], ["highlands", "storm", 4096], "what it has")
		expect(JSON.stringify(again.elsewhere).length() < 4000, true, "that the others are small")

	expect([loaded.hold_calm(1.0, 5.0), loaded.release(0.0)], [false, true], "a full list's answers")
	expect_in_console(["one more than the 4096"])
	expect(weather.load_state(loaded.save_state()), true, "whether its save loads")
	weather.advance(1.0)
	expect(weather.kind, "", "the kind after the release")


func case_a_bad_save_changes_nothing() -> void:
	var saved := _at_hour_fifty().save_state()
	var weather := weather_in("highlands")
	weather.advance(2000.0)
	var before := weather.save_state()
	var other: Dictionary = saved.elsewhere[1]
	var faults := {
		"version 3, from a newer Stormbook": {"version": 3},
		"ends before its startHour": {"state": saved.state.left(40)},
		"its worldSeed": {"worldSeed": -4},
		"its elsewhere": {"elsewhere": 7},
		"before its time. That is in elsewhere.1":
		{"elsewhere": [saved.elsewhere[0], other.merged({"state": ""}, true)]},
		"cue.minute": {"elsewhere": [other.merged({"cues": [{"minute": -1}]}, true)]},
		"its place": {"elsewhere": [other, other]},
		"not what save gives": {"elsewhere": [null]},
	}
	for words: String in faults:
		var bad := saved.merged(faults[words], true)
		expect([weather.load_state(bad), weather.sync(bad)], [false, false], words)
		expect_in_console([words, words])
	expect([weather.save_state(), weather.world_seed], [before, -1], "the state")


func case_a_released_save_has_its_cues_in_every_place() -> void:
	var cue := {"minute": 700.0, "action": "start", "kind": "hurricane", "seed": 7.0, "minutes": 0.0}
	var player := {"seconds": 42900.25, "comfort": 50.0, "health": 80.0, "sheltered": false}
	player.merge({"sinceSeconds": 42900.0, "sinceComfort": 50.0, "sinceHealth": 80.0})
	var weather := weather_in("coast")
	weather.advance(1.0)
	weather.world_seed = 6
	weather.load_state({"seconds": 42900.25, "cues": [cue], "player": player})
	expect([weather.place, weather.kind, weather.channel("health")], ["coast", "hurricane", 80.0], "what it loads")
	for place: String in ["coast", "highlands"]:
		var clock := clock_at(0.0, place, 6)
		clock.cue(cue)
		clock.jump_to(42900.25)
		weather.place = place
		frames_to_arrive(weather)
		expect_state(weather, clock, "the state in " + place)


func case_a_client_keeps_its_time_place_and_player() -> void:
	var host := _at_hour_fifty()
	var client := weather_in("highlands")
	client.set_player(100.0, 55.0)
	client.sync(through_json(host.save_state()))
	client.advance_to(host.seconds)
	host.hold("drizzle", 1.0, 30.0)
	client.advance(2.0)
	client.sync(through_json(host.save_state()))
	expect([client.place, client.world_seed, client.channel("health")], ["highlands", 41, 55.0], "what is its own")
	host.advance(2.0)
	for place: String in ["highlands", "coast"]:
		host.place = place
		client.place = place
		frames_to_arrive(host)
		frames_to_arrive(client)
		expect(client.save_state().state, host.save_state().state, "the state in " + place)
	expect_told_the_truth(client)


func case_a_hosts_place_that_lags_is_caught_up_with_over_frames() -> void:
	var host := weather_in("coast")
	var client := weather_in("highlands")
	host.hold("storm", 2.0)
	host.jump_to(30.0 * 3600.0)
	client.skip(host.seconds)
	client.sync(host.save_state())
	var before: String = client.save_state().state
	for frame in 500:
		client.advance(0.0)
	host.place = "highlands"
	expect(before != host.save_state().state, true, "that the sync itself walks nothing")
	expect([client.place, client.save_state().state], ["highlands", host.save_state().state], "the state")
	expect_told_the_truth(client)


func case_a_rust_servers_save_is_loaded_and_synced() -> void:
	var server: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://server.json"))
	var loaded := weather_in()
	var synced := weather_in("highlands")
	loaded.load_state(server.saved)
	synced.sync(server.saved)
	for weather: Weather in [loaded, synced]:
		weather.advance_to(server.seconds)
		expect([weather.place, weather.world_seed], ["highlands", 77], "its place and world")
		expect_near(weather.channel("rain"), server.rain, 1e-9, "the rain")
	var walker := weather_in()
	walker.load_state(server.saved)
	walker.place = "coast"
	expect(walker.kind, "hurricane", "the held kind in a place that the server didn't save")
	loaded.hold("storm", 1.0)
	FileAccess.open("res://from_godot.json", FileAccess.WRITE).store_string(JSON.stringify(loaded.save_state()))


func case_a_plain_save_of_another_place_leaves_the_sky_alone() -> void:
	var weather := weather_in("coast")
	var server := clock_at(100.0, "highlands")
	server.hold("storm", 2.0, 0.0)
	weather.advance(110.0)
	weather.sync(server.save())
	expect_state(weather, clock_at(110.0, "coast"), "the state here")
	weather.place = "highlands"
	frames_to_arrive(weather)
	expect(weather.kind, "storm", "the kind there")


func _at_hour_fifty() -> Weather:
	var weather := weather_in("coast")
	weather.world_seed = 41
	weather.jump_to(180000.0 + 1.0 / 3.0)
	for frame in 1000:
		weather._process(0.0)
	weather.hold("hurricane", 10.0 / 3.0, 100.0 / 7.0)
	weather.advance(200.0 / 3.0)
	weather.cue({"minute": weather.now_minute() + 10.0 / 7.0, "action": "release", "blendSeconds": 200.0 / 3.0})
	return weather


# The state and the player in each place in turn.
func _walk(weather: Weather) -> Array:
	var seen := []
	for place: String in ["coast", "highlands", ""]:
		weather.advance(50.0)
		weather.place = place
		frames_to_arrive(weather)
		seen += [weather.save_state().state, weather.save_state().player]
	return seen
