#version 330 core
// The sky behind everything: its gradient, the sun or moon, stars, and one layer of cloud.

#include "hash.glsl"
#include "weather.glsl"

uniform mat4 clipToRay;

in vec2 uv;

out vec4 fragColor;

// One star in each cell of a stereographic map of the sky, most of them faint.
vec3 stars(vec3 ray) {
    vec2 map = ray.xz / (1.0 + abs(ray.y)) * 95.0;
    vec3 random = hash(map);
    vec2 offset = fract(map) - 0.2 - 0.6 * random.xy;
    float brightness = 0.06 * pow(random.z + 1e-4, 4.0) + 1.6 * pow(random.z + 1e-4, 50.0);
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), random.x) * brightness * exp(-200.0 * dot(offset, offset));
}

float cloudDensity(vec2 at) {
    return 0.72 * texture(noiseMap, at * vec2(0.085, 0.13)).r + 0.28 * texture(noiseMap, at * 0.37).g;
}

void main() {
    vec3 ray = normalize((clipToRay * vec4(uv * 2.0 - 1.0, 0.0, 1.0)).xyz);
    float height = max(ray.y, 0.0);
    vec3 color = clearSky(ray);

    float disc = 1.0 - smoothstep(0.0175, 0.019, distance(ray, sunDirection));
    float craters = mix(1.0, 0.12 + 0.5 * smoothstep(0.35, 0.65, texture(noiseMap, ray.xy * 9.0).g), starlight);
    color += starlight * stars(ray) * smoothstep(0.02, 0.15, height);
    color += sunColor * (disc * 6.0 * craters + 0.22 * sunward(ray, 700.0)) * (1.0 - smoothstep(0.6, 0.7, cloudCover));

    // The layer is a flattened dome. A cloud is bright where it thins towards the sun.
    vec2 at = ray.xz / (height + 0.11) + vec2(2.3, 0.9);
    float density = cloudDensity(at);
    float thinning = density - cloudDensity(at + 0.16 * sunDirection.xz);
    float depth = density - (0.5 + 0.45 * (0.5 - cloudCover));
    float cover = smoothstep(-0.015, 0.06, depth) * smoothstep(0.015, 0.1, height);
    float lit = clamp(0.42 + 9.0 * thinning - 3.0 * depth, 0.0, 1.0);
    vec3 shadowed = 0.55 * zenithColor + 0.2 * horizonColor;
    vec3 bright = 0.75 * horizonColor + glowColor * (0.16 + 0.9 * sunward(ray, 4.0) + 2.0 * sunward(ray, 50.0));
    fragColor = vec4(mix(color, shadowed + bright * lit * lit, 0.92 * cover), 1.0);
}
