in vec2 local;
flat in vec2 shape;
flat in vec3 colour;
#ifdef FLOORS
in vec2 upright;
flat in vec2 stand;
#endif
out vec4 result;

void main() {
    float radius = shape.x;
    bool hollow = shape.y == 1.0;
    vec2 p = vec2(local.x, abs(local.y));
    float fromCentre = length(p);

    // A dart that points ahead; a dot once arrived; a cross when there is no way.
    float mark = min(0.33 * radius - dot(p, vec2(0.47, 0.88)), dot(p, vec2(0.87, 0.5)) + 0.14 * radius);
    if (shape.y == 2.0) {
        mark = 0.3 * radius - fromCentre;
    } else if (shape.y == 3.0) {
        mark = min(0.14 * radius - 0.707 * abs(abs(p.x) - p.y), 0.65 * radius - fromCentre);
    }

    vec3 body = hollow ? vec3(1.0) : colour;
    vec3 rim = hollow ? colour : colour * 0.72;
    float rimWidth = hollow ? 0.24 * radius : max(0.09 * radius, 0.6 * pixelRatio);
    vec3 shade = mix(rim, body, cover(radius - rimWidth - fromCentre));
    shade = mix(shade, hollow ? colour : vec3(1.0), cover(mark));
    result = vec4(shade, 1.0) * cover(radius - fromCentre);
#ifdef FLOORS
    float side = cover(radius - length(vec2(upright.x, upright.y - clamp(upright.y, 0.0, stand.x))));
    result = (result + vec4(0.62 * colour, 1.0) * max(side - result.a, 0.0)) * stand.y;
#endif
}
