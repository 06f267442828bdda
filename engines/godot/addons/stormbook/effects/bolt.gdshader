// A white core in a blue glow. UV.x runs from -1 to 1 across a ribbon, and UV.y is the ribbon's strength.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_draw_never, blend_add;

uniform float brightness;
uniform float height;

varying float below_cloud;

void vertex() {
	below_cloud = 1.0 - smoothstep(0.7 * height, height, VERTEX.y);
	POSITION = PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
	// A bolt beyond the camera's far plane is drawn on it.
	POSITION.z = max(POSITION.z, (CLIP_SPACE_FAR + 1e-6) * POSITION.w);
}

void fragment() {
	float inward = 1.0 - abs(UV.x);
	float core = smoothstep(0.62, 0.9, inward);
	ALBEDO = mix(vec3(0.45, 0.52, 1.0), vec3(1.6), core);
	ALPHA = brightness * below_cloud * UV.y * max(core, 0.3 * inward * inward);
}
