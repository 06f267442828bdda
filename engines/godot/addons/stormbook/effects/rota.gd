extends RefCounted
## Shares the work out among the StormbookEffects of one world. Of several that would drive a thing, the last in
## the tree does, so a level's own take over from an autoload's.

const StormbookFall := preload("fall.gd")
const GROUP := &"stormbook_effects"

var _own: Node3D
var _on_duty: Array[Node] = []


## The air is the light, the clouds, the fog and the lightning.
static func has_air_keys(effects: Node) -> bool:
	return effects.darkness_channel != "" or effects.cloud_channel != "" or effects.fog_channel != ""


static func _has_own_particles(effects: Node) -> bool:
	return is_instance_valid(effects.particles) and effects.particles is not StormbookFall


func _init(effects: Node3D) -> void:
	_own = effects
	effects.add_to_group(GROUP)


func call_roll() -> void:
	_on_duty = _own.get_tree().get_nodes_in_group(GROUP).filter(_shows_weather_here)


func is_on_duty() -> bool:
	return _own in _on_duty


func drives_air() -> bool:
	return _is_last(has_air_keys) if _on_duty.any(has_air_keys) else _is_last(is_instance_valid)


## The one whose hour lights the world, whichever drives the air. It is null if all leave that to the game.
func day_keeper() -> Node:
	return _on_duty.filter(func(other: Node) -> bool: return other.day_and_night).pop_back()


func lifts_sea() -> bool:
	var would := func(other: Node) -> bool: return other.sea_channel != "" and other.sea == _own.sea
	return is_instance_valid(_own.sea) and _is_last(would)


func feeds_particles() -> bool:
	var would := func(other: Node) -> bool: return other.rain_channel != "" and other.particles == _own.particles
	return _has_own_particles(_own) and _is_last(would)


## Whether it draws the rain, snow or sand. A channel that feeds particles of the game's own needs no others.
func draws(part: String, channel: String) -> bool:
	if _on_duty.any(func(other: Node) -> bool: return _has_own_particles(other) and other.rain_channel == channel):
		return false
	if part == "rain":
		return _is_last(func(other: Node) -> bool: return other.rain_channel != "" and not _has_own_particles(other))
	return _is_last(func(other: Node) -> bool: return other.get(part + "_channel") != "")


func _is_last(would_drive: Callable) -> bool:
	return _on_duty.filter(would_drive).pop_back() == _own


func _shows_weather_here(other: Node3D) -> bool:
	var is_here := other.get_world_3d() == _own.get_world_3d()
	return is_here and is_instance_valid(other.weather) and other.is_visible_in_tree()
