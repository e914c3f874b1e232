void displace(inout Vertex v) {
    vec3 object = v.local * extent;
    float radius = length(object);
    float angle = radius * frequency + phase;
    v.position.y += sin(angle) * magnitude;

    // The wave's gradient in the world. The instance's scale stretches it, and is the ratio of the two sizes.
    float stretch = length(v.size) / max(length(extent), 1e-9);
    vec3 slope = v.axes * object * (cos(angle) * magnitude * frequency / max(radius * stretch, 1e-9));
    // A normal goes through the inverse transpose of the move, which is this but for its length.
    v.normal = normalize(v.normal * (1.0 + slope.y) - slope * v.normal.y);
}
