// The sea and the sky, as one triangle over the whole view. The sea is a plane that each ray is cast at.
passed vec2 screen;

#ifdef VERTEX
void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(screen, 0.0, 1.0);
}
#else
float billows(vec2 place, int layers) {
    float sum = 0.0, strength = 0.52;
    for (int layer = 0; layer < layers; layer++) {
        sum += strength * noise(place).x;
        place = mat2(1.6, 1.2, -1.2, 1.6) * place + 17.0;
        strength *= 0.5;
    }
    return sum + strength;
}

// The sun, the moon opposite it, and the stars.
vec3 heavens(vec3 ray) {
    float toSun = distance(ray, sun);
    vec3 colour = vec3(1.6, 1.1, 0.6) * (1.0 - smoothstep(0.019, 0.024, toSun) + 0.3 * exp(-toSun * 14.0)) * (1.0 - night);
    vec2 chart = ray.xz / (ray.y + 1.0) * 110.0;
    vec4 luck = texelFetch(speckle, ivec2(floor(chart)) & 255, 0);
    float star = step(0.9, luck.x) * luck.y * (1.0 - smoothstep(0.03, 0.16, distance(fract(chart), 0.2 + 0.6 * luck.zw)));
    return colour + vec3(0.8, 0.85, 1.0) * (star + 1.0 - smoothstep(0.014, 0.017, distance(ray, -sun))) * night;
}

vec3 sky(vec3 ray) {
    // A low dome, not a flat ceiling, so that clouds near the horizon still look heaped.
    vec2 dome = ray.xz / (ray.y + 0.5) * 4.0, place = dome - cloudDrift * 0.02;
    float shape = billows(place, 6);
    float above = billows(place - normalize(dome) * 0.2 + toLight.xz * 0.06, 4);
    float tops = smoothstep(-0.16, 0.2, shape - above);

    vec3 colour = openSky(ray) + heavens(ray) * hasDay * (1.0 - overcast());
    float veil = smoothstep(0.42, 0.8, billows(ray.xz / (ray.y + 0.12) + 40.0 - cloudDrift * 0.01, 5));
    colour = mix(colour, horizon() * mix(1.25, 0.72, overcast()) + afterglowAlong(ray), veil * (0.5 + 0.3 * overcast()));

    float cover = smoothstep(0.0, 0.07, shape - 0.66 + 0.44 * sqrt(cumulus)) * smoothstep(0.0, 0.06, cumulus);
    vec3 cloud = horizon() * mix(vec3(0.5, 0.53, 0.6) - 0.36 * darkness, vec3(1.75), tops * tops) * (1.45 - shape);
    cloud += afterglowAlong(vec3(ray.x, 0.0, ray.z)) * (1.0 - 0.6 * tops);
    float nearBolt = pow(max(dot(ray, normalize(vec3(boltPlace.x, 400.0, boltPlace.z) - eye)), 0.0), 60.0);
    colour = mix(colour, cloud, cover) + mix(glow, vec3(0.8), 0.3) * flash * nearBolt * (0.04 + 0.7 * tops * tops);
    return mix(horizon() + afterglowAlong(ray), colour, smoothstep(0.0, 0.02 + 0.09 * min(fog, 1.5) + 0.7 * haze * haze, ray.y));
}

// The swell and the chop whose crests lie across an axis, about 0.
mat2x4 waves(vec2 place, vec2 axis) {
    mat2 frame = mat2(axis.x, axis.y, axis.y, -axis.x);
    vec4 swell = noise(frame * (place - 9.0 * waveDrift) * vec2(1.0, 0.45) / 30.0);
    vec4 chop = noise((frame * (place - 6.0 * waveDrift) * vec2(1.0, 0.55) + vec2(0.0, time)) / 9.0 + swell.zw);
    return mat2x4(swell - 0.5, chop - 0.5);
}

// Crests lie across the wind. A pattern that turned with it would sweep round the island, so two fixed ones are mixed.
mat2x4 wavesInTheWind(vec2 place) {
    const vec2 AXIS = vec2(0.91, 0.42), OTHER = vec2(-0.42, 0.91);
    vec2 shares = vec2(dot(downwind, AXIS), dot(downwind, OTHER));
    shares = normalize(shares * shares + vec2(1e-4, 0.0));
    mat2x4 mixed = waves(place, AXIS) * shares.x;
    return shares.y > 0.01 ? mixed + waves(place, OTHER) * shares.y : mixed;
}

