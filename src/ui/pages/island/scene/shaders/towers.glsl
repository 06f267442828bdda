passed vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec3 metres;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;

void main() {
    vec3 place = metres * perMetre;
    gl_Position = viewProjection * vec4(place, 1.0);
    colour = fogged(paint * paint * light(place, normal, 1.0) * 1.15, place);
    // The lamp is the only paint with full red. It is lit as the sky darkens.
    if (paint.r == 1.0) colour += paint * paint * 1.5 * max(darkness, night);
}
#else
void main() {
    result = vec4(sqrt(colour), 1.0);
}
#endif
