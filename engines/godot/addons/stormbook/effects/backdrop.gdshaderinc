// Spreads a quad over the view at the far plane, and gives each pixel the way that it looks in the world.
varying vec3 ray;

void vertex() {
	vec2 corner = 2.0 * VERTEX.xy;
	POSITION = vec4(corner, CLIP_SPACE_FAR + 1e-7, 1.0);
	vec4 seen = INV_PROJECTION_MATRIX * vec4(corner, 0.5, 1.0);
	ray = mat3(INV_VIEW_MATRIX) * (seen.xyz / seen.w);
}
