// The lighting that lit materials get unless the game gives its own: a sun, and a sky that is brighter than the ground.

uniform vec3 sunDirection = vec3(0.4, 0.8, 0.45); // toward the sun
uniform vec3 sunColor = vec3(0.8);
uniform vec3 ambientColor = vec3(0.3);

vec3 light(vec3 albedo, vec3 position, vec3 normal) {
    float facing = max(dot(normal, normalize(sunDirection)), 0.0);
    return albedo * (sunColor * facing + ambientColor * (0.75 + 0.25 * normal.y));
}
