#version 330 core
// The 2D level, back to front: sky, three rows of buildings, bricks. Lengths are world units.

#include "hash.glsl"

const vec2 HOME = vec2(640.0, 360.0);
const vec2 MOON = vec2(960.0, 565.0);
const vec2 BRICK = vec2(40.0, 20.0);
const vec3 SMOG = vec3(0.36, 0.11, 0.19);

uniform mat4 clipToWorld;
uniform float tileSize;
uniform sampler2D tiles;
uniform sampler2D noiseMap;

in vec2 uv;

out vec4 fragColor;

vec3 sky(vec2 p) {
    vec3 color = mix(SMOG, vec3(0.008, 0.016, 0.06), sqrt(smoothstep(200.0, 720.0, p.y)));
    vec3 star = hash(p / 26.0);
    vec2 offset = (fract(p / 26.0) - 0.15 - 0.7 * star.xy) * 26.0;
    color += pow(star.z + 1e-4, 9.0) * exp(-0.9 * dot(offset, offset)) * smoothstep(380.0, 620.0, p.y);

    float fromMoon = distance(p, MOON);
    float seas = smoothstep(0.4, 0.6, texture(noiseMap, p / 330.0).g);
    color += vec3(0.16, 0.13, 0.2) * exp(-fromMoon / 85.0);
    color = mix(vec3(1.3, 1.15, 0.95) * (0.55 + 0.45 * seas), color, smoothstep(53.0, 54.5, fromMoon));

    float cloud = smoothstep(0.52, 0.66, texture(noiseMap, p / vec2(1700.0, 420.0)).r);
    return mix(color, vec3(0.06, 0.04, 0.1) + vec3(0.4, 0.3, 0.33) * exp(-fromMoon / 130.0), 0.75 * cloud);
}

// Draws a row of buildings over what is behind. Nearness runs from 0 at the horizon to 1.
vec3 skyline(vec3 behind, vec2 p, float nearness, float width, float height) {
    float lot = floor(p.x / width);
    vec3 random = hash(vec2(lot, width));
    float x = abs(p.x - (lot + 0.5) * width);
    float halfWidth = width * (0.38 + 0.12 * random.y);
    float roof = height * (0.55 + 0.45 * random.x);
    float top = roof + (x < 0.55 * halfWidth ? 30.0 * random.z : 0.0) + (x < 1.2 && random.z > 0.6 ? 42.0 : 0.0);
    if (x > halfWidth || p.y > top) {
        return behind;
    }
    vec3 wall = mix(vec3(0.115, 0.055, 0.135), vec3(0.012, 0.014, 0.036), nearness) * (0.85 + 0.3 * random.y);
    wall = mix(wall, SMOG, (0.55 - 0.45 * nearness) * (1.0 - smoothstep(0.0, height, p.y)));

    vec2 grid = vec2(p.x - (lot + 0.5) * width, roof - p.y) / (vec2(6.0, 9.0) * (1.0 + 1.2 * nearness));
    vec3 room = hash(grid + vec2(lot * 37.0, width));
    vec2 pane = abs(fract(grid) - 0.5);
    bool window = max(pane.x, pane.y) < 0.26 && grid.y > 1.0 && x < halfWidth - 6.0;
    vec3 lamp = room.y < 0.8 ? vec3(0.75, 0.36, 0.1) : vec3(0.12, 0.42, 0.55);
    return !window ? wall : room.x < 0.24 ? wall + lamp * (0.15 + room.z) * (0.3 + 0.45 * nearness) : wall * 0.75;
}

bool solid(vec2 p) {
    return texelFetch(tiles, clamp(ivec2(floor(p / tileSize)), ivec2(0), textureSize(tiles, 0) - 1), 0).r > 0.5;
}

// Bevelled bricks, under a stone coping wherever the tile above is open.
vec3 masonry(vec2 p) {
    bool coping = !solid(p + vec2(0.0, 10.0));
    vec2 size = coping ? vec2(BRICK.x, 10.0) : BRICK;
    vec2 grid = p / size;
    grid.x += coping ? 0.0 : 0.5 * floor(grid.y);
    vec2 fromStart = fract(grid) * size;
    vec2 fromEnd = size - fromStart;

    vec3 color = coping ? vec3(0.26, 0.36, 0.42) : mix(vec3(0.2, 0.06, 0.04), vec3(0.27, 0.125, 0.07), hash(grid).y);
    color *= (0.7 + 0.4 * hash(grid).x) * (0.3 + 1.4 * texture(noiseMap, p / 230.0).b);
    color *= min(fromEnd.x, fromEnd.y) < 2.0 ? 1.7 : min(fromStart.x, fromStart.y) < 4.0 ? 0.7 : 1.0;
    color *= min(fromStart.x, fromStart.y) < 2.0 ? 0.25 : 1.0;

    bool underCoping = !coping && !solid(p + vec2(0.0, 14.0));
    bool outline = !solid(p + vec2(2.0, 0.0)) || !solid(p - vec2(2.0, 0.0)) || !solid(p - vec2(0.0, 2.0));
    return color * (underCoping || outline ? 0.35 : 1.0) * (0.2 + 0.5 * smoothstep(-10.0, 80.0, p.y));
}

void main() {
    vec2 p = (clipToWorld * vec4(uv * 2.0 - 1.0, 0.0, 1.0)).xy;

    // A far layer follows the camera, and so seems to move less.
    vec2 pan = clipToWorld[3].xy - HOME;
    vec3 color = sky(p - 0.95 * pan);
    color = skyline(color, p - 0.8 * pan, 0.0, 58.0, 470.0);
    color = skyline(color, p - 0.6 * pan, 0.55, 92.0, 385.0);
    color = skyline(color, p - 0.35 * pan, 1.0, 146.0, 290.0);
    vec3 bricks = masonry(p);
    fragColor = vec4(solid(p) ? bricks : color, 1.0);
}
