# SPDX-License-Identifier: MIT
class_name StormbookEffects
extends Node3D
## Shows a [StormbookWeather] in the light, clouds, fog, rain, snow, sea and lightning, with no code.
##
## The scene as your game lights it at each moment is the calm, so a day and night cycle goes on under the weather.
## A game that has none can tick [member day_and_night].
## The light and fog are changed only while a frame is drawn: your scripts and tweens read what they wrote.
## [br][br]Where a slot below is empty, the present scene's own node is used or, while it has none, one is made.
## A channel whose key is emptied is left alone. Hide the node to take all of its effects away.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("stormbook_weather.gd")
const StormbookBolt := preload("effects/bolt.gd")
const StormbookClouds := preload("effects/clouds.gd")
const StormbookDay := preload("effects/day.gd")
const StormbookDayLighting := preload("effects/day_lighting.gd")
const StormbookFall := preload("effects/fall.gd")
const StormbookFrameEdges := preload("effects/frame_edges.gd")
const StormbookGauges := preload("effects/gauges.gd")
const StormbookLighting := preload("effects/lighting.gd")
const StormbookLoans := preload("effects/loans.gd")
const StormbookLook := preload("effects/look.gd")
const StormbookNightSky := preload("effects/night_sky.gd")
const StormbookOverlay := preload("effects/overlay.gd")
const StormbookRota := preload("effects/rota.gd")
const StormbookSurroundings := preload("effects/surroundings.gd")
const StormbookTide := preload("effects/tide.gd")
const FLASH_SECONDS := 0.35
## In real time, however fast the weather runs. More than three flashes a second can cause seizures.
const LEAST_SECONDS_BETWEEN_FLASHES := 0.5
const SECONDS_TO_TAKE_SHELTER := 0.3

@export var weather: StormbookWeather
@export var world_environment: WorldEnvironment
## The one light to dim. Left empty, every directional light is dimmed, so a moon is too.
@export var sun: DirectionalLight3D
## Your own rain or snow. Its amount ratio follows the rain channel.
@export var particles: GPUParticles3D
## It rises and falls from where you put it. If your game animates the sea's height, choose the sea's parent.
@export var sea: Node3D
## In a 2D scene, draws the weather over the world, and under any CanvasLayer.
@export var overlay_in_2d := true
## Moves the sun by the weather's hour, and brings dawn, dusk and a moonlit night. The scene as you lit it is then noon.
## Leave it off if your game has a day and night of its own.
@export var day_and_night := false

@export_group("Channels")
@export var darkness_channel := "sky"
@export var cloud_channel := "cumulus"
## While this and the next two are at their defaults, the tuning's "How it looks" chooses what falls.
@export var rain_channel := "rain"
@export var snow_channel := "snowfall"
@export var sand_channel := "dust"
@export var wind_channel := "wind"
## Where the wind comes from: one turn from the channel's least to its most, clockwise from north, which is -Z.
## At its default, the tuning's "How it looks" chooses. With no such channel the wind blows towards +X.
@export var wind_from_channel := "windFrom"
@export var fog_channel := "fog"
@export var sea_channel := "seaLevel"

@export_group("Strength")
## The share of the light that is left under the darkest sky.
@export_range(0.0, 1.0) var darkest_light := 0.25
## With [member day_and_night], the share of noon's light that the moon gives.
@export_range(0.0, 1.0) var moonlight := 0.25
## The value of the rain channel at which every particle falls.
@export_range(0.01, 10.0, 0.01, "or_greater") var heaviest_rain := 5.0
## The fog's density when its channel is 1.
@export_range(0.0, 0.1, 0.0001, "or_greater") var fog_density := 0.006
## At 0 lightning shows neither flash nor bolt.
@export_range(0.0, 4.0) var flash_strength := 1.0

var _look := StormbookLook.new()
var _gauges := StormbookGauges.new()
var _loans := StormbookLoans.new()
var _lighting := StormbookLighting.new(_look, _loans)
var _day := StormbookDay.new()
var _day_lighting := StormbookDayLighting.new(_loans)
var _rota := StormbookRota.new(self)
var _tide := StormbookTide.new()
var _edges := StormbookFrameEdges.new()
var _surroundings := StormbookSurroundings.new()
var _night_sky := StormbookNightSky.new()
var _clouds := StormbookClouds.new()
var _rain := StormbookFall.new(StormbookFall.RAIN)
var _snow := StormbookFall.new(StormbookFall.SNOW)
var _sand := StormbookFall.new(StormbookFall.SAND)
var _bolt := StormbookBolt.new()
var _overlay := StormbookOverlay.new()
var _followed: StormbookWeather
var _since_flash := INF
# What was put into the empty slots, which tells those from the ones that the game has filled.
var _found_weather: StormbookWeather
var _found_sun: DirectionalLight3D
var _found_world_environment: WorldEnvironment


