layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 bytes;
uniform vec2 topLeft; // of the viewport, in the framebuffer

flat out vec3 circle;
flat out vec3 colour;

void main() {
    vec2 pixel = toPixels(disc.xy);
    circle = vec3(topLeft + vec2(pixel.x, -pixel.y), disc.z * view.x);
    colour = bytes.bgr;
    gl_PointSize = 2.0 * circle.z + 1.0;
    gl_Position = toClip(pixel);
}
