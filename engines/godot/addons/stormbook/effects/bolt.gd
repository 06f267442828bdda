extends MeshInstance3D
## A forked bolt, somewhere ahead of the camera. It is decoration: the weather says only when lightning strikes.

const HEIGHT := 170.0
const STEP := 6.0

var _random := RandomNumberGenerator.new()
var _ribbons := ImmediateMesh.new()


func _init() -> void:
	var look := StandardMaterial3D.new()
	look.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	look.cull_mode = BaseMaterial3D.CULL_DISABLED
	look.albedo_color = Color(0.93, 0.95, 1.0)
	look.disable_fog = true
	material_override = look
	mesh = _ribbons
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	visible = false


func strike(shape: int) -> void:
	var camera := get_viewport().get_camera_3d()
	if camera == null:
		return
	_random.seed = shape
	var facing := Basis(Vector3.UP, camera.global_rotation.y + _random.randf_range(-0.6, 0.6))
	var foot := camera.global_position - facing.z * _random.randf_range(200.0, 350.0)
	global_transform = Transform3D(facing, Vector3(foot.x, 0.0, foot.z))
	_ribbons.clear_surfaces()
	_add_branch(Vector3(0.0, HEIGHT, 0.0), -STEP, 0.0, 0.7)


func _add_branch(top: Vector3, lowest: float, lean: float, half_width: float) -> void:
	var points: Array[Vector3] = [top]
	while points[-1].y > lowest:
		points.append(
			points[-1] + STEP * Vector3(lean + _random.randf_range(-0.7, 0.7), -_random.randf_range(0.5, 1.2), 0.0)
		)
	_ribbons.surface_begin(Mesh.PRIMITIVE_TRIANGLE_STRIP)
	for point in points:
		_ribbons.surface_add_vertex(point + Vector3.LEFT * half_width)
		_ribbons.surface_add_vertex(point + Vector3.RIGHT * half_width)
	_ribbons.surface_end()
	for point in points:
		if half_width > 0.2 and _random.randf() < 0.13:
			_add_branch(point, point.y - 70.0 * half_width, _random.randf_range(-0.9, 0.9), half_width / 2.0)
