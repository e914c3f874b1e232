// From 0 where the fragment touches the scene to 1 at the material's softness in front of it.
float sd_softened(Fragment f) {
#if SD_SOFT
    return clamp((sceneDepth(f.screen) - sd_depthOf(f.position)) / max(sd_softness, 1e-6), 0.0, 1.0);
#else
    return 1.0;
#endif
}
