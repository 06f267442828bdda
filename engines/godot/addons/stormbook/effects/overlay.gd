extends Node2D
## The weather over a 2D world. It is in the world's canvas, so a CanvasModulate's night darkens it too.
## East is to the right, and north is up.

const StormbookClouds := preload("clouds.gd")
const StormbookLook := preload("look.gd")
const SHADER := preload("overlay.gdshader")
## The depth of fog that is seen through, as if in metres.
const FOG_DEPTH := 70.0
## After this many seconds the shader's patterns repeat.
const CYCLE_SECONDS := 200.0
## The brightness of the world that the hour's tint is right for.
const VEIL_COLOURING := 0.6

var _seconds := 0.0
var _wafted := Vector2.ZERO
var _blown := Vector2.ZERO


func _init() -> void:
	name = "Overlay"
	material = ShaderMaterial.new()
	material.shader = SHADER
	material.set_shader_parameter(&"billows", StormbookClouds.billows())
	z_as_relative = false
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	visible = false


# It reaches past the view, which an interpolated camera may not have quite where it is said to be.
func _draw() -> void:
	draw_rect(Rect2(-0.5, -0.5, 2.0, 2.0), Color.WHITE)


func blow(look: StormbookLook, delta: float) -> void:
	_seconds = fmod(_seconds + delta, CYCLE_SECONDS)
	_wafted = (_wafted + look.downwind * delta).posmod(CYCLE_SECONDS)
	_blown = (_blown + look.wind * look.downwind * delta).posmod(CYCLE_SECONDS)
	material.set_shader_parameter(&"seconds", _seconds)
	material.set_shader_parameter(&"wafted", _wafted)
	material.set_shader_parameter(&"blown", _blown)


## What falls is given apart from the look, since the game may draw some of it itself.
func show_look(look: StormbookLook, is_wanted: bool, falls: Vector3, light: float) -> void:
	var has_air := look.cover + look.fog + look.flash > 0.0 or look.day != null
	visible = is_wanted and (light != 1.0 or falls != Vector3.ZERO or has_air)
	if not visible:
		return
	transform = get_canvas_transform().affine_inverse().scaled_local(get_viewport_rect().size)
	material.set_shader_parameter(&"gloom", 1.0 - sqrt(minf(light, 1.0)))
	material.set_shader_parameter(&"greyness", 0.3 * look.overcast())
	material.set_shader_parameter(&"fog", 1.0 - exp(-look.fog * FOG_DEPTH))
	material.set_shader_parameter(&"haze", look.haze_by_day())
	material.set_shader_parameter(&"flash", Color(look.LIGHTNING, 0.3 * minf(look.flash, 2.0)))
	material.set_shader_parameter(&"falls", falls)
	material.set_shader_parameter(&"slant", look.wind * look.downwind.x)
	material.set_shader_parameter(&"veil", _veil(look))


# A blend can't tint each colour by its own factor, so the hour dims all alike and adds back what it favours.
func _veil(look: StormbookLook) -> Color:
	if look.day == null:
		return Color(0.0, 0.0, 0.0, 0.0)
	var tint := look.day.tint
	var kept := minf(tint.r, minf(tint.g, tint.b))
	var added := VEIL_COLOURING * (tint - Color(kept, kept, kept))
	return Color(added, 1.0 - kept)
