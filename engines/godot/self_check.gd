# Holds storm.gd, as your Godot runs it, to values that Stormbook worked out for this tuning.
#     godot --headless -s self_check.gd
extends SceneTree

const Storm = preload("storm.gd")
const Tuned = preload("tuned.gd")
const CHANNELS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"]
# Kind, seed, ticks, then the sums of the channels, comfort, health and own channels.
const STORMS = [
# STORMS
]
# Seconds, strikes so far, the channels, tide, sea level, rip current and own channels.
const INSTANTS = [
# INSTANTS
]

var _strikes = 0


func _init():
	var problem = _check(Tuned.VALUES)
	print("Stormbook self-check ", "passed" if problem == "" else "FAILED: " + problem)
	quit(0 if problem == "" else 1)


func _check(tuning):
	for row in STORMS:
		var samples = Storm.generate(tuning, row[1], tuning.kinds[int(row[0])].key if tuning.has("kinds") else "")
		var found = [row[0], row[1], samples.size()]
		for channel in CHANNELS + ["comfort", "health"]:
			found.append(0.0)
			for sample in samples:
				found[-1] += sample.get(channel)
		found.append(0.0)
		for sample in samples:
			for value in sample.own.values():
				found[-1] += abs(value)
		if not _agree(found, row):
			return "storm %d differs from the notebook's" % row[1]

	var clock = Storm.Clock.new(tuning, tuning.worldSeed)
	# The two versions of Godot connect signals differently.
	if Engine.get_version_info().major < 4:
		clock.callv("connect", ["struck", self, "_count_strike"])
	else:
		clock.callv("connect", ["struck", get("_count_strike")])
	for row in INSTANTS:
		clock.advance_to(row[0])
		var found = [row[0], _strikes]
		for channel in CHANNELS + ["tide", "sea_level", "rip_current"]:
			found.append(clock.get(channel))
		found.append(0.0)
		for own in tuning.get("ownChannels", []):
			found[-1] += abs(clock.channel(own.key))
		if not _agree(found, row):
			return "the clock differs from the notebook's at second %s" % row[0]
	return ""


func _count_strike(_seconds, _storm_seed, _storm_second):
	_strikes += 1


func _agree(found, expected):
	for i in found.size():
		if not abs(found[i] - expected[i]) <= 1e-9 * (1.0 + abs(expected[i])):
			return false
	return true
