flat in vec3 circle;
flat in vec4 colour;
out vec4 result;

void main() {
    result = colour * cover(circle.z - distance(gl_FragCoord.xy, circle.xy));
}
