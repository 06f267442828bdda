// Cones scattered over the green ground. They bend in the wind, and give the flood a scale.
passed vec3 colour;

#ifdef VERTEX
void main() {
    int tree = gl_VertexID / 15, side = gl_VertexID % 15 / 3, corner = gl_VertexID % 3;
    vec4 luck = dice(tree), more = dice(tree + 30000);
    vec2 foot = (luck.xy + more.xy / 255.0 - 0.5) * extent;
    float height = onMap(heights, foot).x;
    vec4 ground = onMap(colours, foot);
    float woods = noise(foot / 55.0).z + 0.42 * smoothstep(0.05 * treeLine, 0.2 * treeLine, height) - 0.5 * luck.z;
    bool grows = ground.a > 0.5 && height > 2.0 * beach && height < treeLine * (0.6 + 0.5 * more.z) && woods > 0.5;
    float size = grows ? (6.0 + 6.0 * luck.w) * clamp(perMetre, 0.4, 1.5) : 0.0;

    float angle = (float(side) + (corner == 2 ? 0.5 : float(corner))) * 1.25664 + more.w * 6.0;
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec2 bend = downwind * min(wind, 1.2) * (0.4 + 0.16 * sin(time * 4.0 + foot.y / 25.0 + luck.z * 3.0));
    vec3 place = vec3(foot.x, height * perMetre, foot.y);
    place += size * (corner == 2 ? vec3(bend.x, 1.0, bend.y) : outward * 0.34);
    gl_Position = viewProjection * vec4(place, 1.0);

    vec3 leaves = mix(vec3(0.03, 0.1, 0.035), vec3(0.11, 0.2, 0.04), more.z) * (corner == 2 ? 1.5 : 0.75);
    leaves = mix(leaves, SNOW, (corner == 2 ? 0.75 : 0.04) * covered(layerAt(height * perMetre).z, foot, 1.0));
    vec3 normal = normalize(outward + vec3(0.0, 0.8, 0.0));
    float sunlit = hasDay > 0.0 && grows ? outOfShadow(place, 6) : onMap(lights, foot).z;
    colour = fogged(leaves * light(place, normal, sunlit), place);
}
#else
void main() {
    result = vec4(sqrt(colour), 1.0);
}
#endif
