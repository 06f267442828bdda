# Prints a Curve resource's value at each x after its name, as Godot 3 reads it.
extends SceneTree


func _init():
	var arguments = Array(OS.get_cmdline_args())
	var curve = load("res://%s.tres" % arguments[2])
	for x in arguments.slice(3, arguments.size() - 1):
		print("y=%.8f" % curve.interpolate(float(x)))
	quit()
