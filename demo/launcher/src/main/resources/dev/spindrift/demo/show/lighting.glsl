// Lights particles as the scenery is lit: by the sun, the sky and the show's lamps.

uniform vec3 sunDirection; // toward the sun
uniform vec3 sunColor;
uniform vec3 ambientColor;
uniform float lampCount;
uniform vec3 lampPositions[8];
uniform vec3 lampColors[8];

vec3 light(vec3 albedo, vec3 position, vec3 normal) {
    vec3 sum = sunColor * max(dot(normal, sunDirection), 0.0) + ambientColor * (0.75 + 0.25 * normal.y);
    for (int i = 0; i < int(lampCount); i++) {
        vec3 toLamp = lampPositions[i] - position;
        float squared = dot(toLamp, toLamp) + 1e-6;
        // A fire is no point, so its light wraps round.
        float facing = 0.5 + 0.5 * dot(normal, toLamp) * inversesqrt(squared);
        sum += lampColors[i] * facing * facing / (1.0 + squared);
    }
    return albedo * sum;
}
