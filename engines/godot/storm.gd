# SPDX-License-Identifier: MIT
# Stormbook's weather in GDScript: single storms and the running clock. It needs the folder generator/ beside
# it, and keeps to what Godot 3 and 4 have in common. A tuning is the Dictionary of tuning.json.
extends "generator/common.gd"

# These are no inner classes because Godot 4 refuses one that is named like any class or autoload of the game.
const Clock = preload("generator/clock.gd")
const Plan = preload("generator/plan.gd")
const Player = preload("generator/player.gd")
const Sample = preload("generator/sample.gd")
const Walk = preload("generator/walk.gd")
const Luck = preload("generator/luck.gd")
const StormbookReader = preload("generator/reader.gd")


# Every tick of one storm as a Sample, then those in which its surge and own channels settle. With no kind it
# is of the kind on show. Empty if the tuning or the kind is refused.
static func generate(tuning, storm_seed, kind: String = "") -> Array:
	var walk := Walk.new(tuning, kind)
	if walk.problem != "":
		return []
	walk.start(storm_seed)
	var samples: Array = [walk.now]
	while walk.step() or walk.step_in_tail():
		samples.append(walk.now)
	return samples


# Reads the bytes or the text of a tuning file as the notebook would. Under "tuning" is the whole tuning or, if the
# file is refused, nothing. Under "problem" is then the reason, which begins with the path of what is wrong.
static func from_json(file) -> Dictionary:
	var reader: StormbookReader = StormbookReader.new()
	var tuning: Dictionary = reader.read_file(file)
	return {"tuning": tuning if reader.problem == "" else {}, "problem": reader.problem}
