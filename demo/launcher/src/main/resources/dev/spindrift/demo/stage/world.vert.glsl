#version 330 core
// A mesh that is already in world space.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;

uniform mat4 worldToClip;

out vec3 worldPosition;
out vec3 worldNormal;
flat out vec4 surfacePaint;

void main() {
    worldPosition = position;
    worldNormal = normal;
    surfacePaint = paint;
    gl_Position = worldToClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.y;
}
