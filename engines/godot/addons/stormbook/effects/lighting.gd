extends RefCounted
## Lays the weather over the light and fog that the game has set. Under a clear sky it changes nothing.

const StormbookLoans := preload("loans.gd")
const StormbookLook := preload("look.gd")
## The light of an overcast noon, before the storm dims it.
const OVERCAST_AMBIENT := Color(0.66, 0.7, 0.77)
## Exponential fog hides 95% at this distance times its density.
const OPAQUE_DEPTH := 3.0

var _look: StormbookLook
var _loans: StormbookLoans


func _init(look: StormbookLook, loans: StormbookLoans) -> void:
	_look = look
	_loans = loans


func shade_sun(sun: DirectionalLight3D, light: float) -> void:
	var overcast := _look.overcast()
	_loans.scale(sun, &"light_energy", light)
	_loans.scale(sun, &"light_specular", 1.0 - overcast)
	_loans.scale(sun, &"shadow_blur", 1.0 + 2.0 * overcast)
	# A faint shadow would let the sun in through the roof.
	_loans.scale(sun, &"shadow_opacity", 1.0 - 0.6 * overcast * _look.outdoors)


func shade_environment(environment: Environment, light: float) -> void:
	_grey_ambient(environment)
	_loans.scale(environment, &"ambient_light_energy", light)
	_loans.scale(environment, &"background_energy_multiplier", light)


## It also tells the look the colour that results, so that the sky meets the ground in the same haze.
func thicken_fog(environment: Environment, light: float) -> void:
	if _look.fog == 0.0:
		return
	var own := _density(environment)
	if own > 0.0:
		var own_colour := environment.fog_light_color.srgb_to_linear() * environment.fog_light_energy * light
		var share := maxf(_look.fog / (_look.fog + own), _look.overcast())
		_look.haze = Color(own_colour.linear_to_srgb().lerp(_look.haze, share), 1.0)
	elif not environment.fog_enabled:
		_start_fog(environment)
	if environment.fog_mode == Environment.FOG_MODE_DEPTH:
		_draw_in_depth_fog(environment)
	else:
		_loans.lend(environment, &"fog_density", own + _look.fog)
	_loans.lend(environment, &"fog_light_color", _look.haze)
	_loans.lend(environment, &"fog_light_energy", 1.0)
	_loans.scale(environment, &"fog_aerial_perspective", 1.0 - _look.overcast())
	_loans.scale(environment, &"fog_sun_scatter", 1.0 - _look.overcast())


# Neither the clouds nor the moon are in the sky's own light, which would stay blue under one and black under the other.
func _grey_ambient(environment: Environment) -> void:
	var source := environment.ambient_light_source
	var is_from_sky := (
		source == Environment.AMBIENT_SOURCE_SKY
		or (source == Environment.AMBIENT_SOURCE_BG and environment.background_mode == Environment.BG_SKY)
	)
	var from_sky := (1.0 - 0.7 * _look.overcast()) * (1.0 - _look.day.night if _look.day else 1.0)
	if is_from_sky and from_sky < 1.0 and environment.ambient_light_sky_contribution == 1.0:
		_loans.lend(environment, &"ambient_light_color", OVERCAST_AMBIENT * _look.daylight)
		_loans.lend(environment, &"ambient_light_sky_contribution", from_sky)


func _density(environment: Environment) -> float:
	if not environment.fog_enabled:
		return 0.0
	if environment.fog_mode == Environment.FOG_MODE_DEPTH:
		return environment.fog_density * OPAQUE_DEPTH / maxf(environment.fog_depth_end, 1.0)
	return environment.fog_density


# The settings of a fog that is switched off are nobody's choice. The clouds draw the haze in the sky.
func _start_fog(environment: Environment) -> void:
	_loans.lend(environment, &"fog_enabled", true)
	for property: StringName in [
		&"fog_density", &"fog_sky_affect", &"fog_height_density", &"fog_sun_scatter", &"fog_aerial_perspective"
	]:
		_loans.lend(environment, property, 0.0)


# In this mode the density is how much the fog hides at its far end.
func _draw_in_depth_fog(environment: Environment) -> void:
	var nearer := 1.0 / (1.0 + _look.fog * environment.fog_depth_end / OPAQUE_DEPTH)
	_loans.lend(environment, &"fog_density", lerpf(1.0, environment.fog_density, nearer))
	_loans.scale(environment, &"fog_depth_begin", nearer)
	_loans.scale(environment, &"fog_depth_end", nearer)
