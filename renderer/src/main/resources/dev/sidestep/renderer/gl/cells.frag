uniform sampler2D image;
uniform vec2 extent;
uniform vec4 solid;
in vec2 place;
out vec4 result;

void main() {
    // Close up, blend neighbouring cells across one pixel only, so that edges are crisp but not jagged.
    vec2 cells = vec2(textureSize(image, 0));
    float pixelsACell = extent.x * view.x / cells.x;
    vec2 at = place * cells;
    vec2 edge = floor(at + 0.5);
    at = edge + clamp((at - edge) * max(pixelsACell, 1.0), -0.5, 0.5);
    float blocked = textureLod(image, at / cells, max(-log2(pixelsACell) - 0.5, 0.0)).r;
    result = (shadow.a > 0.0 ? shadow : solid) * blocked;
}
