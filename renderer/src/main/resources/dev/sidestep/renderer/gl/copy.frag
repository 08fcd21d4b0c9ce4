uniform sampler2D image;
in vec2 place;
out vec4 result;

void main() {
    result = texture(image, place);
}
