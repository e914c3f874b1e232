// The functions of one array parameter. The assembler puts its name for the dollar sign.

int $Count() {
    return int(sd_slot(SD_SLOT_$));
}

vec4 $(int index) {
    int at = SD_SLOT_$ + 1 + index * SD_ARRAY_STRIDE;
    return vec4(sd_slot(at), sd_slot(at + 1), sd_slot(at + 2), sd_slot(at + 3));
}

float $Age(int index) {
    return sd_slot(SD_SLOT_$ + 5 + index * SD_ARRAY_STRIDE);
}
