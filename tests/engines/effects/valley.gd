extends Node3D
## A level with a sky of its own and a day and night cycle, which sets the sun, moon, sky and fog on every frame.

const GROUND := 800.0

var hour := 12.0
var sun := DirectionalLight3D.new()
var moon := DirectionalLight3D.new()
var camera := Camera3D.new()
var environment := Environment.new()

var _sky := ProceduralSkyMaterial.new()


func _init() -> void:
	position.y = GROUND
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = _sky
	environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	environment.fog_enabled = true
	environment.fog_sky_affect = 0.0
	var air := WorldEnvironment.new()
	air.environment = environment
	sun.shadow_enabled = true
	moon.sky_mode = DirectionalLight3D.SKY_MODE_LIGHT_ONLY
	moon.light_color = Color(0.6, 0.7, 1.0)
	moon.rotation_degrees = Vector3(-35.0, -140.0, 0.0)
	camera.position = Vector3(0.0, 1.7, 0.0)
	camera.rotation_degrees.x = 10.0
	camera.fov = 62.0
	for node: Node in [air, sun, moon, camera]:
		add_child(node)
	_build_land()


func _process(_delta: float) -> void:
	var height := sin((hour - 6.0) / 12.0 * PI)
	var day := smoothstep(0.05, 0.5, height)
	var light := smoothstep(-0.15, 0.12, height)
	sun.rotation = Vector3(-0.9 * asin(height), 0.9 + 0.31 * (hour - 12.0), 0.0)
	sun.light_energy = light * lerpf(0.7, 1.2, day)
	sun.light_color = Color(1.0, 0.55, 0.3).lerp(Color(1.0, 0.97, 0.9), day)
	moon.light_energy = 0.2 * (1.0 - light)
	moon.visible = light < 1.0
	var horizon := Color(0.06, 0.08, 0.15).lerp(Color(0.98, 0.56, 0.3).lerp(Color(0.7, 0.82, 0.93), day), light)
	_sky.sky_top_color = Color(0.01, 0.02, 0.06).lerp(Color(0.22, 0.25, 0.48).lerp(Color(0.2, 0.44, 0.85), day), light)
	_sky.sky_horizon_color = horizon
	_sky.ground_horizon_color = horizon
	environment.fog_light_color = horizon
	environment.fog_density = lerpf(0.001, 0.0005, day)


func _build_land() -> void:
	var floor_shape := CollisionShape3D.new()
	floor_shape.shape = WorldBoundaryShape3D.new()
	var body := StaticBody3D.new()
	body.add_child(floor_shape)
	add_child(body)
	_add(PlaneMesh.new(), Vector3.ZERO, Vector3(1500.0, 1.0, 1500.0), Color(0.33, 0.45, 0.22))
	_add(BoxMesh.new(), Vector3(-7.0, 1.5, -17.0), Vector3(6.0, 3.0, 5.0), Color(0.88, 0.84, 0.75))
	_add(PrismMesh.new(), Vector3(-7.0, 4.0, -17.0), Vector3(7.0, 2.0, 6.0), Color(0.62, 0.25, 0.18))
	var cone := CylinderMesh.new()
	cone.top_radius = 0.0
	cone.radial_segments = 7
	for tree in 14:
		var at := Vector3(6.0 + 1.2 * tree * (tree * 5 % 7 - 3), 3.4, -13.0 - 5.5 * tree)
		_add(cone, at, Vector3(3.2, 2.6, 3.2), Color(0.14, 0.3, 0.17))
		_add(BoxMesh.new(), at + Vector3.DOWN * 2.9, Vector3(0.4, 1.0, 0.4), Color(0.3, 0.2, 0.14))
	for hill in 7:
		var size := Vector3(420.0, 35.0 + 14.0 * (hill * 3 % 4), 300.0)
		_add(cone, Vector3(230.0 * (hill - 3), size.y, -620.0 - 70.0 * (hill % 3)), size, Color(0.3, 0.37, 0.3))


## A porch over the camera.
func build_shelter() -> void:
	_add(BoxMesh.new(), Vector3(0.0, 3.6, 0.0), Vector3(9.0, 0.2, 7.0), Color(0.5, 0.36, 0.24))
	for side: float in [-1.0, 1.0]:
		_add(BoxMesh.new(), Vector3(2.9 * side, 1.8, -3.3), Vector3(0.2, 3.6, 0.2), Color(0.5, 0.36, 0.24))


func _add(shape: Mesh, at: Vector3, size: Vector3, colour: Color) -> void:
	var thing := MeshInstance3D.new()
	thing.mesh = shape
	thing.material_override = StandardMaterial3D.new()
	thing.material_override.albedo_color = colour
	thing.transform = Transform3D(Basis.from_scale(size), at)
	add_child(thing)
