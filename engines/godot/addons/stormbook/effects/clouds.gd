extends MeshInstance3D
## Clouds and haze in front of whatever sky the game has, and behind everything else.

const StormbookLook := preload("look.gd")
const SHADER := preload("clouds.gdshader")
const NOISE_PIXELS := 256
const EVERYWHERE := AABB(-1e7 * Vector3.ONE, 2e7 * Vector3.ONE)

static var _billows: Texture2D

var _material := ShaderMaterial.new()
var _drift := 0.0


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
	name = "Clouds"
	_material.shader = SHADER
	_material.render_priority = Material.RENDER_PRIORITY_MIN
	_material.set_shader_parameter(&"billows", billows())
	material_override = _material
	mesh = QuadMesh.new()
	custom_aabb = EVERYWHERE
	ignore_occlusion_culling = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	top_level = true
	visible = false


func blow(wind: float, delta: float) -> void:
	_drift = fposmod(_drift + (0.001 + 0.007 * wind) * delta, 1.0)
	_material.set_shader_parameter(&"drift", _drift)


func show_look(look: StormbookLook, is_wanted: bool) -> void:
	visible = is_wanted and (look.cover > 0.0 or look.fog > 0.0)
	if not visible:
		return
	_material.set_shader_parameter(&"cover", look.cover)
	_material.set_shader_parameter(&"heaps", look.heaps)
	_material.set_shader_parameter(&"fog_density", look.fog)
	_material.set_shader_parameter(&"top", look.lit(look.gloomed(look.CLOUD_TOPS)))
	_material.set_shader_parameter(&"base", look.gloomed(look.CLOUD_BASES) * look.daylight)
	_material.set_shader_parameter(&"haze", look.haze)
	_material.set_shader_parameter(&"flash", look.LIGHTNING * minf(look.flash, 1.0))
	_material.set_shader_parameter(&"sun_direction", look.sun_direction)
	_material.set_shader_parameter(&"bolt_direction", look.bolt_direction)
