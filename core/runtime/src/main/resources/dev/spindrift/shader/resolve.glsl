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
vec3 filtered(ivec2 texel, vec2 shift, bool guarded, float mean) {
    vec2 at = clamp(vec2(texel) + shift, vec2(0.0), viewportSize - 1.0);
    ivec2 low = ivec2(at);
    ivec2 high = min(low + 1, ivec2(viewportSize) - 1);
    ivec2 taps[4] = ivec2[](low, ivec2(high.x, low.y), ivec2(low.x, high.y), high);
    vec2 part = fract(at);
    vec4 weights = vec2(1.0 - part.x, part.x).xyxy * vec2(1.0 - part.y, part.y).xxyy;
    if (guarded) {
        vec4 depths = vec4(depthAt(taps[0]), depthAt(taps[1]), depthAt(taps[2]), depthAt(taps[3]));
        // The surface that a pixel is on is never foreground to it, even where it comes out in front of the distorter.
        if (any(lessThan(depths, vec4(lenient(mean))))) {
            weights *= step(lenient(min(mean, ownSurface(texel, shift))), depths);
        }
    }
    float total = dot(weights, vec4(1.0));
    if (total <= 1e-4) return texelFetch(sd_sceneColor, texel, 0).rgb;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) sum += weights[i] * texelFetch(sd_sceneColor, taps[i], 0).rgb;
    return sum / total;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy - sd_window.xy);
    vec4 sum = sd_coarse ? textureLod(sd_offsets, sd_screen(), 0.0) : texelFetch(sd_offsets, texel, 0);
    vec3 tint = (sd_coarse ? textureLod(sd_tints, sd_screen(), 0.0) : texelFetch(sd_tints, texel, 0)).rgb;
    if (sum.xy == vec2(0.0) && tint == vec3(0.0)) discard;

    vec2 shift = sum.xy * viewportSize.y;
    bool guarded = hasSceneDepth && sum.w > 0.0;
    float mean = guarded ? sum.z / sum.w : 0.0;
    if (guarded && sd_coarse && depthAt(texel) < lenient(mean)) {
        if (ownSurface(texel, shift) < lenient(mean)) discard;
    }
    vec3 scene = filtered(texel, shift, guarded, mean);

    if (tint != vec3(0.0)) {
        vec3 shown = sd_linearTarget ? toDisplay(scene) : scene;
        shown += clamp(tint, -1.0, 1.0) * max(min(shown, 1.0 - shown), 0.0);
        scene = sd_linearTarget ? toLinear(shown) : shown;
    }
    sd_result = vec4(scene, 1.0);
}
