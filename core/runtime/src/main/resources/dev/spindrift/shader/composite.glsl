// Lays solid particles, drawn with a depth buffer of ours, over a target that has none.

uniform sampler2D sd_solids;

out vec4 sd_result;

void main() {
    sd_result = texelFetch(sd_solids, ivec2(gl_FragCoord.xy - sd_window.xy), 0);
    if (sd_result.a == 0.0) discard;
}
