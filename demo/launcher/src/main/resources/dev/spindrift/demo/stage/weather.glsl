// The sun, the clear sky and the haze. Weather.java describes the uniforms.

uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec3 ambientColor;
uniform vec3 zenithColor;
uniform vec3 horizonColor;
uniform vec3 glowColor;
uniform float cloudCover;
uniform float starlight;
uniform float hazeDensity;
uniform float wetness;
uniform vec3 eye;
uniform sampler2D noiseMap;

// 1 towards the sun, falling off as a bell that is narrower for a greater sharpness.
float sunward(vec3 ray, float sharpness) {
    return exp(sharpness * (dot(ray, sunDirection) - 1.0));
}

vec3 clearSky(vec3 ray) {
    float height = max(ray.y, 0.0);
    vec3 gradient = mix(zenithColor, horizonColor, exp(-6.5 * height));
    float band = exp(-14.0 * height) * (0.14 + 1.9 * sunward(ray, 3.2));
    return gradient + glowColor * (band + 0.6 * sunward(ray, 70.0));
}

// Dims a surface's light with distance, and adds the light of the air between, which is thickest near the ground.
vec3 throughHaze(vec3 color, vec3 position) {
    vec3 path = position - eye;
    float range = length(path);
    vec3 ray = path / range;
    float thickness = hazeDensity * max(range - 16.0, 0.0) * (0.5 + 0.6 * exp(-0.09 * max(position.y, 0.0)));
    vec3 air = mix(zenithColor, horizonColor, 0.5) + glowColor * (0.012 + 0.7 * sunward(ray, 11.0));
    return mix(air, color, exp(-thickness));
}
