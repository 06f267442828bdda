extends "game.gd"

const TWENTY_HOURS := 72000.0


func case_a_late_joiner_lives_through_none_of_the_past() -> void:
	var host := weather_in("coast")
	host.advance(100.0)
	host.jump_to(TWENTY_HOURS)
	var whole := host.save_state()
	for saved: Dictionary in [whole, whole.merged({"elsewhere": []}, true), clock_at(TWENTY_HOURS, "coast").save()]:
		var client := weather_in("highlands")
		var heard := _listen_to(client)
		client.sync(through_json(saved))
		expect(client.advance_to(INF), false, "a bad time")
		expect_in_console(["inf"])
		expect(client.seconds, 0.0, "the time after it")
		client.advance_to(TWENTY_HOURS)
		expect([heard.size() <= 1, client.channel("health")], [true, 100.0], "few signals, and the health")
		expect_state(client, clock_at(TWENTY_HOURS, "highlands"), "the state")
		expect_told_the_truth(client)


func case_a_client_that_is_slightly_behind_misses_no_strike() -> void:
	var pair := [weather_in("coast"), weather_in("coast")]
	var heard := pair.map(_listen_to)
	for weather: Weather in pair:
		weather.hold("hurricane", 5.0)
	for message in 100:
		pair[0].advance(3.0)
		pair[1].sync(pair[0].save_state())
		pair[1].advance_to(pair[0].seconds)
	expect([heard[0].size() > 10, heard[1]], [true, heard[0]], "what the client hears")


func case_going_on_by_its_own_time_far_behind_a_host_is_one_warning() -> void:
	var saved := clock_at(3600.0).save()
	var joined := weather_in()
	joined.sync(saved)
	joined.jump_to(3600.0)
	joined.advance(0.1)
	expect_in_console([])
	var weather := weather_in()
	weather.playing = true
	for frame in 3:
		weather.sync(saved)
		weather._process(0.1)
	expect_in_console(["jump_to"])


func case_a_plain_save_gives_its_cues_to_no_other_place() -> void:
	for here: String in ["coast", "highlands"]:
		var server := clock_at(100.0, "coast")
		server.hold("hurricane", 4.0, 5.0)
		var client := weather_in(here)
		client.advance(100.0)
		client.sync(server.save())
		client.advance(10.0)
		server.advance_to(110.0)
		for place: String in ["coast", "highlands", ""]:
			client.place = place
			frames_to_arrive(client)
			expect_state(client, server if place == "coast" else clock_at(110.0, place), "the state in " + place)


func case_a_stage_that_a_host_brings_is_told_even_from_far_behind() -> void:
	for lag: float in [0.2, 6000.0]:
		var server := clock_at(0.0, "coast")
		var client := weather_in("coast")
		for each: Object in [server, client]:
			each.hold("storm", 0.1, 0.0)
			each.advance_to(100.0)
		var heard := _listen_to(client)
		client.advance(lag)
		heard.clear()
		server.release(20000.0)
		client.sync(server.save())
		server.jump_to(client.seconds)
		for frame in 200:
			client._process(0.0)
		expect(heard, [server.stage], "what is told after a lag of %s" % lag)


func case_unitys_save_is_loaded_and_synced_whatever_keys_are_added() -> void:
	var saved: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://from_unity.json"))
	for part: Dictionary in [saved, saved.player, saved.cues[0], saved.elsewhere[0], saved.elsewhere[0].cues[0]]:
		part.mood = [1]
	var there := clock_at(0.0)
	there.restore(saved.elsewhere[0])
	there.jump_to(saved.seconds)
	for call: String in ["load_state", "sync"]:
		var weather := weather_in("highlands")
		expect(weather.call(call, saved), true, call)
		weather.jump_to(saved.seconds)
		weather.place = "highlands"
		expect_state(weather, there, "the state after " + call)
		expect([weather.kind, weather.save_state().cues.size()], ["storm", 1], "the held kind, and the cues to come")


func case_an_entry_with_no_state_is_that_place_at_time_0() -> void:
	var cue := {"minute": 1.0, "action": "start", "kind": "storm", "seed": 3}
	var there := clock_at(0.0, "highlands", 8)
	there.cue(cue)
	there.jump_to(200.0)
	for blanks: Dictionary in [{}, {"version": 0, "worldSeed": 0, "state": ""}, {"version": 2, "state": ""}]:
		var saved := clock_at(200.0, "coast", 8).save()
		saved.elsewhere = [blanks.merged({"place": "highlands", "seconds": 0, "cues": [cue]})]
		for call: String in ["load_state", "sync"]:
			var weather := weather_in("highlands")
			weather.call(call, saved)
			weather.jump_to(200.0)
			weather.place = "highlands"
			expect_state(weather, there, "the state after " + call)


func _listen_to(weather: Weather) -> Array:
	var heard := []
	weather.struck.connect(func(at: float, _seed: int, _second: int) -> void: heard.append(at))
	weather.storm_started.connect(func(kind: String, _seed: int) -> void: heard.append(kind))
	weather.stage_changed.connect(heard.append)
	return heard
