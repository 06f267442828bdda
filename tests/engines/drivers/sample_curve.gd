# Given a Curve resource, a method and some x, prints the curve's value at each.
extends SceneTree


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var curve: Curve = load("res://%s.tres" % arguments[0])
	for x in arguments.slice(2):
		print("y=%.8f" % curve.call(arguments[1], float(x)))
	quit()
