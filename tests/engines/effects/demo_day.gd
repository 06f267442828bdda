# Photographs the demo, saves the pictures as one sheet.png, and prints the colour of each one's sky and island.
# It takes the hours to show, which run on past 24, with a "p" before one to go to the next place first.
# With none, and the open world as the tuning, it takes those of docs/pictures/godot-day.jpg.
extends SceneTree

const COLUMNS := 4
const WHOLE_DAY := ["5.6", "6.3", "7.5", "10", "13.8", "16", "18.2", "23", "p10", "16", "18.2", "31.5"]

var _demo: Node = load("res://addons/stormbook/demo.tscn").instantiate()
var _weather := _demo.get_node("StormbookWeather")
var _caption := Label.new()


func _init() -> void:
	await process_frame
	_weather.playing = false
	_weather.blend_seconds = 0.0
	_demo.get_node("Readout").hide()
	_caption.add_theme_constant_override(&"outline_size", 4)
	_caption.add_theme_color_override(&"font_outline_color", Color.BLACK)
	_caption.add_theme_font_size_override(&"font_size", 13)
	_demo.add_child(_caption)
	root.add_child(_demo)
	var shots := Array(OS.get_cmdline_user_args()) if OS.get_cmdline_user_args() else WHOLE_DAY
	var size := root.size
	var sheet := Image.create(size.x * COLUMNS, size.y * ceili(shots.size() / float(COLUMNS)), false, Image.FORMAT_RGB8)
	for index in shots.size():
		var picture := await _take(shots[index])
		picture.convert(Image.FORMAT_RGB8)
		sheet.blit_rect(picture, Rect2i(Vector2i.ZERO, size), size * Vector2i(index % COLUMNS, index / COLUMNS))
		var sky := _colour(picture, Rect2(0.1, 0.25, 0.8, 0.15))
		print("%s %s %s" % [shots[index], sky, _colour(picture, Rect2(0.4, 0.56, 0.2, 0.08))])
	sheet.save_png("res://sheet.png")
	quit()


func _take(shot: String) -> Image:
	if shot.begins_with("p"):
		_press_p()
	var hours: float = float(shot.trim_prefix("p")) - _weather.start_hour
	_weather.jump_to(hours * _demo.get_node("Director").day_seconds() / 24.0)
	# Another place takes a few frames to catch up, which need not be drawn.
	RenderingServer.render_loop_enabled = false
	for frame in 30:
		await process_frame
	RenderingServer.render_loop_enabled = true
	_caption.text = " " + _demo.get_node("Readout").headline().get_slice(" (", 0)
	for frame in 3:
		await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


func _press_p() -> void:
	var event := InputEventKey.new()
	event.keycode = KEY_P
	event.pressed = true
	root.push_input(event)


# The mean of a part of a picture, whose sides are taken as 1.
func _colour(picture: Image, part: Rect2) -> String:
	var size := Vector2(picture.get_size())
	var region := picture.get_region(Rect2(part.position * size, part.size * size))
	region.resize(1, 1, Image.INTERPOLATE_TRILINEAR)
	return region.get_pixel(0, 0).to_html(false)
