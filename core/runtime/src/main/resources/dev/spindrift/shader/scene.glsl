// Reads the copies of the scene. Screen coordinates run from 0 to 1 across the viewport.

uniform sampler2D sd_sceneColor;
uniform sampler2D sd_sceneDepth;
uniform bool hasSceneDepth;
uniform vec4 sd_window; // the viewport's origin in the current target, and 1 over its size
uniform vec3 sd_depthMapping; // the scale and bias from stored depth to clip z, and two of its steps away from the eye

#if !SD_COMPUTE
vec2 sd_screen() {
    return (gl_FragCoord.xy - sd_window.xy) * sd_window.zw;
}
#endif

vec3 sd_sceneInView(vec2 screen, float bias) {
    float stored = hasSceneDepth ? textureLod(sd_sceneDepth, screen, 0.0).r + bias : float(sd_depthMapping.z > 0.0);
    vec4 seen = sd_inverseProjection * vec4(2.0 * screen - 1.0, stored * sd_depthMapping.x + sd_depthMapping.y, 1.0);
    return seen.xyz / max(seen.w, 1e-9);
}

// The scene's depth, with the doubt of its rounding given to whatever lies on it.
float sd_farthestDepth(vec2 screen) {
    return -sd_sceneInView(screen, sd_depthMapping.z).z;
}

float sd_depthOf(vec3 position) {
    return -(viewMatrix * vec4(position, 1.0)).z;
}

// How far the scene is along the view; where nothing was drawn, the far plane's distance.
float sceneDepth(vec2 screen) {
    return hasSceneDepth ? -sd_sceneInView(screen, 0.0).z : 1e9;
}

vec3 scenePosition(vec2 screen) {
    return (sd_inverseView * vec4(sd_sceneInView(screen, 0.0), 1.0)).xyz;
}

#if SD_READS_SCENE
vec3 sceneColor(vec2 screen) {
    vec3 stored = textureLod(sd_sceneColor, screen, 0.0).rgb;
    return sd_linearTarget ? stored : toLinear(stored);
}
#endif
