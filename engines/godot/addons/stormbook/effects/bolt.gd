extends MeshInstance3D
## A forked bolt, and the light that it throws.

const StormbookLook := preload("look.gd")
const SHADER := preload("bolt.gdshader")
## Strikes land in a square of this side, which repeats over the world. So players who are together see the same
## bolt in the same spot, and wherever they are one lands within sight.
const AREA := 900.0
const HEIGHT := 240.0
const STEP := 6.0
const EYE_HEIGHT := 2.0
const DEEPEST_GROUND := 4000.0

## From the camera to where the bolt leaves the clouds.
var direction := Vector3.UP

var _random := RandomNumberGenerator.new()
var _ribbons := ImmediateMesh.new()
var _material := ShaderMaterial.new()
var _eye := Vector3.ZERO
var _sea_height := -INF
var _has_landed := false
# The light is no node, so that nothing takes it for the scene's sun.
var _light := RenderingServer.directional_light_create()
var _lamp := RenderingServer.instance_create()


func _init() -> void:
	name = "Bolt"
	_material.shader = SHADER
	_material.set_shader_parameter(&"height", HEIGHT)
	material_override = _material
	mesh = _ribbons
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	extra_cull_margin = AREA
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	visible = false
	RenderingServer.light_set_color(_light, StormbookLook.LIGHTNING)
	RenderingServer.light_directional_set_sky_mode(_light, RenderingServer.LIGHT_DIRECTIONAL_SKY_MODE_LIGHT_ONLY)
	RenderingServer.instance_set_base(_lamp, _light)


func _ready() -> void:
	set_physics_process(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_WORLD:
		RenderingServer.instance_set_scenario(_lamp, RID())
	elif what == NOTIFICATION_ENTER_WORLD:
		RenderingServer.instance_set_visible(_lamp, false)
		RenderingServer.instance_set_scenario(_lamp, get_world_3d().scenario)
	elif what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_lamp)
		RenderingServer.free_rid(_light)


# Only here may a game with threaded physics be asked where its ground is.
func _physics_process(_delta: float) -> void:
	set_physics_process(false)
	var ground := _ground_below(Vector3(global_position.x, _eye.y + HEIGHT, global_position.z))
	if ground == -INF:
		ground = _ground_below(_eye)
	_land_at(maxf(ground, _sea_height))


## Its place is two numbers from 0 to 1. With no sea, the sea's height is -INF.
func strike(camera: Camera3D, place: Vector2, sea_height: float, shape: int) -> void:
	_has_landed = camera != null
	if camera == null:
		return
	_eye = camera.global_position
	_sea_height = sea_height
	var away := AREA * place - Vector2(_eye.x, _eye.z)
	away -= away.snappedf(AREA)
	var facing := Basis(Vector3.UP, atan2(-away.x, -away.y))
	global_transform = Transform3D(facing, _eye + Vector3(away.x, 0.0, away.y))
	_land_at(-INF)
	set_physics_process(true)
	_random.seed = shape
	_ribbons.clear_surfaces()
	_add_trunk(0.6 + 0.011 * away.length())


func show_look(look: StormbookLook, is_wanted: bool) -> void:
	visible = is_wanted and _has_landed and look.flash > 0.0
	_material.set_shader_parameter(&"brightness", minf(2.5 * look.flash, 1.0))
	RenderingServer.instance_set_visible(_lamp, visible)
	# It casts no shadow, so little of it may reach a shelter.
	var energy := look.flash * lerpf(0.05, 0.45, look.outdoors)
	RenderingServer.light_set_param(_light, RenderingServer.LIGHT_PARAM_ENERGY, energy)


func _ground_below(point: Vector3) -> float:
	var ray := PhysicsRayQueryParameters3D.create(point, point + Vector3.DOWN * DEEPEST_GROUND)
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	return hit.position.y if hit else -INF


# Ground that has no collider is taken to be at the camera's feet.
func _land_at(ground: float) -> void:
	global_position.y = ground if ground > -INF else _eye.y - EYE_HEIGHT
	direction = _eye.direction_to(global_position + Vector3.UP * 0.8 * HEIGHT)
	var from_above := Basis.looking_at(-(direction + Vector3.UP), Vector3.RIGHT)
	RenderingServer.instance_set_transform(_lamp, Transform3D(from_above))


# It goes on below its foot, so that it reaches ground that is lower than it was taken to be.
func _add_trunk(half_width: float) -> void:
	var points := _wander(Vector3(0.0, HEIGHT, 0.0), -HEIGHT / 2.0, 0.0)
	var foot := points.filter(func(point: Vector3) -> bool: return point.y <= 0.0)[0] as Vector3
	_add_branch(points.map(func(point: Vector3) -> Vector3: return point - Vector3(foot.x, 0.0, 0.0)), half_width, 1.0)


func _add_branch(points: Array, half_width: float, strength: float) -> void:
	_ribbons.surface_begin(Mesh.PRIMITIVE_TRIANGLE_STRIP)
	for index in points.size():
		var left := 1.0 if strength == 1.0 else 1.0 - float(index) / points.size()
		for side: float in [-1.0, 1.0]:
			_ribbons.surface_set_uv(Vector2(side, strength * sqrt(left)))
			_ribbons.surface_add_vertex(points[index] + Vector3.RIGHT * side * half_width)
	_ribbons.surface_end()
	for point: Vector3 in points:
		if strength > 0.5 and point.y > 0.25 * HEIGHT and _random.randf() < 0.14:
			var fork := _wander(point, point.y - 70.0 * strength, _random.randf_range(-0.9, 0.9))
			_add_branch(fork, 0.7 * half_width, 0.65 * strength)


func _wander(top: Vector3, lowest: float, lean: float) -> Array[Vector3]:
	var points: Array[Vector3] = [top]
	while points[-1].y > lowest:
		var step := Vector3(lean + _random.randf_range(-0.8, 0.8), -_random.randf_range(0.4, 1.2), 0.0)
		points.append(points[-1] + STEP * step)
	return points
