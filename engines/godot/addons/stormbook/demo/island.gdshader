// Paint on which snow and sand settle, on the flattest faces first.
shader_type spatial;

uniform vec3 colour : source_color;
// How deep the snow and the sand are, from 0 to 1.
uniform vec2 lying;
uniform vec3 snow : source_color = vec3(0.82, 0.84, 0.87);
uniform vec3 sand : source_color = vec3(0.82, 0.68, 0.44);

void fragment() {
	float flatness = smoothstep(0.2, 1.0, (INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).y);
	vec2 covered = smoothstep(vec2(0.0), vec2(0.2), lying * flatness);
	vec3 ground = OUTPUT_IS_SRGB ? COLOR.rgb : pow(COLOR.rgb, vec3(2.2));
	ALBEDO = mix(mix(colour * ground, sand, covered.y), snow, covered.x);
}