vec4 water(vec3 ray, vec3 place, float away) {
    vec2 beyond = abs(place.xz) - 0.5 * extent;
    float outside = max(max(beyond.x, beyond.y), 0.0);
    float ground = onMap(heights, place.xz).x;
    if (outside == 0.0 && onMap(levels, place.xz).x > sea + 0.05) discard;
    float depth = outside > 0.0 ? max(sea - ground, 0.0) + 0.4 * outside + 1.0 : sea - ground;

    // Fine ripples fade with distance, before they can shimmer.
    float near = 1.0 / (1.0 + away * away / 5e6), force = min(wind, 1.3);
    mat2x4 both = wavesInTheWind(place.xz);
    vec4 swell = both[0] + 0.5, chop = both[1] + 0.5;
    vec4 ripple = noise((place.xz + time * vec2(2.0, -1.5)) / 3.0 + chop.zw);
    vec2 tilt = (swell.xy - 0.5) * (0.05 + 0.3 * force) + ((chop.xy - 0.5) + (ripple.xy - 0.5) * near) * (0.1 + 0.24 * force);
    vec3 normal = normalize(vec3(tilt.x * near, 1.0, tilt.y * near)), mirrored = reflect(ray, normal);

    vec3 body = mix(vec3(0.07, 0.46, 0.45), vec3(0.006, 0.075, 0.2), 1.0 - exp(-depth / 4.5));
    body = mix(body, vec3(0.03, 0.115, 0.15), 0.7 * overcast() * smoothstep(0.0, 9.0, -ground + 0.2 * outside));
    // A flood washes soil into the sea around it.
    float silt = smoothstep(0.5, 5.0, highWater) * exp(0.3 * min(ground, 0.0) - 0.02 * outside);
    body = mix(body, vec3(0.27, 0.23, 0.12), silt * (0.5 + 0.5 * noise(place.xz / 45.0).w));
    // Water over land is pale, which keeps the flood's outline plain to see.
    float flood = smoothstep(-0.4, 0.4, ground) * step(outside, 0.0);
    body = mix(body, vec3(0.2, 0.48, 0.52) * (1.0 + 0.5 * darkness), flood);
    vec3 bed = onMap(colours, place.xz).rgb, lit = light(place, normal, 1.0);
    vec3 colour = mix(body, bed * bed * 0.85, exp(-depth * 1.3)) * lit;

    float fresnel = 0.02 + 0.7 * pow(1.0 - max(dot(-ray, normal), 0.0), 5.0);
    colour = mix(colour, openSky(mirrored), fresnel);
    colour += pow(max(dot(mirrored, toLight), 0.0), 160.0) * (1.0 - overcast()) * vec3(1.6, 1.4, 1.1) * beamTint;
    colour += pow(max(dot(mirrored, normalize(boltPlace + vec3(0.0, 200.0, 0.0) - place)), 0.0), 50.0) * mix(glow, vec3(0.7), 0.4) * flash * 0.25;

    float shore = (1.0 - smoothstep(0.0, 0.3 + 0.7 * force, depth)) * (0.75 + 0.25 * sin(depth * 9.0 + time * 2.0 + swell.x * 9.0));
    float caps = smoothstep(0.0, 0.1, 0.3 * swell.z + 0.45 * chop.z + 0.25 * ripple.z - 0.93 + 0.26 * sqrt(force));
    float foam = max(smoothstep(0.3, 0.9, shore + 0.5 * (ripple.w - 0.5) * shore), caps * near * 0.7);
    colour = mix(colour, lit * 0.8 + 0.05 * ambientTint, foam * 0.85);
    return vec4(fogged(colour, place), smoothstep(0.0, 0.08, depth));
}

// What lies in the sea's place in a game that has none.
vec4 plain(vec3 place, float away) {
    vec2 beyond = abs(place.xz) - 0.5 * extent;
    if (max(beyond.x, beyond.y) <= 0.0 && onMap(levels, place.xz).x > sea + 0.05) discard;
    // Scrub fades with distance, before it can shimmer.
    float scrub = mix(0.5, 0.6 * noise(place.xz / 90.0).z + 0.4 * noise(place.xz / 23.0).w, 1.0 / (1.0 + away * away / 2e7));
    vec3 colour = mix(vec3(0.66, 0.56, 0.31), vec3(0.4, 0.42, 0.17), smoothstep(0.35, 0.8, scrub));
    vec4 layer = layerAt(0.0);
    colour = mix(colour * (1.0 - 0.05 * min(layer.x, 3.0)), SAND, 0.9 * covered(layer.w, place.xz, 1.0));
    colour = mix(colour, SNOW * (1.0 - 0.27 * hasDay), covered(layer.z, place.xz, 1.0));
    // The night's light is raised so that the land can be read. On so pale a plain it would outshine the sky.
    colour *= mix(vec3(1.0), vec3(0.22, 0.26, 0.4), night);
    return vec4(fogged(colour * light(place, vec3(0.0, 1.0, 0.0), 1.0), place), 1.0);
}

void main() {
    vec3 ray = normalize(forward + right * screen.x + up * screen.y);
    float away = (sea * perMetre - eye.y) / ray.y;
    if (ray.y < 0.0 && away > 0.0) {
        vec3 place = eye + ray * away;
        vec4 clip = viewProjection * vec4(place, 1.0);
        gl_FragDepth = min(0.5 + 0.5 * clip.z / clip.w, 0.99999);
        if (isDry > 0.0) result = plain(place, away);
        else result = water(ray, place, away);
    } else {
        gl_FragDepth = 0.99999;
        result = vec4(sky(vec3(ray.x, abs(ray.y), ray.z)), 1.0);
    }
    result = vec4(shown(result.rgb, gl_FragCoord.xy), 1.0) * result.a;
}
#endif
