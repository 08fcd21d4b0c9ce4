in vec2 local;
in vec3 seen;
flat in vec3 shape;
flat in vec4 colour;
out vec4 result;

void main() {
    float inside = shape.y - length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
    float hole = shape.z > 0.0 ? cover(inside - shape.z) : 0.0;
    result = colour * (cover(inside) - hole) * visibility(seen);
}
