// Adds the sums of accumulated particles to the target.

uniform isamplerBuffer sd_sums;

out vec4 sd_result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy - sd_window.xy);
    int at = 4 * (pixel.y * int(viewportSize.x) + pixel.x);
    uvec3 sum = uvec3(texelFetch(sd_sums, at).r, texelFetch(sd_sums, at + 1).r, texelFetch(sd_sums, at + 2).r);
    if (sum == uvec3(0u)) discard;
    sd_result = vec4(vec3(sum) / SD_SUM_UNIT, 0.0);
}
