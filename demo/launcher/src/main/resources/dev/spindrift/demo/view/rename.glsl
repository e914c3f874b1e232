// Comes before a material's own file, so that untinted.glsl can wrap its hook.
#define distort viewTinted
