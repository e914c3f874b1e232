// A ring lies in the water's own plane. Moving it along the line of sight wins the depth test and shifts no pixel.
void displace(inout Vertex v) {
    v.position += toCamera(v.position) * lift;
}
