// Three unrelated numbers in [0, 1) for a lattice cell. Integer arithmetic gives the same on every driver.
vec3 hash(vec2 cell) {
    uvec2 c = uvec2(ivec2(floor(cell)) + 65536);
    uint h = c.x * 0x9E3779B1u + c.y * 0x7FEB352Du;
    h = (h ^ (h >> 15u)) * 0x846CA68Bu;
    h = (h ^ (h >> 13u)) * 0x9E3779B1u;
    return vec3(uvec3(h >> 22u, h >> 12u, h >> 2u) & 1023u) / 1024.0;
}
