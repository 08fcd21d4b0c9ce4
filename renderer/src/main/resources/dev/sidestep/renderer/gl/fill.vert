layout(location = 0) in vec2 position;
layout(location = 1) in vec4 bytes;
flat out vec4 colour;

void main() {
    colour = paint(bytes);
    gl_Position = toClip(toPixels(position));
}
