// The disc of ground that reflects the scenery, which has been drawn upside down into a texture.

uniform sampler2D reflection;
uniform mat4 worldToClip;
uniform vec3 discCenter;
uniform float discRadius;

// What is mirrored at a point of the ground, displaced by a fraction of the picture.
vec3 mirrored(vec3 position, vec2 displacement) {
    vec4 clip = worldToClip * vec4(position, 1.0);
    return texture(reflection, clip.xy / clip.w * 0.5 + 0.5 + displacement).rgb;
}
