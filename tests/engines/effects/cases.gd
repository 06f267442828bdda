# What the files of cases share. It runs those that are named, or all, with a window or without.
extends SceneTree

## The minute at which the default storm is at its darkest, with all of its rain.
const WORST := 29.4


func _init() -> void:
	await process_frame
	var names := get_method_list().map(func(method: Dictionary) -> String: return method.name)
	names = names.filter(func(method: String) -> bool: return method.begins_with("case_"))
	for method: String in names:
		if OS.get_cmdline_user_args().is_empty() or method.trim_prefix("case_") in OS.get_cmdline_user_args():
			await call(method)
			for node in root.get_children():
				node.free()
			print("done ", method)
	quit()


func expect(found: Variant, wanted: Variant, what: String) -> void:
	var is_close: bool = found is float and absf(found - wanted) <= 1e-4 * (1.0 + absf(wanted))
	if not is_close and found != wanted:
		push_error("%s: %s, not %s" % [what, found, wanted])


## Waits for the moment at which a frame is as it will be drawn.
func drawn(frames := 2) -> void:
	for frame in frames:
		await process_frame
	if DisplayServer.get_name() != "headless":
		await RenderingServer.frame_pre_draw


func add(node: Node, parent: Node = root) -> Node:
	parent.add_child(node)
	return node


## Adds weather.tscn, standing still at a minute of a tuning's storm, and returns its effects.
func storm(minute := WORST, parent: Node = root, tuning := "tuning") -> Node:
	var weather := _still_weather(tuning)
	weather.start_with_storm = true
	weather.jump_to(60.0 * minute)
	return add(weather, parent).get_child(0)


## Adds weather.tscn, standing still in the open world's first calm at an hour, and returns its effects.
func calm_at(hour: float, parent: Node = root) -> Node:
	var weather := _still_weather("open-world")
	weather.start_hour = hour
	return add(weather, parent).get_child(0)


## A level with a Sun, an Air and a Camera, which is not yet in the tree.
func level(energy := 2.0, environment := Environment.new()) -> Node3D:
	var made := Node3D.new()
	for part: Array in [["Sun", DirectionalLight3D.new()], ["Air", WorldEnvironment.new()], ["Camera", Camera3D.new()]]:
		add(part[1], made).name = part[0]
	made.get_node("Sun").light_energy = energy
	made.get_node("Air").environment = environment
	return made


func press(key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = true
	root.push_input(event)


## A parameter of the shader with which a part of the effects is drawn.
func uniform(effects: Node, part: String, key: StringName) -> Variant:
	var node := effects.get_node(part)
	return (node.material if node is Node2D else node.material_override).get_shader_parameter(key)


func all(type: String) -> Array[Node]:
	return root.find_children("*", type, true, false)


## The names of the parts of any effects that can be seen.
func showing() -> Array:
	var parts := all("GeometryInstance3D") + all("Node2D")
	parts = parts.filter(func(part: Node) -> bool: return part.get_parent().is_in_group("stormbook_effects"))
	parts = parts.filter(func(part: Node) -> bool: return part.is_visible_in_tree())
	return parts.map(func(part: Node) -> String: return part.name)


## All that a scene file would store of some objects.
func stored(objects: Array) -> Array:
	var values := []
	for object: Object in objects:
		for property in object.get_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE:
				values.append([property.name, object.get(property.name)])
	return values


func _still_weather(tuning: String) -> Node:
	var weather: Node = load("res://addons/stormbook/weather.tscn").instantiate()
	weather.tuning_path = "res://%s.json" % tuning if tuning else ""
	weather.playing = false
	return weather
