// Alpha blending does the mixing, so the scene's colour is never copied.
vec4 shade(Fragment f) {
    if (!hasSceneDepth) discard;
    float height = scenePosition(f.screen).y;
    float thickness = clamp(density * (end - height) / (end - start), 0.0, 1.0);
    return vec4(color.rgb, color.a * thickness);
}
