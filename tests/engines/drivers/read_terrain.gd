# Prints how far each tower's foot is from the heightmap and from the mesh, as a game would read them.
extends SceneTree


func _init() -> void:
	var scales: Dictionary = load("res://heightmap.json").data
	var heights: Image = load("res://heightmap.exr").get_image()
	var scene: Node3D = load("res://terrain.glb").instantiate()
	var ground: TriangleMesh = scene.get_node("Terrain").mesh.generate_triangle_mesh()
	for tower: Dictionary in load("res://towers.json").data.towers:
		var foot := Vector3(tower.godot.x, tower.godot.y, tower.godot.z)
		var pixel: Vector2 = (Vector2(foot.x, foot.z) / scales.sizeMetres + Vector2.ONE / 2) * (scales.points - 1)
		var placed: Vector3 = scene.get_node("Tower %d" % tower.tower).position
		var under: Vector3 = ground.intersect_ray(placed + Vector3(0.001, 100, 0.002), Vector3.DOWN).position
		print("off=%f\noff=%f" % [heights.get_pixelv(pixel.round()).r - foot.y, placed.y - under.y])
	print("table=", FileAccess.get_file_as_string("res://towers.csv").get_slice("\n", 0))
	scene.free()
	quit()
