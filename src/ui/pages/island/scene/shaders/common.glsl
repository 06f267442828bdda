// Shared by every shader. The scene's unit is a thousandth of the map's side; colours are linear.
precision highp float;
precision highp int;

// In the order in which uniforms.rs writes them.
layout(std140) uniform Scene {
    mat4 viewProjection;
    vec3 eye; float time;
    vec3 forward; float darkness;
    vec3 right; float cumulus;
    vec3 up; float rain;
    vec3 skyTint; float wind;
    vec3 boltPlace; float flash;
    vec3 glow; float fog;
    vec2 extent; float perMetre; float sea;
    vec2 viewport; float highWater; float summit;
    float beach; float treeLine; float hasLakes; float haze;
    vec2 downwind; float snow; float sand;
    vec2 waveDrift; vec2 cloudDrift;
    vec3 sun; float hasDay;
    vec3 toLight; float mist;
    vec3 beamTint; float night;
    vec3 ambientTint; float isDry;
    vec3 horizonTint;
    vec3 zenithTint;
    vec3 afterglow;
    // Rain, snow, lying snow and lying sand, from the shore up to the summit. `rain` and `snow` are their most.
    vec4 layers[LAYERS];
};
uniform sampler2D heights, levels, colours, lights, speckle;

#ifdef VERTEX
#define passed out
#else
#define passed in
out vec4 result;
#endif

const vec3 SNOW = vec3(0.93, 0.95, 1.0), SAND = vec3(0.72, 0.47, 0.2);

vec4 onMap(sampler2D map, vec2 place) {
    vec2 size = vec2(textureSize(map, 0));
    return textureLod(map, ((place / extent + 0.5) * (size - 1.0) + 0.5) / size, 0.0);
}

// Four smooth noises for the price of one look-up.
vec4 noise(vec2 place) {
    vec2 part = fract(place);
    return textureLod(speckle, (floor(place) + part * part * (3.0 - 2.0 * part) + 0.5) / 256.0, 0.0);
}

vec4 dice(int number) {
    return texelFetch(speckle, ivec2(number & 255, number >> 8 & 255), 0);
}

vec4 layerAt(float height) {
    float level = clamp(height / summit, 0.0, 1.0) * float(LAYERS - 1);
    int below = min(int(level), LAYERS - 2);
    return mix(layers[below], layers[below + 1], level - float(below));
}

// How far a place on the ground is out of the hills' shadow. The map's own shadows suit only a sun that stands still.
float outOfShadow(vec3 place, int steps) {
    float lit = 1.0;
    for (int count = 1; count <= steps; count++) {
        float share = float(count) / float(steps), away = 8.0 + 420.0 * share * share;
        vec3 along = place + toLight * away;
        lit = min(lit, 0.6 + 9.0 * (along.y - onMap(heights, along.xz).x * perMetre) / away);
    }
    return max(lit, 0.0);
}

float overcast() {
    return smoothstep(0.0, 0.26, darkness);
}

// Snow, sand and haze in the air catch the light, so a blizzard is white and not black.
vec3 veiled(vec3 colour) {
    colour = mix(colour, vec3(0.36, 0.39, 0.42), 0.8 * haze * haze * exp(-rain));
    colour = mix(colour, SNOW * 0.52, 0.9 * smoothstep(0.0, 4.0, mix(layers[0].y, snow, 0.15)));
    return mix(colour, SAND * 0.5, 0.9 * smoothstep(0.0, 3.0, sand));
}

// How much of the ground a depth hides. It fills hollows first, and keeps off cliffs.
float covered(float depth, vec2 place, float flatness) {
    float patches = 0.6 * noise(place / 34.0).w + 0.4 * noise(place / 7.0).z;
    return smoothstep(0.0, 0.45, (1.0 - exp(-16.0 * depth)) * 1.5 * smoothstep(0.45, 0.85, flatness) - patches);
}

