flat in vec4 colour;
in vec3 seen;
out vec4 result;

void main() {
    result = colour * visibility(seen);
}
