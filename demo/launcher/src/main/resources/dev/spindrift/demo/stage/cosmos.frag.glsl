#version 330 core
// A night sky all round, with stars on the six faces of a cube.

#include "hash.glsl"

uniform mat4 clipToRay;

in vec2 uv;

out vec4 fragColor;

// One star in each cell, most of them faint.
vec3 stars(vec2 map) {
    vec3 random = hash(map);
    vec2 offset = fract(map) - 0.2 - 0.6 * random.xy;
    float brightness = 0.05 * pow(random.z + 1e-4, 5.0) + 1.2 * pow(random.z + 1e-4, 70.0);
    return mix(vec3(0.55, 0.7, 1.0), vec3(1.0, 0.8, 0.6), random.x) * brightness * exp(-220.0 * dot(offset, offset));
}

void main() {
    vec3 ray = normalize((clipToRay * vec4(uv * 2.0 - 1.0, 0.0, 1.0)).xyz);
    vec3 size = abs(ray);
    vec3 face = size.x > max(size.y, size.z) ? ray.yzx : size.y > size.z ? ray.zxy : ray;
    vec3 dark = mix(vec3(0.002, 0.004, 0.012), vec3(0.007, 0.005, 0.016), smoothstep(-0.6, 0.6, ray.x));
    fragColor = vec4(dark + stars(atan(face.xy / face.z) * 70.0), 1.0);
}