func _init() -> void:
	for part: Node in [_edges, _surroundings, _night_sky, _clouds, _rain, _snow, _sand, _bolt, _overlay]:
		add_child(part, false, INTERNAL_MODE_BACK)
	_edges.opened.connect(_loans.give_back)
	_edges.closed.connect(_show)


func _ready() -> void:
	_follow_weather()
	_warn_of_no_weather.call_deferred()


func _exit_tree() -> void:
	_loans.give_back()
	_tide.lift(null, 0.0)


func _process(delta: float) -> void:
	_look_around()
	_since_flash += delta / maxf(Engine.time_scale, 1.0)
	# The sea is no loan, as boats and swimmers must find it where it is drawn.
	_tide.lift(sea if _rota.lifts_sea() else null, _gauges.level(sea_channel))
	if not _rota.is_on_duty():
		return
	_look.outdoors = move_toward(_look.outdoors, 0.0 if weather.sheltered else 1.0, delta / SECONDS_TO_TAKE_SHELTER)
	for moving: Node in [_clouds, _rain, _snow, _sand, _overlay]:
		moving.blow(_look, delta)
	var camera := _surroundings.camera()
	for fall: StormbookFall in [_rain, _snow, _sand]:
		fall.follow(camera)


## The wind as it was last drawn, for your own grass, sails and particles. Its length is about 1 in a gale.
func wind() -> Vector3:
	return _look.wind * Vector3(_look.downwind.x, 0.0, _look.downwind.y)


## Towards the sun or the moon, as it was last drawn. [member day_and_night] doesn't turn the light's own node.
func light_direction() -> Vector3:
	return _look.sun_direction


# The game has had its say for this frame.
func _show() -> void:
	_loans.give_back()
	_look_around()
	var has_air := _rota.drives_air()
	var is_flat := _surroundings.is_flat()
	var is_deep := has_air and not is_flat
	_read_hour()
	var has_day := _look.day != null
	var wants_sky := has_day or StormbookRota.has_air_keys(self)
	_surroundings.stand_in(is_deep and (has_day or darkness_channel != ""), is_deep and wants_sky)
	_fill_slots()
	_read_weather()
	if is_deep and has_day:
		_light_hour()
	if is_deep:
		_light_scene()
	_night_sky.show_look(_look, is_deep)
	_clouds.show_look(_look, is_deep)
	_bolt.show_look(_look, is_deep)
	_feed_own_particles()
	var falls := Vector3(_drawn("rain", rain_channel), _drawn("snow", snow_channel), _drawn("sand", sand_channel))
	var opacity := 0.0 if is_flat else _look.outdoors
	_rain.show_share(falls.x, opacity, _look)
	_snow.show_share(falls.y, opacity, _look)
	_sand.show_share(falls.z, opacity, _look)
	var light := _light_left(_look.darkness)
	_overlay.show_look(_look, has_air and is_flat and overlay_in_2d, falls * _look.outdoors, light)


func _look_around() -> void:
	_follow_weather()
	_rota.call_roll()
	_gauges.follow(weather if _rota.is_on_duty() else null)


func _follow_weather() -> void:
	if not is_instance_valid(weather) or weather == _found_weather:
		var parent := get_parent() as StormbookWeather
		_found_weather = parent if parent else get_tree().get_first_node_in_group(StormbookWeather.GROUP)
		weather = _found_weather
	if not is_instance_valid(_followed):
		_followed = null
	if weather == _followed:
		return
	if _followed:
		_followed.struck.disconnect(_on_struck)
	_followed = weather
	if weather:
		weather.struck.connect(_on_struck)
		_look.outdoors = 0.0 if weather.sheltered else 1.0


# An autoload may well have none until a level brings it.
func _warn_of_no_weather() -> void:
	if not is_inside_tree():
		return
	_follow_weather()
	if weather == null and get_parent() != get_tree().root:
		push_warning("StormbookEffects shows nothing until there is a StormbookWeather in the scene.")


func _fill_slots() -> void:
	if not is_instance_valid(sun) or sun == _found_sun:
		_found_sun = _surroundings.first_sun()
		sun = _found_sun
	if not is_instance_valid(world_environment) or world_environment == _found_world_environment:
		_found_world_environment = _surroundings.world_environment()
		world_environment = _found_world_environment
	if not is_instance_valid(particles):
		particles = _rain


