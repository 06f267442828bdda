# Saves a picture of the addon's demo at each minute given, with a bolt if there is lightning, and prints how
# bright its sky is. docs/pictures/godot-demo.png is the default tuning at minute 29.4.
# With the word "noon" among the minutes, the hour is left out of the light.
extends SceneTree


func _init() -> void:
	var demo: Node = load("res://addons/stormbook/demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var weather := demo.get_node("StormbookWeather")
	var words := Array(OS.get_cmdline_user_args())
	demo.get_node("StormbookEffects").day_and_night = "noon" not in words
	words.erase("noon")
	for minute: String in words:
		weather.jump_to(60.0 * float(minute))
		weather.playing = false
		await create_timer(0.1).timeout
		if weather.channel("lightning") > 1.0:
			_strike_in_view(demo)
		await RenderingServer.frame_post_draw
		var picture := root.get_texture().get_image()
		picture.save_png("res://minute-%s.png" % minute)
		print("sky=", picture.get_pixel(picture.get_width() - 2, 2).get_luminance())
	quit()


# To wait for such a bolt would take hundreds of frames.
func _strike_in_view(demo: Node) -> void:
	var bolt: Node3D = demo.get_node("StormbookEffects/Bolt")
	for second in 3600:
		demo.get_node("StormbookEffects")._since_flash = INF
		demo.get_node("StormbookWeather").struck.emit(0.0, 1, second)
		var foot := bolt.global_position
		if foot.x > 90.0 and foot.z < -150.0 and demo.get_node("Camera").is_position_in_frustum(foot):
			return
