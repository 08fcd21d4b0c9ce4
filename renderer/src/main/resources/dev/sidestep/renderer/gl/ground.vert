layout(location = 0) in vec3 position;
layout(location = 1) in vec4 bytes;
uniform vec4 box; // of a texture that lies on the ground: its corner and its size
flat out vec4 colour;
out vec3 seen;
out vec2 place;

void main() {
    colour = paint(bytes);
    seen = vec3(toPixels(position), position.z);
    place = (position.xy - box.xy) / box.zw;
    gl_Position = vec4(toClip(seen.xy).xy, (heights.x - position.z) / heights.y, 1.0);
}
