layout(location = 0) in vec3 position;
layout(location = 1) in vec4 bytes;
flat out vec4 colour;
out vec3 seen;

void main() {
    colour = paint(bytes);
    seen = vec3(toPixels(position), position.z);
    gl_Position = toClip(seen.xy);
}
