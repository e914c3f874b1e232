layout(location = 0) out vec4 sd_offsetSum; // the offset, w z and w, where w is the offset's length
layout(location = 1) out vec4 sd_tintSum;

void main() {
    sd_receive();
    Fragment f = sd_fragment();
    // Depth is linear on the screen for an orthographic camera, and 1 over it for one in perspective.
    float depth = sd_depthOf(f.position);
    float plane = orthographic ? depth : 1.0 / depth;
    vec2 slope = vec2(dFdx(plane), dFdy(plane)) / sd_window.w;
    float doubt = fwidth(depth) + 0.002 * abs(depth);

    Distortion bent = distort(f);
    float fade = sd_softened(f);
    vec2 offset = bent.offset * fade;
    float weight = length(offset);
#if SD_FACING == SD_SCREEN
    weight = 0.0;
#else
    if (hasSceneDepth && sd_farthestDepth(f.screen) < depth - doubt) discard;
#endif
    float there = plane + dot(slope, offset);
    float displacedDepth = orthographic ? there : 1.0 / max(there, 0.25 * plane);
    sd_offsetSum = vec4(offset, weight > 0.0 ? weight * displacedDepth : 0.0, weight);
    sd_tintSum = vec4(bent.tint.a * fade * (2.0 * toDisplay(bent.tint.rgb) - 1.0), 0.0);
}
