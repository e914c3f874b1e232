// This is the fixture's own file.
vec4 shade(Fragment f) {
    return sprite(f.uv) * f.color;
}
