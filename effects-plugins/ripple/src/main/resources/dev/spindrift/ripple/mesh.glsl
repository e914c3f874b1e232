#if COLOR

vec4 shade(Fragment f) {
    return vec4(vec3(level(f.uv)), 1.0);
}

#elif NATURAL

// The slope keeps its length, and points the way that the mesh's texture lies on the screen.
Distortion distort(Fragment f) {
    vec2 along = slope(f.uv, vec2(1.0));
    mat2 pixelsToUv = mat2(dFdx(f.uv), dFdy(f.uv));
    vec2 seen = determinant(pixelsToUv) == 0.0 ? along : inverse(pixelsToUv) * along;
    return Distortion(seen * length(along) / max(length(seen), 1e-20), vec4(0.0));
}

#else

Distortion distort(Fragment f) {
    return Distortion(level(f.uv) * viewportExtent(), vec4(0.0));
}

#endif
