# What only a picture can tell: that the renderer's sun is turned, and turned back.
extends "cases.gd"


func case_a_ball_is_lit_from_the_east_at_dawn() -> void:
	var scene: Node = add(level(1.0))
	scene.get_node("Sun").rotation_degrees.y = -90.0
	scene.get_node("Camera").position.z = 1.0
	add(MeshInstance3D.new(), scene).mesh = SphereMesh.new()
	var effects := calm_at(6.5)
	for is_interpolated: bool in [false, true]:
		physics_interpolation = is_interpolated
		for is_driven: bool in [true, false]:
			effects.day_and_night = is_driven
			await drawn()
			await RenderingServer.frame_post_draw
			var picture := root.get_texture().get_image()
			var centre := picture.get_size() / 2
			var aside := Vector2i(picture.get_height() / 4, 0)
			var is_from_east := picture.get_pixelv(centre + aside).r > picture.get_pixelv(centre - aside).r
			expect(is_from_east, is_driven, "lit from the east, with interpolation %s" % is_interpolated)
