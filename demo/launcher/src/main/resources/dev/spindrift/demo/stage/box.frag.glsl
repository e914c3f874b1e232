#version 330 core

out vec4 fragColor;

void main() {
    fragColor = vec4(0.2, 1.0, 0.4, 1.0);
}
