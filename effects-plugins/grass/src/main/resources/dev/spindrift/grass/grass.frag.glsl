vec4 shade(inout Fragment f) {
    // Light passes through a blade and bounces among its neighbours, so both sides are lit alike, and much as the
    // ground is.
    f.normal = normalize(f.axes[1] + (f.front ? 0.3 : -0.3) * f.normal);
    return leaf(f.uv) * f.color;
}
