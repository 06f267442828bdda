// The bolt's ribbon, widened to hold its glow.
passed vec2 acrossAndBrightness;
const float WIDENING = 6.0;

#ifdef VERTEX
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 offset;
layout(location = 2) in vec3 sideAndBrightness;

void main() {
    // No strand is drawn thinner than a pixel, or it would break into dots.
    float pixel = 2.0 * length(up) * distance(centre, eye) / viewport.y;
    float padding = max(1.0, 0.4 * pixel / max(length(offset), 1e-6));
    gl_Position = viewProjection * vec4(centre + offset * WIDENING * padding, 1.0);
    // Its top is lost in the cloud.
    float cloud = 1.0 - smoothstep(CLOUD_HEIGHT - 70.0, CLOUD_HEIGHT, centre.y);
    acrossAndBrightness = sideAndBrightness.xy * vec2(1.0, cloud / padding);
}
#else
void main() {
    float across = abs(acrossAndBrightness.x), core = 1.0 - smoothstep(0.3, 1.3, across * WIDENING);
    result = vec4((core + glow * 0.35 * pow(1.0 - min(across, 1.0), 2.0)) * acrossAndBrightness.y, 0.0);
}
#endif
