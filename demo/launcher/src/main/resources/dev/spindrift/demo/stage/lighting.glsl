// Light on the surfaces of world.vert.glsl: the sun with its shadows, the sky, and point lights.

#include "weather.glsl"

const int LIGHTS = 8;

uniform mat4 worldToShadow;
uniform sampler2DShadow shadowMap;
uniform int lightCount;
uniform vec3 lightPositions[LIGHTS];
uniform vec3 lightColors[LIGHTS];

in vec3 worldPosition;
in vec3 worldNormal;
flat in vec4 surfacePaint;

out vec4 fragColor;

// How much of the sun reaches a point, from 0 to 1. Shadows fade out at the edge of the map.
float sunlit(vec3 position) {
    vec3 clip = (worldToShadow * vec4(position, 1.0)).xyz;
    vec3 at = clip * 0.5 + vec3(0.5, 0.5, 0.4996);
    at.z = min(at.z, 0.9999);
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    float sum = texture(shadowMap, at + vec3(texel * vec2(0.9, 0.3), 0.0))
              + texture(shadowMap, at + vec3(texel * vec2(-0.7, 0.6), 0.0))
              + texture(shadowMap, at + vec3(texel * vec2(-0.2, -0.9), 0.0));
    return mix(sum / 3.0, 1.0, smoothstep(0.9, 1.0, max(abs(clip.x), abs(clip.y))));
}

// Schlick's approximation of how much a smooth surface mirrors.
float fresnel(vec3 normal, vec3 toEye, float headOn) {
    return mix(headOn, 1.0, pow(clamp(1.0 - dot(normal, toEye), 1e-4, 1.0), 5.0));
}

// Lambert's diffuse term and a Blinn-Phong highlight, for a light of strength 1.
vec3 response(vec3 albedo, float gloss, vec3 normal, vec3 toEye, vec3 toLight) {
    float power = exp2(4.0 + 4.0 * gloss);
    float highlight = pow(max(dot(normal, normalize(toEye + toLight)), 1e-4), power) * power * 0.02 * gloss;
    return (albedo + highlight) * max(dot(normal, toLight), 0.0);
}

// The light that leaves this fragment. Sun and sky are the fractions of each that reach it.
vec3 shade(vec3 albedo, float gloss, vec3 normal, float sun, float sky) {
    vec3 toEye = normalize(eye - worldPosition);
    vec3 bounce = 0.35 * ambientColor + 0.012 * sunColor;
    vec3 ambient = mix(bounce, ambientColor, 0.5 + 0.5 * normal.y) + 0.36 * glowColor * sunward(normal, 2.4);
    vec3 color = albedo * ambient * sky + sunColor * sun * response(albedo, gloss, normal, toEye, sunDirection);
    for (int i = 0; i < lightCount; i++) {
        vec3 path = lightPositions[i] - worldPosition;
        float range2 = dot(path, path) + 1e-6;
        color += lightColors[i] / (1.0 + range2) * response(albedo, gloss, normal, toEye, path * inversesqrt(range2));
    }
    return color;
}
