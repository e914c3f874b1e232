#version 330 core
// Each pixel holds its own place, so that after distortion it holds the place that it shows.

in vec2 uv;

out vec4 fragColor;

void main() {
    fragColor = vec4(uv, 0.0, 1.0);
}
