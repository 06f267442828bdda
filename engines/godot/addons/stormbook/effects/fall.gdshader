// A soft drop that faces the camera, smeared along its way.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_draw_never, skip_vertex_transform;

uniform vec4 colour : source_color;
uniform float width;
uniform vec3 smear;

varying float opacity;

// INSTANCE_CUSTOM has the drop's size, its opacity and the zoom of the box.
void vertex() {
	vec3 centre = MODELVIEW_MATRIX[3].xyz;
	vec3 way = mat3(VIEW_MATRIX) * smear * INSTANCE_CUSTOM.z;
	vec3 sight = PROJECTION_MATRIX[3][3] == 1.0 ? vec3(0.0, 0.0, -1.0) : normalize(centre);
	way -= sight * dot(way, sight);
	vec3 along = normalize(way + vec3(0.0, 1e-5, 0.0));
	float size = width * INSTANCE_CUSTOM.x * INSTANCE_CUSTOM.z;
	// A drop thinner than a pixel would flicker, so it is drawn wider and fainter.
	float pixel = 2.0 * (PROJECTION_MATRIX * vec4(centre, 1.0)).w / abs(PROJECTION_MATRIX[1][1]) / VIEWPORT_SIZE.y;
	float drawn = max(size, 1.6 * pixel);
	// One at the lens would fill the picture.
	opacity = INSTANCE_CUSTOM.y * sqrt(size / drawn) * smoothstep(0.5, 2.0, length(centre));
	vec3 corner = cross(along, sight) * drawn * VERTEX.x + along * (drawn + length(way)) * VERTEX.y;
	VERTEX = centre + (opacity > 0.0 ? corner : vec3(0.0));
}

void fragment() {
	ALBEDO = colour.rgb;
	ALPHA = colour.a * opacity * (1.0 - smoothstep(0.15, 0.5, length(UV - 0.5)));
}
