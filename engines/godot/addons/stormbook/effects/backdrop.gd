extends MeshInstance3D
## A picture that fills the view in front of whatever sky the game has, and behind everything else.

const EVERYWHERE := AABB(-1e7 * Vector3.ONE, 2e7 * Vector3.ONE)

var _material := ShaderMaterial.new()


## Layer 0 is the furthest back.
func _init(shader: Shader, layer: int) -> void:
	_material.shader = shader
	_material.render_priority = Material.RENDER_PRIORITY_MIN + layer
	material_override = _material
	mesh = QuadMesh.new()
	custom_aabb = EVERYWHERE
	ignore_occlusion_culling = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	top_level = true
	visible = false
