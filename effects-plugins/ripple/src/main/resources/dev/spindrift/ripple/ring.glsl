// One ring that spreads and fades. Rings.java states the formula.

struct Wave {
    float height;
    vec3 slope; // along the surface, in the world
};

// The wave at r, which the front reaches when life equals it. Away points from the centre, in the world.
Wave ring(float r, float life, vec3 away, vec3 normal) {
    float x = max(life - r, 0.0) / (0.15 * max(scale, 1e-3));
    float a = -radians(360.0) * x;
    float envelope = intensity * x * x * exp(2.0 - 2.0 * x) * (1.0 - life) * (1.0 - life);
    float wave = 0.5 + 0.5 * sin(a);
    vec3 along = away - normal * dot(away, normal);
    return Wave(envelope * wave * wave, envelope * wave * cos(a) * along / max(length(along), 1e-9));
}

Distortion bend(Wave wave, Fragment f) {
    vec3 shift = distortion * wave.slope - 0.25 * refraction * wave.height * f.normal;
    float nearness = orthographic ? 1.0 : min(1.0, 4.0 / distance(f.position, cameraPosition));
    return Distortion(0.04 * nearness * onScreen(shift, f.position), vec4(0.0));
}
