// The parameters, streams and textures that Shockwave.java declares are read here by name.

Distortion distort(Fragment f) {
    vec4 map = displacementMapSigned(f.uv);
    vec2 local = map.rg * power * intensity * distortion * map.a;
    vec4 tint = sprite(f.uv + local) * f.color;
    if (tint.a < cutout && map.a < cutout) discard;

    // The axes have unit length, so the offset turns and leans with the particle, but doesn't grow with it.
    vec2 offset = onScreen(f.axes * vec3(local, 0.0), f.position);
    float nearness = orthographic ? 1.0 : reference / max(cameraDistance, reference);
    return Distortion(offset * nearness, tint);
}
