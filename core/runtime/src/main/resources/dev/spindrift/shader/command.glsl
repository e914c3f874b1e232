// Writes the command of an indirect draw, for as many particles as the first word of a buffer says.

layout(local_size_x = 1) in;
layout(std430, binding = 0) readonly buffer sd_Counted { int particles; };
layout(std430, binding = 1) writeonly buffer sd_Command { int command[5]; };

uniform ivec3 sd_geometry; // the indices and the particles in one instance

void main() {
    command = int[](sd_geometry.x, (particles + sd_geometry.y - 1) / sd_geometry.y, 0, 0, 0);
}
