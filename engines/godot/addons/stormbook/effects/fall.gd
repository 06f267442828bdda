extends GPUParticles3D
## Rain, snow or sand, in a box that follows the camera.
##
## What leaves one side of the box comes in at the other. So the air is full at once after a cut, and at any speed.

const StormbookLook := preload("look.gd")
const MOTION := preload("fall_motion.gdshader")
const DROP := preload("fall.gdshader")
# Lengths are in metres and speeds in metres a second. A drop is smeared over the way that it goes in blur_seconds.
const RAIN := {
	"name": "Rain",
	"amount": 12000,
	"box": 26.0,
	"fall_speed": 15.0,
	"wind_speed": 10.0,
	"width": 0.012,
	"blur_seconds": 0.035,
	"flutter": 0.0,
	"colour": Color(0.78, 0.83, 0.9, 0.42),
}
const SNOW := {
	"name": "Snow",
	"amount": 16000,
	"box": 20.0,
	"fall_speed": 1.5,
	"wind_speed": 7.0,
	"width": 0.045,
	"blur_seconds": 0.008,
	"flutter": 0.3,
	"colour": Color(1.0, 1.0, 1.0, 0.95),
}
const SAND := {
	"name": "Sand",
	"amount": 12000,
	"box": 16.0,
	"fall_speed": 0.6,
	"wind_speed": 20.0,
	"width": 0.016,
	"blur_seconds": 0.015,
	"flutter": 0.2,
	"colour": Color(0.9, 0.74, 0.5, 0.6),
}
## Drops go at whole eighths of the speed, so after this many boxes every one of them is back where it began.
const BOXES_IN_A_CYCLE := 8.0

var _sort: Dictionary
var _motion := ShaderMaterial.new()
var _drop := ShaderMaterial.new()
var _travelled := Vector3.ZERO


func _init(sort := RAIN) -> void:
	_sort = sort
	name = sort.name
	amount = sort.amount
	amount_ratio = 0.0
	explosiveness = 1.0
	lifetime = 600.0
	fixed_fps = 0
	interpolate = false
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	visible = false
	_motion.shader = MOTION
	_motion.set_shader_parameter(&"box", sort.box)
	_motion.set_shader_parameter(&"flutter", sort.flutter)
	process_material = _motion
	_drop.shader = DROP
	_drop.set_shader_parameter(&"width", sort.width)
	material_override = _drop
	draw_pass_1 = QuadMesh.new()


func blow(look: StormbookLook, delta: float) -> void:
	var across: Vector2 = _sort.wind_speed * look.wind * look.downwind
	var velocity := Vector3(across.x, -_sort.fall_speed, across.y)
	_travelled = (_travelled + velocity * delta).posmod(BOXES_IN_A_CYCLE * _sort.box)
	_motion.set_shader_parameter(&"travelled", _travelled)
	_drop.set_shader_parameter(&"smear", velocity * _sort.blur_seconds)


func follow(camera: Camera3D) -> void:
	if camera == null:
		return
	var zoom := _zoom_for(camera)
	global_position = camera.global_position - 0.3 * zoom * _sort.box * camera.global_basis.z
	visibility_aabb = AABB().grow(zoom * _sort.box)
	_motion.set_shader_parameter(&"zoom", zoom)


func show_share(share: float, opacity: float, look: StormbookLook) -> void:
	amount_ratio = share if opacity > 0.0 else 0.0
	visible = amount_ratio > 0.0
	if not visible:
		return
	var colour := look.lit(_sort.colour.darkened(0.2 * look.darkness))
	# At night the eye finds drops in what little light there is.
	colour = colour.lerp(_sort.colour, 0.15)
	_drop.set_shader_parameter(&"colour", Color(colour, colour.a * opacity))


# An orthogonal camera would see the box's sides, so box and drops are enlarged to fill its view. That moves every
# drop, so it goes by steps.
func _zoom_for(camera: Camera3D) -> float:
	if camera.projection != Camera3D.PROJECTION_ORTHOGONAL:
		return 1.0
	return pow(1.5, ceilf(log(2.8 * camera.size / _sort.box) / log(1.5)))
