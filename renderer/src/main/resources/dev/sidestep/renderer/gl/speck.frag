flat in vec3 circle;
flat in vec3 colour;
out vec4 result;

void main() {
    result = vec4(colour, 1.0) * cover(circle.z - distance(gl_FragCoord.xy, circle.xy));
}
