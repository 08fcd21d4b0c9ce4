uniform vec2 extent;
out vec2 place;

void main() {
    place = quadCorner(gl_VertexID) * 0.5 + 0.5;
    gl_Position = toClip(toPixels(place * extent));
}
