extends GPUParticles3D
## Streaks of rain in a box that follows the camera.

const FALL_SPEED := 22.0
const WIND_SPEED := 12.0
const HALF_BOX := Vector3(14.0, 8.0, 14.0)

var _motion := ParticleProcessMaterial.new()


func _init() -> void:
	amount = 9000
	amount_ratio = 0.0
	lifetime = 0.6
	visibility_aabb = AABB(-3.0 * HALF_BOX, 6.0 * HALF_BOX)
	transform_align = TRANSFORM_ALIGN_Z_BILLBOARD_Y_TO_VELOCITY
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	_motion.emission_shape = ParticleProcessMaterial.EMISSION_SHAPE_BOX
	_motion.emission_box_extents = HALF_BOX
	_motion.gravity = Vector3.ZERO
	_motion.spread = 2.0
	process_material = _motion

	var look := StandardMaterial3D.new()
	look.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	look.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	look.albedo_color = Color(0.75, 0.8, 0.88, 0.3)
	# A drop at the lens would fill the picture.
	look.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA
	look.distance_fade_min_distance = 1.0
	look.distance_fade_max_distance = 5.0
	var streak := QuadMesh.new()
	streak.size = Vector2(0.014, 0.6)
	streak.material = look
	draw_pass_1 = streak


## Slants the rain by a wind from 0 to about 1, and keeps it falling past the camera.
func blow(wind: float) -> void:
	var velocity := Vector3(WIND_SPEED * clampf(wind, -3.0, 3.0), -FALL_SPEED, 0.0)
	_motion.direction = velocity.normalized()
	_motion.initial_velocity_max = velocity.length()
	_motion.initial_velocity_min = 0.8 * velocity.length()
	var camera := get_viewport().get_camera_3d()
	if camera:
		var ahead := camera.global_position - camera.global_basis.z * HALF_BOX.z / 2.0
		global_transform = Transform3D(Basis.IDENTITY, ahead - velocity * lifetime / 2.0)
