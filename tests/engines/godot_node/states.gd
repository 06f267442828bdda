extends "game.gd"

const OPEN_WORLD := "open-world.json"


func case_a_state_names_the_weather_and_is_told_of_after_its_storm() -> void:
	var weather := weather_in("valley", OPEN_WORLD)
	var heard := []
	weather.storm_started.connect(func(kind: String, _seed: int) -> void: heard.append(kind))
	weather.state_started.connect(func(key: String) -> void: heard.append([key, weather.is_state(key)]))
	weather.hold("shower", 3.0)
	weather.advance(300.0)
	expect([weather.state, weather.is_state("Raining"), weather.is_state("moon")], ["raining", true, false], "it")
	expect(heard.find(["raining", true]) > heard.find("shower"), true, "the order of %s" % [heard])
	expect_told_the_truth(weather)


func case_states_pair_up_through_places_loads_retunes_and_worlds() -> void:
	var weather := _in_rain()
	var saved := through_json(weather.save_state())
	weather.place = "pass"
	frames_to_arrive(weather)
	expect_told_the_truth(weather)
	expect(weather.state, "snowing", "the state on the pass")
	weather.load_state(saved)
	expect_told_the_truth(weather)
	var renamed := tuning_of(OPEN_WORLD)
	renamed.states[1].key = "pouring"
	weather.retune(renamed)
	weather._process(0.0)
	expect(weather.get_meta("states").has("pouring"), true, "whether a paused node tells of a retune")
	weather.world_seed = 5
	weather.skip(9000.0)
	expect_told_the_truth(weather)


func case_the_storm_and_states_end_as_the_node_leaves_the_tree_and_start_again_on_its_return() -> void:
	var weather := _in_rain()
	var told: Array = weather.get_meta("states")
	weather._exit_tree()
	expect([told, weather.get_meta("told")], [[], []], "the states and the storm outside the tree")
	weather._process(0.0)
	expect(weather.get_meta("told").has("shower"), true, "whether the shower starts again")
	expect(told.has("raining"), true, "whether it rains again")
	expect_told_the_truth(weather)


func _in_rain() -> Weather:
	var weather := weather_in("valley", OPEN_WORLD)
	weather.hold("shower", 3.0)
	weather.advance(300.0)
	return weather
