// What every hook can use, in either stage.

uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 cameraPosition;
uniform bool orthographic;
uniform vec2 viewportSize;

uniform mat4 sd_inverseView;
uniform mat4 sd_inverseProjection;
uniform mat3 sd_cameraAxes; // right and up on the screen, and toward the viewer
uniform bool sd_linearTarget;

const float SD_SUM_UNIT = 4096.0; // 1 in the fixed point that tiny particles are added up in

vec3 toLinear(vec3 display) {
    vec3 curved = pow((max(display, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(display / 12.92, curved, greaterThan(display, vec3(0.04045)));
}

vec3 toDisplay(vec3 linear) {
    vec3 curved = 1.055 * pow(max(linear, 1e-9), vec3(1.0 / 2.4)) - 0.055;
    return mix(linear * 12.92, curved, greaterThan(linear, vec3(0.0031308)));
}

vec4 toLinear(vec4 display) {
    return vec4(toLinear(display.rgb), display.a);
}

// The unit vector along v, or the fallback where v is too short to have a direction.
vec3 sd_direction(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > 1e-20 ? v * inversesqrt(squared) : fallback;
}

vec3 toCamera(vec3 position) {
    return orthographic ? sd_cameraAxes[2] : sd_direction(cameraPosition - position, sd_cameraAxes[2]);
}

// Where a world direction at a position points on the screen. One that is square to the view keeps its length.
vec2 onScreen(vec3 direction, vec3 position) {
    vec3 turned = direction * sd_cameraAxes;
    if (orthographic) return turned.xy;
    vec3 seen = (position - sd_inverseView[3].xyz) * sd_cameraAxes;
    return turned.xy - seen.xy * turned.z / min(seen.z, -1e-6);
}

// The viewport heights that a world unit covers at a position, square to the view.
float screenScale(vec3 position) {
    float w = (projectionMatrix * (viewMatrix * vec4(position, 1.0))).w;
    return 0.5 * length(vec2(projectionMatrix[0].y, projectionMatrix[1].y)) / max(w, 1e-6);
}
