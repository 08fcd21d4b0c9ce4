uniform vec2 extent;
out vec2 place;
out vec3 seen;

void main() {
    place = quadCorner(gl_VertexID) * 0.5 + 0.5;
    seen = vec3(toPixels(vec3(place * extent, 0.0)), 0.0);
    gl_Position = toClip(seen.xy);
}
