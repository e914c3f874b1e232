// Hot air: noise that rises through a soft spot.
Distortion distort(Fragment f) {
    vec2 push = 2.0 * eddies(0.6 * f.uv + drift).rg - 1.0;
    float spot = smoothstep(0.0, 0.5, 0.5 - distance(f.uv, vec2(0.5)));
    return Distortion(push * haze * spot * f.color.a, vec4(0.0));
}
