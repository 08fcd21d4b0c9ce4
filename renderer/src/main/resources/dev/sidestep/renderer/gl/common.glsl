uniform vec4 view;      // world to pixels: scale in xy, offset in zw
uniform vec2 pixelSize; // a pixel's size in clip space
uniform float pixelRatio;
uniform vec4 shadow;    // replaces every colour, unless it is clear

#ifdef FLOORS
uniform mat3x2 axes;       // x, y and z to pixels
uniform float squash;      // how much the tilt flattens a circle on the ground
uniform sampler2D surface; // the height of the ground that each pixel shows, as a depth
uniform vec3 surfaceMap;   // pixels to that texture: scale in xy, and the offset of y
uniform vec3 heights;      // their middle, half their range, and how far under the surface a thing is hidden
uniform float ghost;       // the opacity of what is hidden

vec2 toPixels(vec3 world) {
    return axes * world + view.zw;
}

// Along the ray of one pixel, whatever is higher is nearer.
float visibility(vec3 pixelAndHeight) {
    float depth = textureLod(surface, pixelAndHeight.xy * surfaceMap.xy + vec2(0.0, surfaceMap.z), 0.0).r;
    return heights.x + (1.0 - 2.0 * depth) * heights.y > pixelAndHeight.z + heights.z ? ghost : 1.0;
}
#else
const float squash = 1.0;

vec2 toPixels(vec3 world) {
    return world.xy * view.xy + view.zw;
}

float visibility(vec3 pixelAndHeight) {
    return 1.0;
}
#endif

vec4 toClip(vec2 pixel) {
    return vec4(pixel * pixelSize + vec2(-1.0, -sign(pixelSize.y)), 0.0, 1.0);
}

// Colours arrive as 0xAARRGGBB in little-endian bytes, and leave premultiplied.
vec4 paint(vec4 bytes) {
    return shadow.a > 0.0 ? shadow : vec4(bytes.bgr * bytes.a, bytes.a);
}

vec2 quadCorner(int index) {
    return vec2(index & 1, index >> 1) * 2.0 - 1.0;
}

// How much of a pixel lies inside an edge this many pixels away. Far cheaper than multisampling.
float cover(float inside) {
    return clamp(inside + 0.5, 0.0, 1.0);
}
