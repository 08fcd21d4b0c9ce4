layout(location = 0) in vec4 disc; // x, y, z, radius
layout(location = 1) in vec2 pose; // heading, style
layout(location = 2) in vec4 bytes;
out vec2 local;      // in pixels, with x ahead
flat out vec2 shape; // radius in pixels, style
flat out vec3 colour;
#ifdef FLOORS
out vec2 upright;    // the same with y down the screen
flat out vec2 stand; // its height in those units, and its opacity
#endif

void main() {
    float radius = disc.w * view.x;
    vec2 centre = toPixels(disc.xyz);
    vec2 corner = quadCorner(gl_VertexID) * (radius + 0.5);
#ifdef FLOORS
    // Seen slantwise it is a counter, with its marks on top.
    vec2 ahead = normalize(axes * vec3(cos(pose.x), sin(pose.x), 0.0) / vec2(1.0, squash));
    stand = vec2(0.9 * radius * sqrt(1.0 - squash * squash) / squash, visibility(vec3(centre, disc.z)));
    corner.y += corner.y > 0.0 ? stand.x : 0.0;
    centre.y -= stand.x * squash;
    upright = corner;
#else
    vec2 ahead = vec2(cos(pose.x), sin(pose.x) * sign(view.y));
#endif
    local = vec2(dot(corner, ahead), dot(corner, vec2(-ahead.y, ahead.x)));
    shape = vec2(radius, pose.y);
    colour = bytes.bgr;
    gl_Position = toClip(centre + corner * vec2(1.0, squash));
}
