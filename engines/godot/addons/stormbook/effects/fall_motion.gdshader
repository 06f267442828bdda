// Puts each drop where the wind has carried it, wrapped into the box around the emitter.
shader_type particles;
render_mode disable_velocity, disable_force;

uniform float box;
uniform float zoom = 1.0;
uniform float flutter;
uniform vec3 travelled;

float chance(uint number) {
	number = (number ^ (number >> 16u)) * 0x45d9f3bu;
	number = (number ^ (number >> 16u)) * 0x45d9f3bu;
	return float((number ^ (number >> 16u)) & 0xffffu) / 65536.0;
}

void process() {
	uint first = 5u * uint(INDEX) + 1u;
	vec3 home = vec3(chance(first), chance(first + 1u), chance(first + 2u));
	float size = chance(first + 3u);
	float pace = (6.0 + floor(4.0 * size)) / 8.0;
	vec3 sway = flutter * sin(TIME * (0.8 + home.zxy) + 40.0 * home.yzx);
	vec3 centre = EMISSION_TRANSFORM[3].xyz;
	vec3 within = fract(home + (pace * travelled + sway - centre / zoom) / box) - 0.5;
	float is_falling = chance(first + 4u) < AMOUNT_RATIO ? 1.0 : 0.0;
	TRANSFORM = mat4(1.0);
	TRANSFORM[3].xyz = centre + zoom * box * within;
	// A drop fades before it wraps.
	CUSTOM = vec4(is_falling * (0.55 + 0.7 * size), 1.0 - smoothstep(0.38, 0.5, length(within)), zoom, 0.0);
}
