extends MeshInstance3D
## Something for the weather to fall on: a hill, and a low shore with huts for the surge to take.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const StormbookGauges := preload("../effects/gauges.gd")
const PAINT := preload("island.gdshader")
const CELLS := 56
const CELL_METRES := 4.0

@export var weather: StormbookWeather

var _noise := FastNoiseLite.new()
var _gauges := StormbookGauges.new()
var _paints := {}


func _ready() -> void:
	_noise.frequency = 0.018
	var ground := SurfaceTool.new()
	ground.begin(Mesh.PRIMITIVE_TRIANGLES)
	ground.set_smooth_group(-1)
	for row in CELLS:
		for column in CELLS:
			for corner: Vector2 in [
				Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN
			]:
				var point := _on_ground((Vector2(column, row) + corner - Vector2.ONE * CELLS / 2.0) * CELL_METRES)
				ground.set_color(_colour(point.y))
				ground.add_vertex(point)
	ground.generate_normals()
	mesh = ground.commit()
	material_override = _paint(Color.WHITE)
	for hut in 9:
		var at := _on_ground(Vector2(-46.0 + 12.0 * hut, 24.0 + 10.0 * (hut * 2 % 5)))
		_add_block(BoxMesh.new(), at + Vector3.UP, Vector3(4.0, 4.0, 4.0), Color(0.9, 0.87, 0.8))
		_add_block(PrismMesh.new(), at + Vector3.UP * 4.0, Vector3(5.0, 2.0, 5.0), Color(0.7, 0.25, 0.18))


func _process(_delta: float) -> void:
	_gauges.follow(weather)
	# The first few centimetres change the look of the ground the most.
	var lying := Vector2(sqrt(_gauges.lying("lyingSnow")), sqrt(_gauges.lying("lyingSand")))
	for paint: ShaderMaterial in _paints.values():
		paint.set_shader_parameter(&"lying", lying)


func _on_ground(at: Vector2) -> Vector3:
	var shore := 6.5 - 12.0 * pow(at.length() / 112.0, 2.0)
	var hill := 30.0 * exp(-at.distance_squared_to(Vector2(-14.0, -18.0)) / 900.0)
	return Vector3(at.x, shore + hill + (2.5 + 0.4 * hill) * _noise.get_noise_2dv(at), at.y)


func _colour(height: float) -> Color:
	var land := Color(0.3, 0.48, 0.22).lerp(Color(0.45, 0.43, 0.4), smoothstep(14.0, 26.0, height))
	return Color(0.76, 0.7, 0.52).lerp(land, smoothstep(1.2, 2.4, height))


func _paint(colour: Color) -> Material:
	if not _paints.has(colour):
		_paints[colour] = ShaderMaterial.new()
		_paints[colour].shader = PAINT
		_paints[colour].set_shader_parameter(&"colour", colour)
	return _paints[colour]


func _add_block(shape: Mesh, at: Vector3, size: Vector3, colour: Color) -> void:
	var block := MeshInstance3D.new()
	block.mesh = shape
	block.material_override = _paint(colour)
	block.transform = Transform3D(Basis.from_scale(size), at)
	add_child(block)
