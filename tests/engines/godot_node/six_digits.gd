# For Godot 3.
extends SceneTree

const Storm = preload("storm.gd")
const Tuned = preload("tuned.gd")


func _init():
	var clock = Storm.Clock.new(Tuned.VALUES, 5, "coast")
	clock.jump_to(180012.3456789)
	clock.hold("storm", 1.0 / 3.0, 7.7)
	var saved = str2var(var2str(clock.save()))
	var loaded = Storm.Clock.new(Tuned.VALUES, 0)
	var is_restored = loaded.restore(saved)
	var is_rounded = abs(saved.seconds - clock.seconds) > 0.1
	clock.advance_to(180100.0)
	loaded.advance_to(180100.0)
	print(
		"rounded: %s, restored: %s, the same: %s" % [is_rounded, is_restored, loaded.save().state == clock.save().state]
	)
