#version 330 core
// Widgets, whose positions are in pixels from the top left.

uniform vec2 frameSize;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 glyph;
layout(location = 2) in vec4 paint;

out vec2 uv;
out vec4 color;

void main() {
    uv = glyph;
    color = paint;
    gl_Position = vec4((2.0 * position / frameSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
