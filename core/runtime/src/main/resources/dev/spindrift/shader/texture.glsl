// The functions of one texture. The assembler puts its name for the dollar sign.

uniform sampler2D sd_image_$;
uniform sd_Texture sd_info_$;

vec4 $(vec2 uv) {
#if SD_FRAMES_$ == 0
    return sd_sample(sd_image_$, sd_info_$, uv);
#else
    vec4 frame = sd_frame(sd_image_$, sd_info_$, uv, sd_$_thisPacked, sd_$_thisKept, sd_$_thisTurn);
#if SD_FRAMES_$ == 2
    vec4 next = sd_frame(sd_image_$, sd_info_$, uv, sd_$_nextPacked, sd_$_nextKept, sd_$_nextTurn);
    frame = sd_crossFade(frame, next, sd_$_blend);
#endif
    return frame;
#endif
}

vec4 $Signed(vec2 uv) {
    return sd_signed($(uv), sd_info_$);
}
