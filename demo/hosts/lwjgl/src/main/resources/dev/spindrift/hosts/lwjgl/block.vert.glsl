#version 330 core
// A box from 36 vertex numbers: six for each face, two faces for each axis.

uniform mat4 toClip;
uniform vec3 light;
uniform vec3 center;
uniform vec3 size;
uniform int rgb;

flat out vec3 color;

const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    int face = gl_VertexID / 6;
    mat3 axes = mat3(1.0);
    vec3 normal = axes[face % 3] * (face < 3 ? 1.0 : -1.0);
    vec2 corner = CORNERS[gl_VertexID % 6];
    vec3 point = normal + corner.x * axes[(face + 1) % 3] + corner.y * axes[(face + 2) % 3];
    gl_Position = toClip * vec4(center + 0.5 * size * point, 1.0);

    vec3 albedo = vec3((ivec3(rgb) >> ivec3(16, 8, 0)) & 255) / 255.0;
    color = albedo * (0.45 + 0.55 * max(dot(normal, -light), 0.0));
}
