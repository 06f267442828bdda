// A grid of points, raised by the heights. Its rim hangs down to close the map's sides.
passed vec3 place;
passed float sunlit;

#ifdef VERTEX
void main() {
    vec2 cell = vec2(gl_VertexID % GROUND_POINTS, gl_VertexID / GROUND_POINTS) - 1.0;
    vec2 share = cell / float(GROUND_POINTS - 3), within = clamp(share, 0.0, 1.0);
    place.xz = (within - 0.5) * extent;
    place.y = onMap(heights, place.xz).x * perMetre;
    if (share != within) place.y = min(place.y, sea * perMetre) - 20.0;
    sunlit = hasDay > 0.0 && place.y > -1.0 ? outOfShadow(place, 14) : 1.0;
    gl_Position = viewProjection * vec4(place, 1.0);
}
#else
void main() {
    float height = onMap(heights, place.xz).x, level = onMap(levels, place.xz).x;
    // The sea will cover this.
    if (level < sea - 4.0 && place.y < (sea - 4.0) * perMetre) {
        result = vec4(sqrt(horizon()) * 0.4, 1.0);
        return;
    }
    vec3 colour = onMap(colours, place.xz).rgb, lit = onMap(lights, place.xz).xyz;
    vec2 lean = (lit.xy * 255.0 - 128.0) / 127.0;
    vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.0)), lean.y);
    vec4 layer = layerAt(height * perMetre);
    colour *= colour * (0.8 + 0.2 * noise(place.xz / 23.0).x + 0.2 * noise(place.xz / 5.0).y);
    // The sea leaves mud wherever it has been.
    float mud = smoothstep(0.0, 0.25, highWater - level) * smoothstep(0.2, 1.2, height);
    colour = mix(colour, vec3(0.2, 0.15, 0.085), 0.8 * mud) * (1.0 - 0.05 * min(layer.x, 3.0));
    float dry = smoothstep(0.0, 0.4, height - sea);
    colour = mix(colour, SAND, 0.9 * dry * covered(layer.w, place.xz, normal.y));
    // In a world, snow holds on the cliffs too, or no snow line would show. It is dimmer, or noon would bleach its shading.
    colour = mix(colour, SNOW * (1.0 - 0.27 * hasDay), dry * covered(layer.z, place.xz, normal.y + 0.33 * hasDay));
    // Lakes, which the sea hasn't reached.
    float lake = smoothstep(0.0, 0.25, min(level, 0.0) - height) * step(sea, level) * max(hasLakes, step(level, 0.0));
    colour = mix(colour * light(place, normal, mix(lit.z, sunlit, hasDay)), horizon() * vec3(0.2, 0.45, 0.5), lake);
    result = vec4(shown(fogged(colour, place), gl_FragCoord.xy), 1.0);
}
#endif
