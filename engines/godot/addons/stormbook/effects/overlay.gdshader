// Gloom, fog, rain, snow, sand, the hour and a flash, laid one over another. Lengths are in heights of the view.
shader_type canvas_item;
render_mode blend_premul_alpha;

uniform sampler2D billows : repeat_enable, filter_linear_mipmap;
uniform float gloom;
uniform float greyness;
uniform float fog;
uniform vec3 haze : source_color;
uniform vec4 flash : source_color;
// The shares of rain, snow and sand.
uniform vec3 falls;
// The hour's colour, already multiplied by its opacity.
uniform vec4 veil;
uniform float slant;
uniform float seconds;
// How far the air has gone: at a steady pace, and at the wind's.
uniform vec2 wafted;
uniform vec2 blown;

vec4 over(vec4 under, vec3 colour, float opacity) {
	return mix(under, vec4(colour, 1.0), opacity);
}

vec3 chances(vec2 cell) {
	vec3 spread = fract(mod(cell, 200.0).xyx * vec3(0.1731, 0.2117, 0.1373));
	spread += dot(spread, spread.yzx + 23.7);
	return fract(spread.xyz * (spread.yzx + spread.zxy));
}

// A grid in which a share of the cells have a speck, whose radius is a part of the cell's sides.
float specks(vec2 at, vec2 radius, float pixel, float share) {
	vec3 luck = chances(floor(at));
	radius *= 0.55 + 0.45 * fract(17.0 * luck.x);
	// A speck thinner than a pixel would flicker, so it is drawn wider and fainter.
	vec2 drawn = min(max(radius, 1.2 * pixel), 0.5);
	vec2 centre = mix(drawn, 1.0 - drawn, luck.xy);
	float inside = 1.0 - smoothstep(0.2, 1.0, length((fract(at) - centre) / drawn));
	return luck.z < share ? inside * sqrt(radius.x / drawn.x) : 0.0;
}

void fragment() {
	vec2 at = (SCREEN_UV - 0.5) * vec2(SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x, 1.0);
	vec4 seen = over(vec4(0.0), vec3(0.02, 0.03, 0.06), gloom);
	float bank = texture(billows, vec2(0.2, 0.4) * at - 0.005 * wafted - 0.05 * blown).r;
	seen = over(seen, haze, min((greyness + (1.0 - greyness) * fog) * (0.5 + 0.8 * bank), 0.9));
	for (float layer = 1.0; layer < 3.5; layer += 1.0) {
		float cells = 7.0 + 7.0 * layer;
		float pixel = cells * SCREEN_PIXEL_SIZE.y;
		float faint = 1.1 - 0.22 * layer;
		vec2 slanted = vec2(2.5 * cells * (at.x - 0.55 * slant * at.y), 0.3 * cells * at.y);
		slanted.y += 9.0 * chances(vec2(floor(slanted.x), layer)).x - 9.0 * seconds;
		float drop = specks(slanted, vec2(0.09, 0.4), 2.5 * pixel, 0.6 * falls.x);
		seen = over(seen, vec3(0.8, 0.85, 0.93), 0.55 * faint * drop);

		vec2 adrift = cells * at - vec2(10.0 * blown.x + 0.25 * sin(1.257 * seconds + 7.0 * at.y + layer), 2.0 * seconds);
		seen = over(seen, vec3(1.0), faint * specks(adrift + 31.0 * layer, vec2(0.13), pixel, 0.7 * falls.y));

		vec2 driven = vec2(1.0, 3.0) * cells * at - 25.0 * blown - vec2(wafted.x, seconds);
		float grain = specks(driven + 57.0 * layer, vec2(0.2, 0.12), 3.0 * pixel, falls.z);
		seen = over(seen, vec3(0.9, 0.76, 0.52), 0.7 * faint * grain);
	}
	COLOR = over(veil + (1.0 - veil.a) * seen, flash.rgb, flash.a);
}
