# Photographs the effects over valley.gd, saves the pictures as one sheet.png, and prints the colour of each one's
# sky and ground. It takes the names of the shots to take, or takes all, as for docs/pictures/godot-effects.jpg.
extends SceneTree

const Valley := preload("valley.gd")
const COLUMNS := 4
# The hour, the tuning, and the minute of its storm. In a "driven" shot the level stays at noon, and the effects bring
# the hour. The open world is in a calm.
const SHOTS := {
	"noon-calm": [12.0, "tuning", 0.0],
	"noon-shower": [12.0, "tuning", 3.0],
	"noon-rain": [12.0, "tuning", 11.0],
	"noon-storm": [12.0, "tuning", 30.0],
	"dusk-calm": [17.6, "tuning", 0.0],
	"dusk-shower": [17.6, "tuning", 3.0],
	"dusk-rain": [17.6, "tuning", 11.0],
	"dusk-bolt": [17.6, "tuning", 30.0],
	"night-calm": [0.0, "tuning", 0.0],
	"night-rain": [0.0, "tuning", 11.0],
	"night-bolt": [0.0, "tuning", 30.0],
	"noon-sheltered": [12.0, "tuning", 14.0],
	"noon-snow": [12.0, "snow", 7.0],
	"noon-blizzard": [12.0, "snow", 14.0],
	"night-snow": [0.0, "snow", 10.0],
	"noon-sand": [12.0, "sand", 14.0],
	"driven-dawn": [6.4, "open-world", 0.0],
	"driven-noon": [12.0, "open-world", 0.0],
	"driven-dusk": [17.8, "open-world", 0.0],
	"driven-night": [23.0, "open-world", 0.0],
	"flat-calm": [12.0, "tuning", 0.0],
	"flat-rain": [12.0, "tuning", 14.0],
	"flat-snow": [12.0, "snow", 10.0],
	"flat-driven-night": [17.0, "tuning", 14.0],
}


func _init() -> void:
	await process_frame
	var names := Array(OS.get_cmdline_user_args()) if OS.get_cmdline_user_args() else SHOTS.keys()
	var size := root.size
	var sheet := Image.create(size.x * COLUMNS, size.y * ceili(names.size() / float(COLUMNS)), false, Image.FORMAT_RGB8)
	for index in names.size():
		var picture := await _take(names[index])
		picture.convert(Image.FORMAT_RGB8)
		sheet.blit_rect(picture, Rect2i(Vector2i.ZERO, size), size * Vector2i(index % COLUMNS, index / COLUMNS))
		picture.resize(4, 4, Image.INTERPOLATE_TRILINEAR)
		print(
			"%s %s %s" % [names[index], picture.get_pixel(2, 0).to_html(false), picture.get_pixel(2, 3).to_html(false)]
		)
	sheet.save_png("res://sheet.png")
	quit()


func _take(shot: String) -> Image:
	var hour: float = 12.0 if "driven" in shot else SHOTS[shot][0]
	var level: Node = _side_view() if shot.begins_with("flat") else Valley.new()
	level.set(&"hour", hour)
	var weather: Node = load("res://addons/stormbook/weather.tscn").instantiate()
	weather.tuning_path = "res://%s.json" % SHOTS[shot][1]
	weather.start_with_storm = SHOTS[shot][1] != "open-world"
	weather.start_hour = SHOTS[shot][0]
	weather.get_child(0).day_and_night = "driven" in shot
	weather.playing = false
	weather.sheltered = shot.ends_with("sheltered")
	if weather.sheltered:
		level.build_shelter()
	weather.jump_to(60.0 * SHOTS[shot][2])
	var caption := Label.new()
	caption.text = " " + shot
	level.add_child(weather)
	level.add_child(CanvasLayer.new())
	level.get_child(-1).add_child(caption)
	root.add_child(level)
	for frame in 4:
		await process_frame
	if shot.ends_with("bolt"):
		await _face_a_bolt(weather)
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	level.free()
	return picture


func _face_a_bolt(weather: Node) -> void:
	var bolt: Node3D = weather.find_child("Bolt", true, false)
	for second in 3600:
		weather.struck.emit(0.0, 1, second)
		if absf(bolt.position.x) < 150.0 and bolt.position.z < -300.0:
			break
		weather.get_child(0)._since_flash = INF
	await physics_frame


func _side_view() -> Node2D:
	var level := Node2D.new()
	var blocks := {
		Color(0.45, 0.68, 0.92): Rect2(0.0, 0.0, 1.0, 1.0),
		Color(0.35, 0.55, 0.25): Rect2(0.0, 0.75, 1.0, 0.25),
		Color(0.9, 0.85, 0.72): Rect2(0.2, 0.52, 0.2, 0.23),
		Color(0.65, 0.25, 0.2): Rect2(0.18, 0.45, 0.24, 0.08),
	}
	for colour: Color in blocks:
		var block := ColorRect.new()
		block.color = colour
		block.position = blocks[colour].position * Vector2(root.size)
		block.size = blocks[colour].size * Vector2(root.size)
		level.add_child(block)
	return level
