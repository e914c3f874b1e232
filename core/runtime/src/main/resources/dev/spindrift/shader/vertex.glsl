void main() {
    Vertex v;
    if (!sd_place(v)) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    v.center = sd_position;
    v.color = toLinear(sd_color);
    sd_prepare();
#if SD_DISPLACES
    displace(v);
#endif
    sd_pass();
    sd_vertexColor = v.color;
    sd_vertexUv = v.uv;
    sd_vertexPosition = v.position;
    sd_vertexNormal = v.normal;
    sd_vertexLocal = v.local;
    sd_vertexAxes = v.axes;
    sd_vertexRow = sd_row;
#if SD_FACING == SD_SCREEN
    gl_Position = vec4(2.0 * v.local.xy, 0.0, 1.0);
#else
    gl_Position = projectionMatrix * (viewMatrix * vec4(v.position, 1.0));
#endif
}
