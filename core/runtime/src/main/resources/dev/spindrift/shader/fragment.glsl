struct Fragment {
    vec2 uv;
    vec4 color; // linear
    vec3 position; // in the world
    vec3 normal; // on the side that is seen
    vec3 local; // its position in the mesh
    mat3 axes; // the particle's x, y and z in the world
    vec2 screen; // from 0 to 1 across the viewport
    bool front; // whether the side that is seen is the mesh's outside
};

struct Distortion {
    vec2 offset; // in viewport heights: the pixel shows the scene at its own position plus this
    vec4 tint; // linear; laid over the scene by its alpha
};

#if !SD_COMPUTE
Fragment sd_fragment() {
    sd_row = sd_vertexRow;
    vec3 normal = sd_direction(sd_vertexNormal, sd_cameraAxes[2]);
#if SD_FACING == SD_RIBBON || SD_FACING == SD_SCREEN
    bool front = true;
#elif SD_FACING == SD_CAMERA
    // These stay upright on the screen where the camera mirrors all else.
    bool front = gl_FrontFacing == (determinant(sd_cameraAxes) > 0.0);
#else
    bool front = gl_FrontFacing;
#endif
    normal = front ? normal : -normal;
    return Fragment(
        sd_vertexUv, sd_vertexColor, sd_vertexPosition, normal, sd_vertexLocal, sd_vertexAxes, sd_screen(), front);
}
#endif
