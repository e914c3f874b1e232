// Adds the number of times that the real material would shade this fragment.
vec4 shade(Fragment f) {
    return vec4(vec3(float(VIEW_LAYERS)), 1.0);
}
