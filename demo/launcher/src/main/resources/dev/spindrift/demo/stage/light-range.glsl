// Keeps light finite and positive: one overflowed or undefined pixel would otherwise bloom over the whole frame.
vec3 inRange(vec3 light) {
    return any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 256.0);
}
