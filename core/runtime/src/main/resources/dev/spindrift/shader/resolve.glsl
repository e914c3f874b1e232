// Bends the copy of the scene by the summed offsets, and lays the summed tints over it.

uniform sampler2D sd_offsets;
uniform sampler2D sd_tints;
uniform bool sd_coarse; // the sums are at half size, so they spill over the edges of what stands in front

out vec4 sd_result;

// A tap has to be nearer than this part of the distance to count as in front. The sums are only half floats.
const float LEEWAY = 0.02;

float depthAt(ivec2 texel) {
    return sd_farthestDepth((vec2(texel) + 0.5) / viewportSize);
}

// The gentler of the slopes on either side, so that an edge doesn't count as a slope.
float slopeAt(ivec2 texel, ivec2 axis, float here) {
    float before = here - depthAt(texel - axis);
    float after = depthAt(texel + axis) - here;
    return before * after <= 0.0 ? 0.0 : abs(before) < abs(after) ? before : after;
}

// The depth that the pixel's own surface would have at the end of the offset.
float ownSurface(ivec2 texel, vec2 shift) {
    float here = depthAt(texel);
    float change = dot(shift, vec2(slopeAt(texel, ivec2(1, 0), here), slopeAt(texel, ivec2(0, 1), here)));
    return orthographic ? here + change : here / max(1.0 - change / here, 0.25);
}

float lenient(float depth) {
    return depth - LEEWAY * abs(depth) - 1e-3;
}

// Bilinear filtering that drops the taps in front of a depth. With none left, the pixel shows itself.
vec3 filtered(ivec2 texel, vec2 shift, bool guarded, float nearest) {
    vec2 at = clamp(vec2(texel) + shift, vec2(0.0), viewportSize - 1.0);
    vec2 part = fract(at);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        ivec2 tap = min(ivec2(at) + corner, ivec2(viewportSize) - 1);
        vec2 weights = mix(1.0 - part, part, vec2(corner));
        if (!guarded || depthAt(tap) >= nearest) {
            sum += weights.x * weights.y * vec4(texelFetch(sd_sceneColor, tap, 0).rgb, 1.0);
        }
    }
    return sum.a > 1e-4 ? sum.rgb / sum.a : texelFetch(sd_sceneColor, texel, 0).rgb;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy - sd_window.xy);
    vec4 sum = sd_coarse ? textureLod(sd_offsets, sd_screen(), 0.0) : texelFetch(sd_offsets, texel, 0);
    vec3 tint = (sd_coarse ? textureLod(sd_tints, sd_screen(), 0.0) : texelFetch(sd_tints, texel, 0)).rgb;
    if (sum.xy == vec2(0.0) && tint == vec3(0.0)) discard;

    vec2 shift = sum.xy * viewportSize.y;
    bool guarded = hasSceneDepth && sum.w > 0.0;
    float nearest = 0.0;
    if (guarded) {
        // The surface that a pixel is on is never foreground to it, even where it comes out in front of the distorter.
        float mean = sum.z / sum.w;
        float own = ownSurface(texel, shift);
        if (sd_coarse && max(own, depthAt(texel)) < lenient(mean)) discard;
        nearest = lenient(min(mean, own));
    }
    vec3 scene = filtered(texel, shift, guarded, nearest);

    if (tint != vec3(0.0)) {
        vec3 shown = sd_linearTarget ? toDisplay(scene) : scene;
        shown += clamp(tint, -1.0, 1.0) * max(min(shown, 1.0 - shown), 0.0);
        scene = sd_linearTarget ? toLinear(shown) : shown;
    }
    sd_result = vec4(scene, 1.0);
}
