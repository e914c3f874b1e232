#version 330 core
// Blending display values thins light text on a dark ground, so coverage is raised a little.

uniform sampler2D coverage;

in vec2 uv;
in vec4 color;

out vec4 fragColor;

void main() {
    fragColor = vec4(color.rgb, color.a * pow(texture(coverage, uv).r, 0.8));
}
