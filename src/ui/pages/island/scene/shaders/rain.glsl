// Rain, snow and sand across the view, a triangle each. Near ones are larger, faster and fewer.
passed vec4 colour;

#ifdef VERTEX
void main() {
    int drop = gl_VertexID / 3, corner = gl_VertexID % 3;
    vec4 luck = dice(drop), more = dice(drop + 30000);
    // The renderer draws twice as many flakes and grains as drops.
    float pick = (0.002 + 0.996 * more.z) * (rain + 2.0 * (snow + sand));
    bool isRain = pick < rain, isSand = pick > rain + 2.0 * snow;
    float near = 0.22 + 0.78 * pow(luck.z, 3.0), aspect = viewport.x / viewport.y;
    float gust = dot(normalize(right).xz, downwind) * min(wind, 1.6) * (0.95 + 0.2 * luck.w);
    vec2 fall = vec2(isRain ? gust : isSand ? sign(gust + 1e-6) * (5.0 + 4.0 * abs(gust)) : gust * (1.5 + more.w), -1.0);

    float down = fract(luck.y + more.y / 255.0 + time * (0.7 + 1.6 * near) * (isRain ? 1.0 : 0.16)) * 2.4 - 1.2;
    vec2 place = vec2(mod((luck.x + more.x / 255.0) * 2.4 + fall.x * down / aspect, 2.4) - 1.2, -down);
    // It is shown only if such a thing falls at the height that it has over the middle of the map.
    vec3 ray = forward + right * place.x + up * place.y;
    vec4 layer = layerAt(eye.y + ray.y * length(eye.xz) / max(dot(ray.xz, normalize(forward.xz)), 0.05));
    bool falls = isSand || (isRain ? pick <= layer.x : pick - rain <= 2.0 * layer.y);

    float width = max(1.0, near * viewport.y / (isRain || isSand ? 330.0 : 170.0)) / viewport.y * 1.3;
    float streak = isRain ? near * 0.26 : isSand ? near * 0.12 : width * (2.0 + 2.5 * min(wind, 1.2));
    vec2 along = normalize(fall), across = vec2(-along.y, along.x);
    place += (corner == 2 ? -along * streak : across * (corner == 0 ? -width : width)) / vec2(aspect, 1.0);
    gl_Position = vec4(place, -1.0, 1.0);

    vec3 wet = mix(vec3(0.9, 0.94, 1.0), vec3(0.62, 0.7, 0.8), darkness);
    float opacity = isRain ? (0.2 + 0.3 * near) * mix(1.25, 0.62, darkness) : isSand ? 0.25 + 0.4 * near : 0.55 + 0.45 * near;
    colour = vec4((isRain ? wet : sqrt(isSand ? SAND : SNOW)) * (1.0 - 0.4 * night), 1.0) * float(falls);
    colour *= opacity * (corner < 2 ? 1.0 : isRain || isSand ? 0.0 : 0.5);
}
#else
void main() {
    result = colour;
}
#endif
