#version 330 core
// Halves a picture, averaging 4x4 texels with four bilinear taps.

#include "light-range.glsl"

uniform sampler2D source;
uniform bool brightOnly;

in vec2 uv;

out vec4 fragColor;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec2 other = vec2(texel.x, -texel.y);
    vec3 light = inRange(0.25 * (texture(source, uv + texel).rgb + texture(source, uv - texel).rgb
                               + texture(source, uv + other).rgb + texture(source, uv - other).rgb));
    if (brightOnly) {
        light *= smoothstep(0.3, 1.8, max(light.r, max(light.g, light.b)));
    }
    fragColor = vec4(light, 1.0);
}
