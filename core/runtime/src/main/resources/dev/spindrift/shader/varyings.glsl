// What passes from the vertex stage to the fragment stage, and the row of the particle's instance.

#if SD_VERTEX
#define SD_PASSED out
#else
#define SD_PASSED in
#endif

#if !SD_COMPUTE
// Multisampling would otherwise extrapolate past a quad's edge, to colours below 0 or above the brightest.
centroid SD_PASSED vec4 sd_vertexColor;
SD_PASSED vec2 sd_vertexUv;
SD_PASSED vec3 sd_vertexPosition;
SD_PASSED vec3 sd_vertexNormal;
SD_PASSED vec3 sd_vertexLocal;
flat SD_PASSED mat3 sd_vertexAxes;
flat SD_PASSED int sd_vertexRow;
flat SD_PASSED vec4 sd_passed[SD_PASSED_VECTORS];
#endif

uniform samplerBuffer sd_rows;
int sd_row; // its first texel

float sd_slot(int slot) {
    return texelFetch(sd_rows, sd_row + (slot >> 2))[slot & 3];
}
