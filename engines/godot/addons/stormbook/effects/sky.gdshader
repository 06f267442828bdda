// From clear blue through bright grey to black, as the notebook colours the sky, under heaped cloud.
shader_type sky;

uniform float darkness;
uniform float cover;
uniform float flash;
uniform float drift;

float speck(vec2 cell) {
	return fract(sin(dot(mod(cell, 250.0), vec2(41.3, 289.1))) * 4375.85);
}

float billows(vec2 at) {
	float sum = 0.0;
	for (float size = 0.5; size > 0.02; size *= 0.5) {
		vec2 cell = floor(at);
		vec2 along = smoothstep(0.0, 1.0, fract(at));
		float near = mix(speck(cell), speck(cell + vec2(1.0, 0.0)), along.x);
		float far = mix(speck(cell + vec2(0.0, 1.0)), speck(cell + 1.0), along.x);
		sum += size * mix(near, far, along.y);
		at = 2.0 * at + 7.0;
	}
	return sum;
}

void sky() {
	float up = max(EYEDIR.y, 0.0);
	vec3 clear = mix(vec3(0.66, 0.78, 0.9), vec3(0.22, 0.45, 0.82), sqrt(up));
	vec3 grey = mix(vec3(0.72, 0.75, 0.78), vec3(0.15, 0.17, 0.21), smoothstep(0.2, 1.0, darkness));
	vec3 colour = mix(clear, grey, smoothstep(0.0, 0.3, darkness));

	float heap = billows(2.0 * EYEDIR.xz / (up + 0.2) - vec2(drift, 0.0));
	float edge = mix(0.68, 0.2, cover);
	float cloud = smoothstep(edge, edge + 0.25, heap) * smoothstep(0.0, 0.12, up);
	colour = mix(colour, mix(vec3(0.97), vec3(0.04, 0.045, 0.06), sqrt(darkness)), cloud);
	COLOR = colour + flash * vec3(0.25, 0.27, 0.36) * (1.1 - cloud * 0.8);
}
