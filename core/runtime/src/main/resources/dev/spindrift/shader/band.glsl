// Places a vertex of a trail or a ribbon: a strip with two vertices at each point of a path, turned to the camera.

vec3 sd_pathPoint(int record, int index) {
    int column = SD_PATH + 3 * index;
    vec3 point = vec3(sd_column(record, column), sd_column(record, column + 1), sd_column(record, column + 2));
    return sd_spaceOrigin + sd_spaceScale * sd_rotate(point, sd_spaceTurn);
}

#if SD_STATIONS > 0

// Station 0 is the particle, and its past positions follow.
vec3 sd_point(int station) {
    if (station <= 0) return sd_position;
    if (station < SD_STATIONS - 1) return sd_pathPoint(sd_record, station - 1);
    return mix(sd_pathPoint(sd_record, SD_STATIONS - 2), sd_pathPoint(sd_record, SD_STATIONS - 3), sd_shortening);
}

bool sd_follow(out vec3 point, out vec3 heading) {
    int station = gl_VertexID / 2;
    sd_station = float(station);
    if (!sd_open(sd_recordOf(sd_sequence.x + gl_InstanceID))) return false;
    if (!sd_evaluate()) return false;
    point = sd_point(station);
    // The first and last intervals shrink to nothing, so the ends look one station farther.
    heading = sd_point(min(station - 1, SD_STATIONS - 3)) - sd_point(max(station + 1, 2));
    return true;
}

#else

// The place of the particle at a rank, if it is on the current ribbon; otherwise that of the current particle.
vec3 sd_neighbour(int rank) {
    if (rank < 0 || rank > sd_sequence.y) return sd_position;
    int record = sd_recordOf(rank);
    return sd_ownerOf(record) == sd_ownerOf(sd_record) ? sd_pathPoint(record, 0) : sd_position;
}

// Each instance of the draw joins one particle to the next.
bool sd_follow(out vec3 point, out vec3 heading) {
    int first = sd_sequence.x + gl_InstanceID;
    int rank = first + gl_VertexID / 2;
    if (sd_ownerOf(sd_recordOf(first)) != sd_ownerOf(sd_recordOf(first + 1))) return false;
    int other = sd_recordOf(2 * first + 1 - rank);
    if (!sd_open(other)) return false;
    if (!sd_evaluate()) return false;
    sd_open(sd_recordOf(rank));
    if (!sd_evaluate()) return false;
    point = sd_position;
    heading = sd_neighbour(rank + 1) - sd_neighbour(rank - 1);
    return true;
}

#endif

bool sd_place(out Vertex v) {
    vec3 point;
    vec3 heading;
    if (!sd_follow(point, heading)) return false;
    float across = float(gl_VertexID % 2) - 0.5;
    v.normal = toCamera(point);
    vec3 side = sd_direction(cross(v.normal, heading), vec3(0.0));
    v.axes = mat3(side, cross(v.normal, side), v.normal);
    v.position = point + side * across * sd_width;
    v.uv = vec2(across + 0.5, sd_along);
    v.local = vec3(across, sd_along, 0.0);
    v.size = vec3(sd_width);
    return true;
}
