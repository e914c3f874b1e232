// Writes the size of a value, plus 1 to tell it from the empty background. A number fills all three channels.
vec4 shade(Fragment f) {
#if VIEW_WIDTH == 2
    vec3 shown = vec3(viewValue, 0.0);
#else
    vec3 shown = vec3(viewValue);
#endif
    bool corner = VIEW_ROUND == 1 && length(f.local.xy) > 0.5;
    return vec4(1.0 + abs(shown), corner ? 0.0 : 1.0);
}
