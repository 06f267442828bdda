extends "backdrop.gd"
## Dawn, dusk, the moon and the stars. They are drawn over the game's sky, so that may be of any sort.

const StormbookLook := preload("look.gd")
const SHADER := preload("night_sky.gdshader")


func _init() -> void:
	super(SHADER, 0)
	name = "NightSky"


func show_look(look: StormbookLook, is_wanted: bool) -> void:
	visible = is_wanted and look.day != null and look.day.night + look.day.glow > 0.0
	if not visible:
		return
	_material.set_shader_parameter(&"night", look.day.night)
	_material.set_shader_parameter(&"glow", look.day.glow)
	_material.set_shader_parameter(&"sun", look.day.sun)
	_material.set_shader_parameter(&"moon", look.day.moon)
	_material.set_shader_parameter(&"light", 1.0 - 0.75 * look.darkness)
