extends RefCounted
## What the weather looks like in this frame, for all the parts that draw it. Its shares run from 0 to 1.

const StormbookDay := preload("day.gd")
# In full daylight: under a bright overcast, and under the darkest sky.
const CLOUD_TOPS: Array[Color] = [Color(0.98, 0.98, 0.99), Color(0.36, 0.39, 0.45)]
const CLOUD_BASES: Array[Color] = [Color(0.62, 0.66, 0.73), Color(0.1, 0.115, 0.15)]
const HAZES: Array[Color] = [Color(0.76, 0.79, 0.83), Color(0.25, 0.28, 0.33)]
const MIST := Color(0.9, 0.92, 0.95)
const SNOW_HAZE := Color(0.66, 0.7, 0.76)
const SAND_HAZE := Color(0.62, 0.46, 0.28)
const LIGHTNING := Color(0.72, 0.78, 1.0)
## The least light, so that clouds and rain can be made out on a moonless night.
const STARLIGHT := Color(0.012, 0.015, 0.026)
## The darkness, or the share of the heaviest fall, by which the whole sky is cloud.
const OVERCAST_AT := 0.3
## The intensity by which the sky is a storm's.
const STORMY_AT := 0.6

var darkness := 0.0
## From 0 in fair weather, whose clouds stand apart and whose mist lies low and white, to 1 in a storm.
var storminess := 0.0
## How much of the sky is cloud.
var cover := 0.0
## How heaped that cloud is.
var heaps := 0.0
var rain := 0.0
var snow := 0.0
var sand := 0.0
## About 1 in a gale.
var wind := 0.0
## The way that it blows, in x and z.
var downwind := Vector2.RIGHT
## The density that the weather adds.
var fog := 0.0
var flash := 0.0
var bolt_direction := Vector3.UP
## It eases to 0 as the player takes shelter.
var outdoors := 1.0
## The hour, or null while that is left to the game.
var day: StormbookDay
## The scene's light as a tint: white at noon, dim and warm at dusk, and nearly black at night.
var daylight := Color.WHITE
var sun_direction := Vector3.UP
## The colour of the air in the distance, the game's fog included.
var haze := Color.WHITE


## Rain starts long before the cumulus channel rises, and must not fall from a clear sky.
func cover_to_match() -> float:
	var gloom := maxf(storminess * darkness, maxf(rain, snow))
	var fair := maxf(darkness, lerpf(heaps * (0.6 + 0.4 * heaps * heaps), heaps, storminess))
	return maxf(fair, pow(minf(gloom / OVERCAST_AT, 1.0), 0.35))


## What falling snow and sand hide, on the scale of the fog channel.
func fog_of_falls() -> float:
	return 2.0 * snow + 4.0 * sand


## How far the clouds hide the sun.
func overcast() -> float:
	return smoothstep(0.35, 1.0, cover)


## A sky's shader can't be asked for its colour, so the weather takes its light from what lights the ground.
func take_light(suns: Array[DirectionalLight3D], environment: Environment) -> void:
	var light := STARLIGHT
	var brightest := 0.0
	for sun in suns:
		var towards := sun.global_basis.z.normalized()
		var energy := sun.light_energy * smoothstep(-0.15, 0.2, towards.y) if sun.is_visible_in_tree() else 0.0
		# A moon lights the ground far more than it does the sky.
		light += sun.light_color.srgb_to_linear() * energy * minf(energy, 1.0)
		if energy > brightest:
			brightest = energy
			sun_direction = towards
	if environment and environment.ambient_light_source == Environment.AMBIENT_SOURCE_COLOR:
		light += 0.5 * environment.ambient_light_color.srgb_to_linear() * environment.ambient_light_energy
	var strongest := maxf(light.r, maxf(light.g, light.b))
	# Clouds are lit by the whole sky, so they are greyer than the sun.
	light = light.lerp(Color(strongest, strongest, strongest), 0.2 + 0.45 * cover) / maxf(strongest, 1.0)
	daylight = Color(light, 1.0).linear_to_srgb() if suns else Color.WHITE
	haze = lit(haze_by_day())


## The same from the hour.
func take_light_of_day() -> void:
	var grey := day.tint.get_luminance()
	daylight = day.tint.lerp(Color(grey, grey, grey), 0.5 * overcast())
	sun_direction = day.light_direction
	haze = lit(haze_by_day())


func haze_by_day() -> Color:
	var air := gloomed(HAZES).lerp(MIST, (1.0 - storminess) * (1.0 - overcast()))
	return air.lerp(SNOW_HAZE, minf(1.5 * snow, 0.85)).lerp(SAND_HAZE, minf(2.0 * sand, 0.9))


## The colour between one of the pairs above that suits the darkness.
func gloomed(pair: Array[Color]) -> Color:
	return pair[0].lerp(pair[1], pow(darkness, lerpf(1.3, 0.65, storminess)))


## A colour of full daylight as it is at this hour, and in any flash.
func lit(colour: Color) -> Color:
	return Color(colour * daylight + 0.16 * flash * LIGHTNING, colour.a)
