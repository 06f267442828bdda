// A layer of cloud, and the haze under it.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_draw_never;

#include "backdrop.gdshaderinc"

uniform sampler2D billows : repeat_enable, filter_linear_mipmap;
uniform float cover;
uniform float heaps;
uniform vec2 drift;
uniform float fog_density;
// The depth of the fog overhead, in metres.
uniform float fog_height;
uniform vec3 top : source_color;
uniform vec3 base : source_color;
uniform vec3 haze : source_color;
uniform vec3 flash : source_color;
uniform vec3 sun_direction;
uniform vec3 bolt_direction;

// Each layer moves by a whole multiple of the drift, so that it may wrap at 1.
float thickness(vec2 at) {
	float broad = texture(billows, at - drift).r;
	float fine = texture(billows, 3.1 * at + 0.1 * broad - 4.0 * drift - vec2(-drift.y, drift.x)).r;
	float wisps = texture(billows, 9.7 * at - 14.0 * drift).r;
	return 0.62 * broad + 0.28 * fine + 0.1 * wisps;
}

void fragment() {
	vec3 eye = normalize(ray);
	float up = max(eye.y, 0.0);
	vec2 at = 0.17 * eye.xz / (up + 0.16);
	float here = thickness(at);
	float edge = mix(0.72, 0.06, cover);
	float cloud = smoothstep(edge, edge + 0.2, here) * smoothstep(0.0, 0.1, cover);
	cloud = mix(cloud, 1.0, smoothstep(0.85, 1.0, cover));

	// Cloud is brighter where it thins towards the sun, and darker where it is deep.
	float relief = here - thickness(at + 0.012 * normalize(sun_direction.xz + 1e-3));
	float depth = smoothstep(max(edge, 0.2), max(edge, 0.2) + 0.55, here);
	float shade = clamp(mix(0.8, 1.15, heaps) * depth - mix(1.2, 2.6, heaps) * relief, 0.0, 1.0);
	vec3 colour = mix(top, base, shade);
	colour *= 1.0 + 0.3 * pow(max(dot(eye, sun_direction), 0.0), 6.0) * (1.0 - shade);
	colour += flash * pow(max(dot(eye, bolt_direction), 0.0), 10.0) * (0.75 - 0.6 * shade);

	float fogged = 1.0 - exp(-fog_density * fog_height / (up + 0.01));
	float distant = smoothstep(0.2, 1.0, cover) * (1.0 - smoothstep(0.0, 0.14, up));
	float hazy = max(fogged, distant);
	cloud *= smoothstep(0.0, 0.04, up) * (1.0 - hazy);
	ALPHA = cloud + hazy;
	ALBEDO = mix(colour, haze, hazy / max(ALPHA, 1e-4));
}
