flat in vec4 colour;
in vec3 seen;
out vec4 result;

void main() {
    // Faint contours show which way a ramp or a stair climbs. They fade out on level ground, and where they would crowd.
    float level = seen.z / (0.5 * heights.z) + 0.37;
    float perPixel = max(fwidth(level), 1e-6);
    float line = cover(0.5 * pixelRatio - abs(fract(level) - 0.5) / perPixel);
    float strength = 0.13 * smoothstep(0.004, 0.012, perPixel) * (1.0 - smoothstep(0.2, 0.4, perPixel));
    result = vec4(colour.rgb * (1.0 - strength * line), 1.0);
}
