extends RefCounted
## Where the sun or the moon is at an hour, and the light that it gives. The sun rises in the east, which is +X, at 6.

## How far the sun's path leans to the south, which is +Z.
const LATITUDE := deg_to_rad(40.0)
## When the sun is this low, its light has gone and the moon's begins.
const HANDOVER := -0.1
## A light that grazed the ground would leave it black, so it comes from at least this high.
const LOWEST_LIGHT := 0.16
const LOW_SUN := Color(1.0, 0.68, 0.42)
const MOON := Color(0.62, 0.74, 1.0)
# What clouds, fog and shade are tinted with, where noon is white.
const SUNSET_TINT := Color(1.0, 0.86, 0.74)
const TWILIGHT_TINT := Color(0.6, 0.57, 0.68)
const NIGHT_TINT := Color(0.56, 0.68, 1.0)

## Towards the sun, even when it is under the ground.
var sun := Vector3.UP
## Towards the moon, which is full and follows the sun by twelve hours.
var moon := Vector3.DOWN
## From 0 in daylight to 1 once the last of the dusk has gone.
var night := 0.0
## From 0 under a high sun to 1 once it has set.
var lateness := 0.0
## 1 at sunrise and sunset, and 0 in the day and the night.
var glow := 0.0
var tint := Color.WHITE
## Towards whichever of the two lights the ground.
var light_direction := Vector3.UP
var light_colour := Color.WHITE
## As a share of noon's.
var light_energy := 1.0


static func _on_path(hour: float) -> Vector3:
	var turned := TAU * (hour - 12.0) / 24.0
	return Vector3(-sin(turned), cos(turned) * cos(LATITUDE), cos(turned) * sin(LATITUDE))


## The moonlight is a share of the light of noon.
func turn_to(hour: float, moonlight: float) -> void:
	sun = _on_path(hour)
	moon = _on_path(hour + 12.0)
	night = 1.0 - smoothstep(-0.28, 0.06, sun.y)
	lateness = 1.0 - smoothstep(0.0, 0.35, sun.y)
	glow = smoothstep(-0.28, -0.03, sun.y) * (1.0 - smoothstep(0.02, 0.4, sun.y))
	var moonlit := Color((NIGHT_TINT.srgb_to_linear() * moonlight).linear_to_srgb(), 1.0)
	tint = moonlit.lerp(TWILIGHT_TINT, smoothstep(-0.3, -0.1, sun.y))
	tint = tint.lerp(SUNSET_TINT, smoothstep(-0.14, 0.03, sun.y)).lerp(Color.WHITE, smoothstep(0.03, 0.35, sun.y))
	if sun.y > HANDOVER:
		_shine(sun, LOW_SUN.lerp(Color.WHITE, smoothstep(0.0, 0.45, sun.y)), smoothstep(HANDOVER, 0.15, sun.y))
	else:
		_shine(moon, MOON, moonlight * smoothstep(-HANDOVER, 0.3, moon.y))


func _shine(from: Vector3, colour: Color, energy: float) -> void:
	light_direction = Vector3(from.x, maxf(from.y, LOWEST_LIGHT), from.z).normalized()
	light_colour = colour
	light_energy = energy
