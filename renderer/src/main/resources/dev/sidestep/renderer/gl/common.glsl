#version 330 core

uniform vec4 view;      // world to pixels: scale in xy, offset in zw
uniform vec2 pixelSize; // a pixel's size in clip space
uniform float pixelRatio;
uniform vec4 shadow;    // replaces every colour, unless it is clear

vec2 toPixels(vec2 world) {
    return world * view.xy + view.zw;
}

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
