# SPDX-License-Identifier: MIT
class_name StormbookEffects
extends Node3D
## Shows a [StormbookWeather] in the sky, sun, fog, rain, sea and lightning, with no code.
##
## The scene as you lit it is the calm. Where a slot below is empty, the scene's own node is used or, if it has
## none, one is made. A channel whose key is emptied is left alone.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("stormbook_weather.gd")
const StormbookRain := preload("effects/rain.gd")
const StormbookBolt := preload("effects/bolt.gd")
const SKY_SHADER := preload("effects/sky.gdshader")
const STORM_FOG := Color(0.2, 0.23, 0.27)
const FLASH_SECONDS := 0.35
## In real time, however fast the weather runs. More than three flashes a second can cause seizures.
const LEAST_SECONDS_BETWEEN_FLASHES := 0.5

@export var weather: StormbookWeather
@export var world_environment: WorldEnvironment
@export var sun: DirectionalLight3D
## Your own rain or snow. Its amount ratio follows the rain channel.
@export var particles: GPUParticles3D
## It rises and falls from where you put it. There is no sea unless you choose one.
@export var sea: Node3D

@export_group("Channels")
@export var darkness_channel := "sky"
@export var cloud_channel := "cumulus"
@export var rain_channel := "rain"
@export var wind_channel := "wind"
@export var fog_channel := "fog"
@export var sea_channel := "seaLevel"

@export_group("Strength")
## The share of the light that is left under the darkest sky.
@export_range(0.0, 1.0) var darkest_light := 0.25
## The value of the rain channel at which every particle falls.
@export_range(0.01, 10.0, 0.01, "or_greater") var heaviest_rain := 5.0
## The fog's density when its channel is 1.
@export_range(0.0, 0.1, 0.0001, "or_greater") var fog_density := 0.006
## At 0 lightning shows neither flash nor bolt.
@export_range(0.0, 4.0) var flash_strength := 1.0

var _environment: Environment
var _own_sky: ShaderMaterial
var _bolt := StormbookBolt.new()
var _since_flash := INF
# For each object that is driven, the values of its properties in a calm.
var _calm: Dictionary[Object, Dictionary] = {}


func _init() -> void:
	add_child(_bolt)
	# The rest of the scene may not be in the tree before the first frame.
	ready.connect(_find_or_make_nodes, CONNECT_DEFERRED)


func _exit_tree() -> void:
	for object: Variant in _calm:
		if is_instance_valid(object):
			for property: NodePath in _calm[object]:
				object.set_indexed(property, _calm[object][property])


func _process(delta: float) -> void:
	if not is_instance_valid(weather) or _environment == null:
		return
	_since_flash += delta
	var glow := maxf(0.0, 1.0 - _since_flash / FLASH_SECONDS)
	_bolt.visible = glow > 0.3
	_show_light(clampf(_level(darkness_channel), 0.0, 1.0), flash_strength * glow * glow)
	if is_instance_valid(particles) and rain_channel:
		particles.amount_ratio = clampf(_level(rain_channel) / heaviest_rain, 0.0, 1.0)
		if particles is StormbookRain:
			particles.blow(_level(wind_channel))
	if is_instance_valid(sea) and sea_channel:
		sea.position.y = _in_calm(sea, ^"position:y") + _level(sea_channel)


func _show_light(darkness: float, flash: float) -> void:
	var light := lerpf(1.0, darkest_light, darkness) + 0.6 * flash
	if is_instance_valid(sun):
		sun.light_energy = _in_calm(sun, ^"light_energy") * light
	_environment.ambient_light_energy = _in_calm(_environment, ^"ambient_light_energy") * light
	if _own_sky:
		_own_sky.set_shader_parameter(&"darkness", darkness)
		_own_sky.set_shader_parameter(&"cover", _level(cloud_channel))
		_own_sky.set_shader_parameter(&"flash", flash)
		_own_sky.set_shader_parameter(&"drift", fmod(weather.seconds / 600.0, 1000.0))
	else:
		_environment.background_energy_multiplier = _in_calm(_environment, ^"background_energy_multiplier") * light
	if fog_channel:
		var had_fog: bool = _in_calm(_environment, ^"fog_enabled")
		var calm_density: float = _in_calm(_environment, ^"fog_density")
		var fog := maxf(0.0, _level(fog_channel))
		_environment.fog_enabled = true
		_environment.fog_density = (calm_density if had_fog else 0.0) + fog_density * fog
		_environment.fog_light_color = _in_calm(_environment, ^"fog_light_color").lerp(STORM_FOG, darkness)
		# Godot's fog hides the whole sky, however thin it is.
		var calm_affect: float = _in_calm(_environment, ^"fog_sky_affect")
		_environment.fog_sky_affect = maxf(calm_affect if had_fog else 0.0, minf(0.5 * fog, 0.8))


func _level(key: String) -> float:
	return weather.channel(key) if key else 0.0


func _in_calm(object: Object, property: NodePath) -> Variant:
	if not _calm.has(object):
		_calm[object] = {}
	if not _calm[object].has(property):
		_calm[object][property] = object.get_indexed(property)
	return _calm[object][property]


func _on_struck(_seconds: float, storm_seed: int, storm_second: int) -> void:
	if flash_strength > 0.0 and _since_flash >= LEAST_SECONDS_BETWEEN_FLASHES and is_inside_tree():
		_since_flash = 0.0
		_bolt.strike(storm_seed + storm_second)


func _find_or_make_nodes() -> void:
	if not is_inside_tree():
		return
	if weather == null:
		weather = (
			get_parent()
			if get_parent() is StormbookWeather
			else get_tree().get_first_node_in_group(StormbookWeather.GROUP)
		)
	if weather == null:
		push_error("StormbookEffects needs a StormbookWeather in the scene.")
		return
	weather.struck.connect(_on_struck)
	if world_environment == null:
		world_environment = _first_in_scene("WorldEnvironment")
	if world_environment == null:
		world_environment = WorldEnvironment.new()
		add_child(world_environment)
	if world_environment.environment == null:
		world_environment.environment = _new_environment()
	_environment = world_environment.environment
	if sun == null:
		sun = _first_in_scene("DirectionalLight3D")
	if sun == null:
		sun = DirectionalLight3D.new()
		sun.rotation_degrees = Vector3(-40.0, 50.0, 0.0)
		add_child(sun)
	if particles == null and rain_channel:
		particles = StormbookRain.new()
		add_child(particles)


func _first_in_scene(type: String) -> Node:
	return get_viewport().find_children("*", type, true, false).pop_front()


func _new_environment() -> Environment:
	_own_sky = ShaderMaterial.new()
	_own_sky.shader = SKY_SHADER
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = _own_sky
	# The sky changes on every frame, so its reflections are kept small.
	environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Color(0.5, 0.56, 0.66)
	return environment
