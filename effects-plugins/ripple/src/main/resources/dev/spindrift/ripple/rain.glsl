Wave drop(Fragment f) {
    vec2 fromCenter = 2.0 * f.uv - 1.0;
    return ring(length(fromCenter), life, f.axes * vec3(fromCenter, 0.0), f.normal);
}

Distortion distort(Fragment f) {
    return bend(drop(f), f);
}

// The side of a crest that leans away from the eye mirrors more of the sky.
vec4 shade(Fragment f) {
    Wave wave = drop(f);
    float leaning = max(dot(wave.slope, toCamera(f.position)), 0.0);
    float glint = refraction * (0.35 * wave.height + 0.8 * leaning);
    return vec4(f.color.rgb * glint, f.color.a);
}
