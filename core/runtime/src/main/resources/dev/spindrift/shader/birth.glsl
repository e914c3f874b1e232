// Appends batches of newborns to the target page, one work group to a batch. What finds no room is left for the next page.

#define SD_BEARERS 64
layout(local_size_x = SD_BEARERS) in;

uniform ivec3 sd_batchList; // its first word, its most batches, and the word that counts them or -1
uniform bool sd_firstPage;
uniform bool sd_lastPage;

shared ivec4 sd_grant; // the first of the batch, how many, where in the page, and the id of the batch's very first

// Each counter is claimed in full, and what goes past its limit is given back.
void sd_claim() {
    int next = sd_batches[sd_batch + SD_NEXT];
    int wanted = sd_batches[sd_batch + SD_END] - next;
    int surplus = 0;
    int id = sd_batches[sd_batch + SD_ID];
    if (sd_firstPage) {
        int allowed = clamp(sd_capacities.z - atomicAdd(sd_status[SD_COUNTS + sd_owner], wanted), 0, wanted);
        surplus = wanted - allowed;
        wanted = allowed;
        if (sd_batchList.z >= 0) id = atomicAdd(sd_status[SD_CHILD_IDS], wanted) | (1 << 31);
    }
    int start = atomicAdd(sd_target[0], wanted);
    int granted = clamp(sd_capacities.y - start, 0, wanted);
    if (granted < wanted) atomicAdd(sd_target[0], granted - wanted);
    if (sd_lastPage) surplus += wanted - granted;
    if (surplus > 0) {
        atomicAdd(sd_status[SD_COUNTS + sd_owner], -surplus);
        atomicAdd(sd_status[SD_DROPPED], surplus);
    }
    sd_batches[sd_batch + SD_NEXT] = next + granted;
    sd_batches[sd_batch + SD_END] = next + wanted;
    sd_batches[sd_batch + SD_ID] = id;
    sd_grant = ivec4(next, granted, start, id);
}

void sd_deliver(int firstId) {
    sd_id = ((firstId + sd_nth) & 0x7fffffff) | (firstId & (1 << 31));
    sd_tag = sd_batches[sd_batch + SD_TAG];
    sd_bear();
    sd_onBIRTH();
    bool survives = sd_firstStep();
    if (sd_collides) sd_onCOLLISION();
    if (!survives) {
        sd_onDEATH();
        atomicAdd(sd_status[SD_COUNTS + sd_owner], -1);
        sd_owner = 0;
    }
    sd_writeNames();
    sd_store();
}

void main() {
    int batches = sd_batchList.z < 0 ? sd_batchList.y : min(sd_batches[sd_batchList.z], sd_batchList.y);
    for (int batch = int(gl_WorkGroupID.x); batch < batches; batch += int(gl_NumWorkGroups.x)) {
        sd_batch = sd_batchList.x + batch * SD_BATCH_SIZE;
        sd_owner = sd_batches[sd_batch + SD_OWNER];
        if (gl_LocalInvocationIndex == 0u) sd_claim();
        barrier();
        ivec4 grant = sd_grant;
        barrier();
        for (int i = int(gl_LocalInvocationIndex); i < grant.y; i += SD_BEARERS) {
            sd_owner = sd_batches[sd_batch + SD_OWNER];
            sd_nth = grant.x + i;
            sd_to = grant.z + i;
            sd_deliver(grant.w);
        }
    }
}
