uniform sampler2D image;
in vec2 place;
in vec3 seen;
out vec4 result;

void main() {
    // Lightness falls steadily from yellow to purple, so the scale reads without hue. It ends at 70% covered.
    float heat = min(texture(image, place).r / 0.7, 1.0);
    vec3 warm = mix(vec3(0.99, 0.85, 0.35), vec3(0.90, 0.36, 0.24), min(2.0 * heat, 1.0));
    vec3 shade = mix(warm, vec3(0.33, 0.08, 0.43), max(2.0 * heat - 1.0, 0.0));
    result = vec4(shade, 1.0) * min(4.0 * heat, 0.8) * visibility(seen);
}