vec3 horizon() {
    vec3 dull = skyTint * 0.9 + vec3(0.036, 0.052, 0.072) * darkness;
    return veiled(mix(vec3(0.66, 0.8, 0.92), dull, overcast())) * horizonTint + mix(glow, vec3(0.6), 0.5) * flash * 0.03;
}

// The colour that a low sun gives to the air, most of all on its own side.
vec3 afterglowAlong(vec3 ray) {
    float facing = 0.5 + 0.5 * dot(ray, sun);
    return afterglow * (0.2 + facing * facing * facing) * exp(-7.0 * max(ray.y, 0.0));
}

vec3 openSky(vec3 ray) {
    vec3 zenith = skyTint * mix(vec3(0.55, 0.72, 0.95), vec3(0.75), overcast());
    return mix(horizon(), veiled(zenith) * zenithTint, 1.0 - exp(-9.0 * max(ray.y, 0.0))) + afterglowAlong(ray);
}

// The light on a surface. Even the blackest storm at night leaves enough to see the flood by.
vec3 light(vec3 place, vec3 normal, float sunlit) {
    float shadows = 1.0 - smoothstep(0.35, 0.75, cumulus + noise(place.xz / 260.0 - cloudDrift * 0.05).x - 0.5);
    float beam = (1.0 - 0.8 * overcast()) * (1.0 - 0.55 * darkness) * mix(0.6, 1.0, shadows);
    vec3 sky = mix(vec3(0.36, 0.43, 0.55), vec3(0.62, 0.65, 0.68), overcast());
    sky = mix(sky, vec3(0.17, 0.22, 0.29), smoothstep(0.15, 1.0, darkness));
    sky = max(max(sky, veiled(sky) * 1.3) * ambientTint, vec3(0.1, 0.135, 0.22));
    vec3 toBolt = boltPlace + vec3(0.0, 120.0, 0.0) - place;
    float bolt = max(dot(normal, normalize(toBolt)), 0.0) * flash / (0.35 + dot(toBolt, toBolt) / 70000.0);
    return vec3(1.5, 1.3, 1.0) * beamTint * beam * sunlit * max(dot(normal, toLight), 0.0)
        + sky * (0.68 + 0.32 * normal.y) + mix(glow, vec3(1.0), 0.5) * bolt;
}

// Fog lies low and comes in banks.
vec3 fogged(vec3 colour, vec3 place) {
    float away = distance(place, eye);
    float banks = mix(0.2 + 1.6 * noise(place.xz / 210.0 - cloudDrift * 0.12).y, 1.0, min(away / 5000.0, 1.0));
    float thickness = away * (0.00004 + fog * 0.0008 * banks * exp(-max(place.y, 0.0) / 200.0) * min(away / 1300.0, 2.0));
    // Even a whiteout leaves the island's outline, or there would be nothing to tune by.
    thickness += away * 0.0007 * haze * haze;
    // Nearby banks catch what light there is, which sets them off against a dark sea.
    vec3 ray = (place - eye) / away, air = horizon() + afterglowAlong(ray);
    colour = mix(air * (1.0 + darkness * banks * banks * exp(-away / 1800.0) * 1.6 * (1.0 - haze)), colour, exp(-thickness));
    if (mist == 0.0) return colour;
    // Mist is a sheet in the low ground, with the hills standing out of it.
    float wisps = banks * (0.55 + 0.9 * noise(place.xz / vec2(90.0, 55.0) - cloudDrift * 0.2).z);
    float sheet = mist * wisps * exp(-max(place.y - sea * perMetre, 0.0) / 13.0) * 0.5 / max(abs(ray.y), 0.12);
    return mix(mix(air, ambientTint * 0.62 + beamTint * 0.16, 0.6 * exp(-away / 4000.0)), colour, exp(-sheet));
}

// To the screen's colours, with a little grain against banding in dark skies.
vec3 shown(vec3 colour, vec2 pixel) {
    return sqrt(max(colour, 0.0)) + (texelFetch(speckle, ivec2(pixel) & 255, 0).x - 0.5) / 200.0;
}
