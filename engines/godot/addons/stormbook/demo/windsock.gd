extends Node3D
## Points the way that the wind blows, and hangs when it drops. The node is at the top of its pole.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookEffects := preload("../stormbook_effects.gd")
const POLE_METRES := 24.0
const STRIPES := 5
const STRIPE_METRES := 1.0
## The wind that lifts it half way.
const LIFTING_WIND := 0.06

@export var effects: StormbookEffects

var _sock := Node3D.new()


func _ready() -> void:
	_add_tube(self, 0.0, POLE_METRES, Vector2(0.1, 0.14), Color(0.75, 0.75, 0.75))
	add_child(_sock)
	for stripe in STRIPES:
		var radii := Vector2(0.7, 0.6) - Vector2.ONE * 0.1 * stripe
		_add_tube(_sock, stripe * STRIPE_METRES, STRIPE_METRES, radii, Color.WHITE if stripe % 2 else Color.ORANGE_RED)


func _process(_delta: float) -> void:
	_sock.quaternion = Quaternion(Vector3.DOWN, (effects.wind() + LIFTING_WIND * Vector3.DOWN).normalized())


# It hangs down from a depth below its parent. The radii are at its top and its bottom.
func _add_tube(parent: Node3D, depth: float, length: float, radii: Vector2, colour: Color) -> void:
	var shape := CylinderMesh.new()
	shape.top_radius = radii.x
	shape.bottom_radius = radii.y
	shape.height = length
	shape.radial_segments = 10
	shape.material = StandardMaterial3D.new()
	shape.material.albedo_color = colour
	var tube := MeshInstance3D.new()
	tube.mesh = shape
	tube.position.y = -depth - length / 2.0
	parent.add_child(tube)
