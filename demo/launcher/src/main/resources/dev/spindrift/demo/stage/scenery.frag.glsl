#version 330 core
// Stone, wood and leaves: the mesh's paint, weathered, or polished metal at a gloss of 1.

#include "lighting.glsl"

const vec3 MOSS = vec3(0.07, 0.11, 0.03);

// A sketch of what a polished surface sees: the sky, and the floor, darkest below.
vec3 surroundings(vec3 ray) {
    vec3 ground = (0.3 * ambientColor + 0.02 * sunColor) * exp(3.0 * min(ray.y, 0.0));
    vec3 sky = 1.5 * clearSky(ray) + 0.06 * glowColor;
    return mix(ground, sky, smoothstep(-0.05, 0.08, ray.y));
}

void main() {
    vec3 normal = normalize(worldNormal);
    float gloss = surfacePaint.a;

    // The noise is projected along the axis that the surface most nearly faces.
    vec3 facing = abs(normal);
    vec2 at = facing.y > 0.7 ? worldPosition.xz : facing.x > facing.z ? worldPosition.zy : worldPosition.xy;
    vec4 grain = mix(texture(noiseMap, at * 0.27), vec4(0.5), gloss);
    vec3 weathered = surfacePaint.rgb * (0.15 + 0.9 * grain.r + 0.8 * grain.b);
    float moss = smoothstep(0.52, 0.68, grain.g + 0.12 * exp(-1.5 * worldPosition.y) + 0.2 * (grain.a - 0.5));
    vec3 albedo = mix(weathered, MOSS, 0.55 * moss) * (1.0 - 0.25 * wetness);
    normal = normalize(normal + 0.5 * (1.0 - gloss) * (grain.bab - 0.5));

    float sky = 1.0 - 0.5 * exp(-2.5 * max(worldPosition.y, 0.0));
    vec3 color = shade(albedo * (1.0 - 0.8 * gloss), gloss, normal, sunlit(worldPosition + 0.06 * worldNormal), sky);

    vec3 toEye = normalize(eye - worldPosition);
    vec3 bounced = reflect(-toEye, normal);
    color += gloss * mix(surfacePaint.rgb, vec3(1.0), fresnel(normal, toEye, 0.08)) * surroundings(bounced);
    fragColor = vec4(throughHaze(color, worldPosition), 1.0);
}
