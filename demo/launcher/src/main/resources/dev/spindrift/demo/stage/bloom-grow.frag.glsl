#version 330 core
// Doubles a picture through a tent filter, to be blended over the next larger level.

// The share of the wider glow at each level.
const float SPREAD = 0.68;

uniform sampler2D source;

in vec2 uv;

out vec4 fragColor;

void main() {
    vec2 reach = 0.75 / vec2(textureSize(source, 0));
    vec2 other = vec2(reach.x, -reach.y);
    vec3 sum = texture(source, uv + reach).rgb + texture(source, uv - reach).rgb
             + texture(source, uv + other).rgb + texture(source, uv - other).rgb;
    fragColor = vec4(0.25 * sum, SPREAD);
}
