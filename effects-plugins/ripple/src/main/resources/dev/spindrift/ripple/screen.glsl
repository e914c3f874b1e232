// Reads the scene itself, where a mesh only gives an offset, so that each instance ripples what the last one left.
vec4 shade(Fragment f) {
#if COLOR
    return vec4(vec3(level(f.screen)), 1.0);
#elif NATURAL
    return vec4(sceneColor(f.screen + slope(f.screen, viewportExtent()) / viewportExtent()), 1.0);
#else
    return vec4(sceneColor(f.screen + level(f.screen)), 1.0);
#endif
}
