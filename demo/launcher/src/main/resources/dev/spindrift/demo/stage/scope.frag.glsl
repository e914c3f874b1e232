#version 330 core
// Numbers in false colour: offsets by hue and brightness, vectors as red, green and blue, and all else as heat.

const vec3 EMPTY = vec3(0.03, 0.035, 0.05);

uniform sampler2D numbers;
uniform bool offsets;
uniform float zero;
uniform float range;

in vec2 uv;

out vec4 fragColor;

vec3 heat(float amount) {
    const vec3 STOPS[5] = vec3[5](
        vec3(0.08, 0.12, 0.42), vec3(0.5, 0.15, 0.6), vec3(0.92, 0.3, 0.25), vec3(1.0, 0.75, 0.15), vec3(1.0));
    float along = 4.0 * clamp(amount, 0.0, 1.0);
    int stop = min(int(along), 3);
    return mix(STOPS[stop], STOPS[stop + 1], along - float(stop));
}

// Red points right, green up and to the left, and blue down and to the left.
vec3 compass(vec2 offset) {
    float size = length(offset);
    vec3 hue = 0.5 + 0.5 * (offset / max(size, 1e-9)) * mat3x2(1.0, 0.0, -0.5, 0.866, -0.5, -0.866);
    return mix(EMPTY, hue, sqrt(clamp(size - 0.002, 0.0, 1.0)));
}

void main() {
    vec3 held = texelFetch(numbers, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 color = EMPTY;
    if (offsets) {
        vec2 size = vec2(textureSize(numbers, 0));
        color = compass((held.xy - uv) * size / size.y / range);
    } else if (held.r > 0.5) {
        vec3 value = (held - zero) / range;
        color = held == held.rrr ? heat(value.r) : value;
    }
    fragColor = vec4(color, 1.0);
}