func _read_hour() -> void:
	var keeper := _rota.day_keeper()
	_look.day = _day if keeper else null
	if keeper:
		_day.turn_to(keeper.weather.hour, keeper.moonlight)


func _read_weather() -> void:
	_look.storminess = smoothstep(0.0, _look.STORMY_AT, _gauges.level("intensity"))
	_look.darkness = clampf(_gauges.level(darkness_channel), 0.0, 1.0)
	_look.heaps = clampf(_gauges.level(cloud_channel), 0.0, 1.0)
	_look.wind = clampf(_gauges.level(wind_channel), -3.0, 3.0)
	_look.downwind = _gauges.downwind(wind_from_channel)
	_look.rain = _gauges.raining(rain_channel, snow_channel, heaviest_rain)
	_look.snow = _gauges.falling("snow", snow_channel, heaviest_rain)
	_look.sand = _gauges.falling("sand", sand_channel, heaviest_rain)
	_look.flash = flash_strength * pow(maxf(0.0, 1.0 - _since_flash / FLASH_SECONDS), 2.0)
	_look.cover = _look.cover_to_match() if cloud_channel else 0.0
	_look.fog = fog_density * (maxf(0.0, _gauges.level(fog_channel)) + _look.fog_of_falls()) if fog_channel else 0.0
	if _look.day and not _surroundings.is_flat():
		_look.take_light_of_day()
	else:
		_look.take_light(_surroundings.suns(), _environment())


func _environment() -> Environment:
	var is_chosen := world_environment != _found_world_environment and world_environment.is_inside_tree()
	return world_environment.environment if is_chosen and world_environment.environment else _surroundings.environment()


func _light_left(darkness: float) -> float:
	# A storm that took as much from dusk and night as from noon would leave nothing to see.
	var darkest := lerpf(darkest_light, 1.0, 0.6 * _look.day.lateness) if _look.day else darkest_light
	return lerpf(1.0, darkest, darkness) + 0.4 * _look.flash if darkness_channel else 1.0


func _lights_to_dim() -> Array:
	return [sun] if sun != _found_sun and sun.is_inside_tree() else _surroundings.suns()


func _light_hour() -> void:
	var lights := _lights_to_dim()
	# A hidden light, such as the moon of a cycle that is switched off, would give no day.
	var shining := lights.filter(func(light: DirectionalLight3D) -> bool: return light.is_visible_in_tree())
	for light: DirectionalLight3D in shining:
		if light == shining[0]:
			_day_lighting.move_sun(light, _day)
		else:
			_day_lighting.tint_fill(light, _day)
	if _environment():
		_day_lighting.tint_environment(_environment(), _day)


func _light_scene() -> void:
	# An overcast takes most of the sun's direct light while the sky is still bright.
	var sunlight := _light_left(lerpf(_look.darkness, 1.0, 0.7 * _look.overcast()))
	var light := _light_left(_look.darkness)
	for each: DirectionalLight3D in _lights_to_dim():
		_lighting.shade_sun(each, sunlight)
	var environment := _environment()
	if environment:
		_lighting.shade_environment(environment, light)
		_lighting.thicken_fog(environment, light)


func _feed_own_particles() -> void:
	if _rota.feeds_particles():
		var share := clampf(_gauges.level(rain_channel) / heaviest_rain, 0.0, 1.0)
		_loans.lend(particles, &"amount_ratio", share * _look.outdoors)


# How hard the rain, snow or sand falls, if it is this node's to draw. No channel falls in two ways.
func _drawn(part: String, chosen: String) -> float:
	var share: float = _look.get(part)
	var key := _gauges.key_of(part, chosen)
	var is_taken := part != "rain" and key == _gauges.key_of("rain", rain_channel)
	return share if share > 0.0 and not is_taken and _rota.draws(part, key) else 0.0


func _on_struck(_seconds: float, storm_seed: int, storm_second: int) -> void:
	if flash_strength == 0.0 or _since_flash < LEAST_SECONDS_BETWEEN_FLASHES or not is_inside_tree():
		return
	_since_flash = 0.0
	var where := _followed.strike_position(storm_seed, storm_second)
	var sea_height := sea.global_position.y if is_instance_valid(sea) and sea.is_inside_tree() else -INF
	_bolt.strike(_surroundings.camera(), where, sea_height, hash([storm_seed, storm_second]))
	_look.bolt_direction = _bolt.direction
