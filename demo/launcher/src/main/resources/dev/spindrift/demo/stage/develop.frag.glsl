#version 330 core
// Turns linear light into display values: bloom, vignette, a filmic curve, sRGB encoding and dither.

#include "hash.glsl"
#include "light-range.glsl"

const float BLOOM = 0.3;

uniform sampler2D scene;
uniform sampler2D glow;

in vec2 uv;

out vec4 fragColor;

// An S-curve, x^1.25 / (x^1.25 + 0.42). Channels leak a little into each other, so that bright colours burn to white.
vec3 filmic(vec3 light) {
    vec3 x = pow(mix(light, vec3(dot(light, vec3(1.0 / 3.0))), 0.03) + 1e-8, vec3(1.25));
    return x / (x + 0.42);
}

vec3 encodeSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    vec3 light = inRange(texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb) + BLOOM * texture(glow, uv).rgb;
    vec2 fromCenter = uv - 0.5;
    light *= 1.0 - 0.6 * dot(fromCenter, fromCenter);
    float dither = (hash(gl_FragCoord.xy).x - 0.5) / 255.0;
    fragColor = vec4(encodeSrgb(filmic(light)) + dither, 1.0);
}
