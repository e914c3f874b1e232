#version 330 core
// One triangle over the whole viewport, on the far plane.

layout(location = 0) in vec3 position;

out vec2 uv;

void main() {
    uv = position.xy * 0.5 + 0.5;
    gl_Position = vec4(position.xy, 1.0, 1.0);
}
