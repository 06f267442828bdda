# Saves a picture of the addon's demo at each minute given, with a bolt if there is lightning, and prints how
# bright its sky is. docs/godot-demo.png is the default tuning at minute 31.36.
extends SceneTree


func _init() -> void:
	var demo: Node = load("res://addons/stormbook/demo.tscn").instantiate()
	root.add_child(demo)
	var weather := demo.get_node("StormbookWeather")
	for minute in OS.get_cmdline_user_args():
		weather.jump_to(60.0 * float(minute))
		weather.playing = false
		await create_timer(0.1).timeout
		weather.playing = true
		await RenderingServer.frame_post_draw
		while weather.channel("lightning") > 1.0 and not _has_bolt_in_view(demo):
			await RenderingServer.frame_post_draw
		var picture := root.get_texture().get_image()
		picture.save_png("res://minute-%s.png" % minute)
		print("sky=", picture.get_pixel(picture.get_width() - 2, 2).get_luminance())
	quit()


func _has_bolt_in_view(demo: Node) -> bool:
	var bolt: Node3D = demo.get_node("StormbookEffects/Bolt")
	var is_clear_of_text := bolt.global_position.x > 0.0
	return bolt.visible and is_clear_of_text and demo.get_node("Camera").is_position_in_frustum(bolt.global_position)
