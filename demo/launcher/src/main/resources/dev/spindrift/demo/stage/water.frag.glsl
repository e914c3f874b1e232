#version 330 core
// A still pond, shallow at its shore.

#include "lighting.glsl"
#include "mirror.glsl"

const vec3 DEEP = vec3(0.006, 0.03, 0.04);
const vec3 SHALLOW = vec3(0.06, 0.06, 0.03);

void main() {
    vec2 slope = texture(noiseMap, worldPosition.xz * vec2(0.07, 0.3)).rg - 0.5;
    float shore = smoothstep(0.7, 1.0, distance(worldPosition, discCenter) / discRadius);
    vec3 up = vec3(0.0, 1.0, 0.0);
    vec3 bed = shade(mix(DEEP, SHALLOW, shore), 0.0, up, sunlit(worldPosition), 1.0);

    // Real water mirrors 2% head on; more keeps the pond bright when seen from above.
    float shine = fresnel(up, normalize(eye - worldPosition), 0.4);
    vec3 color = mix(bed, mirrored(worldPosition, slope * vec2(0.025, 0.04)), shine);
    fragColor = vec4(throughHaze(color, worldPosition), 1.0);
}
