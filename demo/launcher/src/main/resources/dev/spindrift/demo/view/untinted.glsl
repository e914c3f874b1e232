#undef distort

// A tint would spoil the coordinates that are being bent.
Distortion distort(Fragment f) {
    return Distortion(viewTinted(f).offset, vec4(0.0));
}
