layout(location = 0) in vec3 disc;
layout(location = 1) in vec2 pose; // heading, style
layout(location = 2) in vec4 bytes;

out vec2 local;      // in pixels, with x ahead
flat out vec2 shape; // radius in pixels, style
flat out vec3 colour;

void main() {
    float radius = disc.z * view.x;
    vec2 corner = quadCorner(gl_VertexID) * (radius + 0.5);
    vec2 ahead = vec2(cos(pose.x), sin(pose.x) * sign(view.y));
    local = vec2(dot(corner, ahead), dot(corner, vec2(-ahead.y, ahead.x)));
    shape = vec2(radius, pose.y);
    colour = bytes.bgr;
    gl_Position = toClip(toPixels(disc.xy) + corner);
}
