extends Node3D
## The suns, sky and camera of the scene that is playing, with stand-ins for as long as it has no sun or sky.

var _lights: Array[DirectionalLight3D] = []
var _skies: Array[WorldEnvironment] = []
var _cameras: Array[Camera3D] = []
var _own_sun: DirectionalLight3D
var _own_sky: WorldEnvironment


func _enter_tree() -> void:
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_on_node_removed)
	for type: String in ["DirectionalLight3D", "WorldEnvironment", "Camera3D"]:
		for node in get_tree().root.find_children("*", type, true, false):
			if node.is_inside_tree():
				_on_node_added(node)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_on_node_added)
	get_tree().node_removed.disconnect(_on_node_removed)
	for list: Array in [_lights, _skies, _cameras]:
		list.clear()


func suns() -> Array[DirectionalLight3D]:
	return _lights.filter(_is_in_this_world)


func first_sun() -> DirectionalLight3D:
	return suns().pop_front()


## A game may draw its world through a SubViewport, and have no camera in the window's own.
func camera() -> Camera3D:
	var own := get_viewport().get_camera_3d()
	return own if own else _cameras.filter(_is_looking_at_this_world).pop_front()


## The one that is drawn: the camera's, a WorldEnvironment's or the project's default.
func environment() -> Environment:
	var eye := camera()
	if eye and eye.environment:
		return eye.environment
	var world := get_world_3d()
	return world.environment if world.environment else world.fallback_environment


func world_environment() -> WorldEnvironment:
	var shown := get_world_3d().environment
	return _skies.filter(func(sky: WorldEnvironment) -> bool: return shown and sky.environment == shown).pop_front()


## Whether this is a 2D scene. A menu of Controls is none, unless the effects were put into it.
func is_flat() -> bool:
	if camera():
		return false
	if get_viewport().get_camera_2d() or get_tree().current_scene is Node2D:
		return true
	var above := get_parent()
	while above and above is not CanvasItem and above is not Viewport:
		above = above.get_parent()
	return above is CanvasItem


## Makes a sun and a sky if they are wanted and missing, and takes them away if not.
func stand_in(wants_sun: bool, wants_sky: bool) -> void:
	var needs_sun := wants_sun and suns().all(func(sun: DirectionalLight3D) -> bool: return sun == _own_sun)
	if needs_sun and _own_sun == null:
		_own_sun = _new_sun()
		add_child(_own_sun)
		_own_sun.force_update_transform()
	elif _own_sun and not needs_sun:
		_own_sun.free()
		_own_sun = null
	if _own_sky and not (wants_sky and environment() == _own_sky.environment and _own_sky.environment):
		_own_sky.free()
		_own_sky = null
	if wants_sky and environment() == null:
		_own_sky = _new_sky()
		add_child(_own_sky)


func _on_node_added(node: Node) -> void:
	if node is DirectionalLight3D and node not in _lights:
		_lights.append(node)
	elif node is Camera3D and node not in _cameras:
		_cameras.append(node)
	elif node is WorldEnvironment and node not in _skies:
		_skies.append(node)
		# Godot would go on showing the first, and a level may ask for its environment as soon as it is ready.
		if _own_sky and node != _own_sky and node.get_viewport().find_world_3d() == get_world_3d():
			_own_sky.environment = null


func _on_node_removed(node: Node) -> void:
	if node is DirectionalLight3D:
		_lights.erase(node)
	elif node is Camera3D:
		_cameras.erase(node)
	elif node is WorldEnvironment:
		_skies.erase(node)


func _is_in_this_world(node: Node3D) -> bool:
	return node.get_world_3d() == get_world_3d()


func _is_looking_at_this_world(eye: Camera3D) -> bool:
	return eye.current and _is_in_this_world(eye)


func _new_sun() -> DirectionalLight3D:
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-40.0, 50.0, 0.0)
	return sun


func _new_sky() -> WorldEnvironment:
	var blue := ProceduralSkyMaterial.new()
	blue.sky_top_color = Color(0.22, 0.45, 0.82)
	blue.sky_horizon_color = Color(0.66, 0.78, 0.9)
	blue.ground_horizon_color = blue.sky_horizon_color
	blue.ground_bottom_color = Color(0.3, 0.4, 0.5)
	var sky := WorldEnvironment.new()
	sky.environment = Environment.new()
	sky.environment.background_mode = Environment.BG_SKY
	sky.environment.sky = Sky.new()
	sky.environment.sky.sky_material = blue
	# It is redrawn whenever the sun dims, so its reflections are kept small.
	sky.environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	sky.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	sky.environment.ambient_light_color = Color(0.5, 0.56, 0.66)
	return sky
