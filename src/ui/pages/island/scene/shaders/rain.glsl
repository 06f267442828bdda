// Streaks across the view, a triangle each. Near ones are longer, faster and fewer.
passed float opacity;

#ifdef VERTEX
void main() {
    int drop = gl_VertexID / 3, corner = gl_VertexID % 3;
    vec4 luck = dice(drop), more = dice(drop + 30000);
    float near = 0.22 + 0.78 * pow(luck.z, 3.0), aspect = viewport.x / viewport.y;
    vec2 fall = vec2(dot(normalize(right).xz, DOWNWIND) * min(wind, 1.6) * (0.95 + 0.2 * luck.w), -1.0);
    float down = fract(luck.y + more.y / 255.0 + time * (0.7 + 1.6 * near)) * 2.4 - 1.2;
    vec2 place = vec2(mod((luck.x + more.x / 255.0) * 2.4 + fall.x * down / aspect, 2.4) - 1.2, -down);
    float width = max(1.0, near * viewport.y / 330.0) / viewport.x * 1.3;
    place += corner == 2 ? -normalize(fall) * near * 0.26 / vec2(aspect, 1.0) : vec2(corner == 0 ? -width : width, 0.0);
    gl_Position = vec4(place, -1.0, 1.0);
    opacity = corner == 2 ? 0.0 : (0.2 + 0.3 * near) * mix(1.25, 0.62, darkness);
}
#else
void main() {
    result = vec4(mix(vec3(0.9, 0.94, 1.0), vec3(0.62, 0.7, 0.8), darkness), 1.0) * opacity;
}
#endif
