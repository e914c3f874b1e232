#version 330 core
// Distant ridges, which are little more than outlines in the haze.

#include "weather.glsl"

in vec3 worldPosition;
flat in vec4 surfacePaint;

out vec4 fragColor;

void main() {
    fragColor = vec4(throughHaze(surfacePaint.rgb * (ambientColor + 0.06 * sunColor), worldPosition), 1.0);
}
