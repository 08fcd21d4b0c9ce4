layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec3 size; // radius in the world, radius in points, style
layout(location = 3) in vec4 bytes;

out vec2 local;
out vec3 seen;
flat out vec3 shape; // half length, radius, style
flat out vec4 colour;

void main() {
    vec2 a = toPixels(from);
    vec2 b = toPixels(to);
    float span = length(b - a);
    vec2 along = span > 1e-4 ? (b - a) / span : vec2(1.0, 0.0);
    float radius = size.x * view.x + size.y * pixelRatio;
    float reach = radius + 0.5;
    local = quadCorner(gl_VertexID) * vec2(0.5 * span + (size.z < 0.0 ? 0.0 : reach), reach);
    shape = vec3(0.5 * span, radius, size.z * pixelRatio);
    colour = paint(bytes);
    // A disc whose radius is in the world lies on the ground.
    vec2 offset = (along * local.x + vec2(-along.y, along.x) * local.y) * vec2(1.0, size.x > 0.0 ? squash : 1.0);
    seen = vec3(0.5 * (a + b) + offset, local.x < 0.0 ? from.z : to.z);
    gl_Position = toClip(seen.xy);
}
