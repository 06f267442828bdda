extends RefCounted
## Turns a scene that is lit for noon to another hour, as a game's own cycle would before the weather is laid over it.

const StormbookDay := preload("day.gd")
const StormbookLoans := preload("loans.gd")

var _loans: StormbookLoans


func _init(loans: StormbookLoans) -> void:
	_loans = loans


## By night it is the moon.
func move_sun(sun: DirectionalLight3D, day: StormbookDay) -> void:
	_loans.aim(sun, Basis.looking_at(-day.light_direction))
	_loans.lend(sun, &"light_color", sun.light_color * day.light_colour)
	_loans.scale(sun, &"light_energy", day.light_energy)


## Any other light stands for what the sky and the ground throw back.
func tint_fill(light: DirectionalLight3D, day: StormbookDay) -> void:
	_loans.lend(light, &"light_color", light.light_color * day.tint)


func tint_environment(environment: Environment, day: StormbookDay) -> void:
	_loans.lend(environment, &"ambient_light_color", environment.ambient_light_color * day.tint)
	_loans.lend(environment, &"fog_light_color", environment.fog_light_color * day.tint)
	_loans.scale(environment, &"background_energy_multiplier", day.tint.srgb_to_linear().get_luminance())
