// What the functions of a material's textures are made of.

#if SD_VERTEX
#define SD_SAMPLE(image, uv, whole) textureLod(image, uv, 0.0)
#else
// The level of detail comes from coordinates that don't jump at a frame's edge.
#define SD_SAMPLE(image, uv, whole) textureGrad(image, uv, dFdx(whole), dFdy(whole))
#endif

struct sd_Texture {
    vec4 place; // tiling and offset
    bool decode; // sRGB that the sampler doesn't decode
    bool bytes;
};

#if SD_COMPUTE
vec2 sd_footprint; // how much of a particle one pixel covers, which stands in for derivatives
#endif

vec4 sd_sample(sampler2D image, sd_Texture info, vec2 uv) {
#if SD_COMPUTE
    vec2 texels = sd_footprint * abs(info.place.xy) * vec2(textureSize(image, 0));
    vec4 texel = textureLod(image, uv * info.place.xy + info.place.zw, log2(max(texels.x, texels.y)));
#else
    vec4 texel = texture(image, uv * info.place.xy + info.place.zw);
#endif
    return info.decode ? toLinear(texel) : texel;
}

// An 8-bit map has no middle value, so both middle greys are 0.
vec4 sd_signed(vec4 texel, sd_Texture info) {
    vec3 centred = 2.0 * texel.rgb - 1.0;
    return vec4(info.bytes ? sign(centred) * max(abs(centred) * 127.5 - 0.5001, 0.0) / 126.9999 : centred, texel.a);
}

vec4 sd_frame(sampler2D image, sd_Texture info, vec2 uv, vec4 region, vec4 kept, float turn) {
    vec2 inside = (uv - kept.xy) / kept.zw;
    vec2 turned = turn > 0.5 ? vec2(inside.y, 1.0 - inside.x) : turn < -0.5 ? vec2(1.0 - inside.y, inside.x) : inside;
    vec2 whole = (region.xy + turned * region.zw) * info.place.xy + info.place.zw;
    vec2 a = region.xy * info.place.xy + info.place.zw;
    vec2 b = a + region.zw * info.place.xy;
    vec2 margin = 0.5 / vec2(textureSize(image, 0));
    vec4 texel = SD_SAMPLE(image, min(max(whole, min(a, b) + margin), max(a, b) - margin), whole);
    bool trimmed = any(greaterThan(abs(inside - 0.5), vec2(0.501)));
    return trimmed ? vec4(0.0) : info.decode ? toLinear(texel) : texel;
}

// Mixes two frames without letting the colour of a clear texel show.
vec4 sd_crossFade(vec4 from, vec4 to, float amount) {
#if SD_PREMULTIPLIED
    return mix(from, to, amount);
#else
    float alpha = mix(from.a, to.a, amount);
    return vec4(mix(from.rgb, to.rgb, alpha > 0.0 ? amount * to.a / alpha : amount), alpha);
#endif
}
