// The data of a compiled graph, and the operations that GLSL lacks.

uniform samplerBuffer sd_tables;
uniform vec4 sd_constants[SD_CONSTANT_VECTORS];

float sd_entry(int index) {
    return texelFetch(sd_tables, index).r;
}

float sd_lookup(float first, float last, float index) {
    float held = clamp(index, 0.0, last);
    int below = int(first) + int(held);
    return mix(sd_entry(below), sd_entry(below + int(held < last)), fract(held));
}

uint sd_stir(uint h) {
    h = (h ^ (h >> 16u)) * 0x7feb352du;
    h = (h ^ (h >> 15u)) * 0x846ca68bu;
    return h ^ (h >> 16u);
}

uint sd_bits(float value) {
    return value == 0.0 ? 0u : floatBitsToUint(value);
}

float sd_hash(float a, float b, float c) {
    uint h = sd_stir(sd_stir(sd_stir(sd_bits(a) + 0x9e3779b9u) ^ sd_bits(b)) + sd_bits(c));
    return float(h >> 8u) / 16777216.0;
}
