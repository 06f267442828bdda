extends "backdrop.gd"
## Clouds and haze.

const StormbookLook := preload("look.gd")
const SHADER := preload("clouds.gdshader")
const NOISE_PIXELS := 256
## In metres: a mist lies low under a blue sky, and a storm's fog reaches up to the clouds.
const MIST_HEIGHT := 18.0
const FOG_HEIGHT := 45.0

static var _billows: Texture2D

var _drift := Vector2.ZERO


## Noise that tiles.
static func billows() -> Texture2D:
	if _billows == null:
		var noise := FastNoiseLite.new()
		noise.frequency = 4.0 / NOISE_PIXELS
		noise.fractal_octaves = 4
		var image := noise.get_seamless_image(NOISE_PIXELS, NOISE_PIXELS, false, false, 0.25)
		image.generate_mipmaps()
		_billows = ImageTexture.create_from_image(image)
	return _billows


func _init() -> void:
	super(SHADER, 1)
	name = "Clouds"
	_material.set_shader_parameter(&"billows", billows())


func blow(look: StormbookLook, delta: float) -> void:
	_drift = (_drift + (0.001 + 0.007 * look.wind) * delta * look.downwind).posmod(1.0)
	_material.set_shader_parameter(&"drift", _drift)


func show_look(look: StormbookLook, is_wanted: bool) -> void:
	visible = is_wanted and (look.cover > 0.0 or look.fog > 0.0)
	if not visible:
		return
	_material.set_shader_parameter(&"cover", look.cover)
	_material.set_shader_parameter(&"heaps", look.heaps)
	_material.set_shader_parameter(&"fog_density", look.fog)
	_material.set_shader_parameter(&"fog_height", lerpf(MIST_HEIGHT, FOG_HEIGHT, look.storminess))
	_material.set_shader_parameter(&"top", look.lit(look.gloomed(look.CLOUD_TOPS)))
	_material.set_shader_parameter(&"base", look.gloomed(look.CLOUD_BASES) * look.daylight)
	_material.set_shader_parameter(&"haze", look.haze)
	_material.set_shader_parameter(&"flash", look.LIGHTNING * minf(look.flash, 1.0))
	_material.set_shader_parameter(&"sun_direction", look.sun_direction)
	_material.set_shader_parameter(&"bolt_direction", look.bolt_direction)
