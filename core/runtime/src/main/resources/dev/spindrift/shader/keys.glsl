// Writes each particle's entry for the sort.

layout(local_size_x = SD_GROUP) in;
layout(std430, binding = 7) writeonly buffer sd_Entries { uvec4 sd_entries[]; };

uniform vec3 sd_forward; // zero to sort by owner

void main() {
    sd_from = int(gl_GlobalInvocationID.x);
    if (sd_from >= sd_source[0]) return;
    sd_readNames();
    sd_load();
    uint bits = sd_bits(dot(sd_forward, sd_locate()));
    uint farthestFirst = ~(bits ^ (uint(int(bits) >> 31) | 0x80000000u));
    sd_entries[sd_from] = uvec4(sd_forward == vec3(0.0) ? uint(sd_owner) : farthestFirst, sd_id, sd_from, 0);
}
