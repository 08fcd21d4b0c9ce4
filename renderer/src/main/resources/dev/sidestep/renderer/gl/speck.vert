layout(location = 0) in vec4 disc; // x, y, z, radius
layout(location = 1) in vec4 bytes;
uniform vec2 topLeft; // of the viewport, in the framebuffer

flat out vec3 circle;
flat out vec4 colour;

void main() {
    vec2 pixel = toPixels(disc.xyz);
    circle = vec3(topLeft + vec2(pixel.x, -pixel.y), disc.w * view.x);
    colour = vec4(bytes.bgr, 1.0) * visibility(vec3(pixel, disc.z));
    gl_PointSize = 2.0 * circle.z + 1.0;
    gl_Position = toClip(pixel);
}
