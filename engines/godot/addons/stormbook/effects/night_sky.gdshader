// The sky from sunset to sunrise, which fades into the game's own by day.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_draw_never;

#include "backdrop.gdshaderinc"

uniform float night;
uniform float glow;
uniform float light;
uniform vec3 sun;
uniform vec3 moon;
uniform vec3 zenith : source_color = vec3(0.03, 0.05, 0.13);
uniform vec3 horizon : source_color = vec3(0.12, 0.17, 0.3);
uniform vec3 violet : source_color = vec3(0.24, 0.3, 0.54);
uniform vec3 rose : source_color = vec3(0.86, 0.6, 0.58);
uniform vec3 amber : source_color = vec3(1.0, 0.62, 0.28);

const float STAR_CELLS = 70.0;

// Space is cut into cubes, of which a few have a star at their centre.
float stars(vec3 eye) {
	vec3 at = STAR_CELLS * eye;
	vec3 spread = fract(floor(at) * vec3(0.1731, 0.2117, 0.1373));
	spread += dot(spread, spread.yzx + 23.7);
	float luck = fract(spread.x * (spread.y + spread.z));
	// A star thinner than a pixel would flicker, so it is drawn wider and fainter.
	float radius = clamp(length(fwidth(at)), 0.15, 0.5);
	return smoothstep(0.9, 1.0, luck) * (1.0 - smoothstep(0.0, radius, length(fract(at) - 0.5))) * 0.15 / radius;
}

float disc(vec3 eye, vec3 centre) {
	return (1.0 - smoothstep(0.018, 0.024, distance(eye, centre))) * smoothstep(-0.005, 0.005, eye.y);
}

void fragment() {
	vec3 eye = normalize(ray);
	float low = exp(-5.0 * max(eye.y, 0.0));
	float sunward = 0.5 + 0.5 * dot(eye, sun);
	vec3 dusk = mix(violet, mix(rose, amber, sunward * sunward), low);
	vec3 colour = mix(mix(zenith, horizon, low), dusk, glow * mix(glow, 1.0, sunward));
	colour += glow * amber * (0.5 * pow(sunward, 60.0) + 3.0 * disc(eye, sun));
	colour += night * (1.0 - glow) * (1.0 - low) * stars(eye);
	colour += night * vec3(0.8, 0.85, 1.0) * disc(eye, moon);
	ALBEDO = light * colour;
	ALPHA = 1.0 - (1.0 - night) * (1.0 - glow * (0.3 + 0.6 * low));
}
