#version 330 core
// The 24 ends of a box's edges: the bits of the index give four edges along x, which are turned to y and to z.

uniform mat4 view;
uniform mat4 projection;
uniform vec3 low;
uniform vec3 high;

void main() {
    vec3 corner = vec3(ivec3(gl_VertexID, gl_VertexID >> 1, gl_VertexID >> 2) & 1);
    corner = gl_VertexID < 8 ? corner : gl_VertexID < 16 ? corner.zxy : corner.yzx;
    gl_Position = projection * view * vec4(mix(low, high, corner), 1.0);
}
