// The waves of all the sources, added up.

float angleOf(vec4 source, float radius) {
    return radius * source.z - radians(360.0) * cycle;
}

// The height w.
float level(vec2 uv) {
    float sum = 0.0;
    for (int i = 0; i < sourcesCount(); i++) {
        vec4 source = sources(i);
        float wave = 0.5 + 0.5 * sin(angleOf(source, distance(uv, source.xy)));
        sum += wave * wave;
    }
    return 0.116 * power * sum;
}

// The natural offset, which is the waves' slope. The extent is the length of a whole u and of a whole v.
vec2 slope(vec2 uv, vec2 extent) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < sourcesCount(); i++) {
        vec4 source = sources(i);
        vec2 away = (uv - source.xy) * extent;
        float radius = length(away);
        float a = angleOf(source, radius);
        sum += (0.5 + 0.5 * sin(a)) * cos(a) * away / max(radius, 1e-6);
    }
    return 0.02 * power * sum;
}

// The viewport's size, in viewport heights.
vec2 viewportExtent() {
    return viewportSize / viewportSize.y;
}
