#version 330 core
// Short dark grass, in patches.

#include "lighting.glsl"

const vec3 LUSH = vec3(0.014, 0.05, 0.024);
const vec3 DRY = vec3(0.045, 0.08, 0.026);

void main() {
    vec4 broad = texture(noiseMap, worldPosition.xz * 0.031);
    vec4 fine = texture(noiseMap, worldPosition.xz * vec2(0.5, 0.23));
    vec3 albedo = mix(LUSH, DRY, smoothstep(0.3, 0.75, 0.7 * broad.r + 0.3 * broad.b)) * (0.3 + 1.4 * fine.b);

    // Blades stand up, and so catch more of a low sun than level ground would.
    vec3 normal = normalize(vec3(0.0, 1.0, 0.0) + sunDirection * (0.5 * fine.a - 0.12));
    fragColor = vec4(throughHaze(shade(albedo, 0.0, normal, sunlit(worldPosition), 1.0), worldPosition), 1.0);
}
