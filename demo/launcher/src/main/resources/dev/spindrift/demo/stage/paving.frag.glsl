#version 330 core
// Rings of flagstones round a compass rose, with puddles.

#include "hash.glsl"
#include "lighting.glsl"
#include "mirror.glsl"

const float TAU = 6.2831853;
const float RING_WIDTH = 0.8;
const float JOINT = 0.015;
const vec3 PALE = vec3(0.40, 0.35, 0.29);
const vec3 SLATE = vec3(0.10, 0.125, 0.15);
const vec3 CLAY = vec3(0.36, 0.16, 0.09);
const vec3 SOIL = vec3(0.015, 0.022, 0.01);

// How much of a pixel of this width is covered by a joint at this distance.
float joint(float away, float pixel) {
    return clamp((min(away + 0.5 * pixel, JOINT) - max(away - 0.5 * pixel, -JOINT)) / pixel, 0.0, 1.0);
}

// An eight-pointed star, each point half clay and half slate.
vec3 rose(vec3 ground, float radius, float turn, float pixel) {
    float angle = (fract(turn * 8.0 + 0.5) - 0.5) * TAU / 8.0;
    vec2 p = radius * vec2(cos(angle), sin(angle));
    float inside = smoothstep(-pixel, pixel, 0.27 * (2.35 - p.x) - abs(p.y));
    return mix(ground, mix(SLATE, CLAY, smoothstep(-pixel, pixel, p.y)), inside);
}

void main() {
    vec2 p = worldPosition.xz;
    float radius = max(length(p), 1e-4);
    vec2 outward = p / radius;
    vec2 onward = vec2(-outward.y, outward.x);
    float turn = atan(p.y, p.x + 1e-6) / TAU + 0.5;
    vec2 dx = dFdx(p);
    vec2 dy = dFdy(p);
    vec2 pixel = abs(vec2(dot(dx, outward), dot(dx, onward))) + abs(vec2(dot(dy, outward), dot(dy, onward))) + 1e-5;

    // A stone's coordinates run from -0.5 to 0.5, across its ring and along it.
    float ring = floor(radius / RING_WIDTH);
    float stones = 8.0 * floor(0.6 * ring + 1.0);
    float along = turn * stones + 0.5 * ring;
    vec2 local = fract(vec2(radius / RING_WIDTH, along)) - 0.5;
    vec2 toEdge = (0.5 - abs(local)) * vec2(RING_WIDTH, TAU * radius / stones);
    vec3 random = hash(vec2(ring, mod(floor(along), stones)));
    float gap = max(joint(toEdge.x, pixel.x), joint(toEdge.y, pixel.y));

    bool chequered = ring == 6.0 || ring == 11.0;
    vec3 albedo = ring == 3.0 || (chequered && mod(floor(along), 2.0) == 0.0) ? SLATE : ring == 8.0 ? CLAY : PALE;
    albedo = rose(albedo, radius, turn, 0.5 * length(pixel));
    vec4 grain = texture(noiseMap, p * 0.21 + 0.5 * random.yz);
    vec4 broad = texture(noiseMap, p * 0.04 + vec2(0.49, 0.3));
    albedo *= (0.62 + 0.55 * random.x) * (0.1 + 0.9 * grain.r + 0.9 * grain.b);
    albedo = mix(albedo, SOIL, max(gap, 0.5 * smoothstep(0.5, 0.7, broad.g) * exp(-9.0 * min(toEdge.x, toEdge.y))));

    // Each stone lies a little askew, and is rounded at its edges.
    vec2 bevel = sign(local) * (1.0 - smoothstep(0.0, 0.06, toEdge)) * 0.3 / (1.0 + 25.0 * pixel);
    vec2 slope = bevel.x * outward + bevel.y * onward + 0.05 * (random.yz - 0.5) + 0.2 * (grain.ba - 0.5);
    float puddle = smoothstep(0.0, 0.035, broad.r + 0.06 * grain.a - 0.70 + 0.22 * wetness);
    slope *= 1.0 - 0.93 * puddle;
    vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));

    float wet = max(puddle, 0.5 * wetness);
    vec3 color = shade(albedo * (1.0 - 0.55 * wet), 0.3 * (1.0 - gap), normal, sunlit(worldPosition), 1.0);
    float shine = fresnel(vec3(0.0, 1.0, 0.0), normalize(eye - worldPosition), 0.1) * wet * (1.0 - 0.8 * gap);
    color = mix(color, mirrored(worldPosition, slope * vec2(0.1, 0.3)), min(1.5 * shine, 1.0));
    fragColor = vec4(throughHaze(color, worldPosition), 1.0);
}
