// One stage of a bitonic sort. A run is merged by comparing its halves in mirror order, and then ever shorter spans straight.

layout(local_size_x = SD_THREADS) in;
layout(std430, binding = 0) readonly buffer sd_Page { int count; };
layout(std430, binding = 1) writeonly buffer sd_Order { int order[]; };
layout(std430, binding = 7) buffer sd_Entries { uvec4 entries[]; };

uniform ivec3 sd_stage; // the run being merged, the span being compared, and whether this is the last stage

shared uvec2 keys[SD_BLOCK];
shared uint indices[SD_BLOCK];

bool isAfter(uvec2 a, uvec2 b) {
    return a.x > b.x || (a.x == b.x && a.y > b.y);
}

ivec2 pairOf(int comparison, int run, int span) {
    int within = comparison & (span / 2 - 1);
    int start = 2 * (comparison - within);
    return start + ivec2(within, span == run ? span - 1 - within : within + span / 2);
}

void compareAcrossBlocks(int comparison) {
    ivec2 pair = pairOf(comparison, sd_stage.x, sd_stage.y);
    if (pair.y >= count) return;
    uvec4 a = entries[pair.x];
    uvec4 b = entries[pair.y];
    if (isAfter(a.xy, b.xy)) {
        entries[pair.x] = b;
        entries[pair.y] = a;
    }
}

void compareWithinBlock(int comparison, int run, int span) {
    ivec2 pair = pairOf(comparison, run, span);
    uvec2 a = keys[pair.x];
    uvec2 b = keys[pair.y];
    if (isAfter(a, b)) {
        keys[pair.x] = b;
        keys[pair.y] = a;
        uint index = indices[pair.x];
        indices[pair.x] = indices[pair.y];
        indices[pair.y] = index;
    }
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int start = int(gl_WorkGroupID.x) * SD_BLOCK;
    if (sd_stage.y > SD_BLOCK) {
        compareAcrossBlocks(start / 2 + thread);
        compareAcrossBlocks(start / 2 + thread + SD_THREADS);
    } else if (start <= count) {
        for (int i = thread; i < SD_BLOCK; i += SD_THREADS) {
            uvec4 entry = start + i < count ? entries[start + i] : uvec4(~0u);
            keys[i] = entry.xy;
            indices[i] = entry.z;
        }
        for (int run = sd_stage.x == SD_BLOCK ? 2 : sd_stage.x; run <= sd_stage.x; run *= 2) {
            for (int span = min(run, SD_BLOCK); span > 1; span /= 2) {
                barrier();
                compareWithinBlock(thread, run, span);
                compareWithinBlock(thread + SD_THREADS, run, span);
            }
        }
        barrier();
        for (int i = thread; i < SD_BLOCK; i += SD_THREADS) {
            if (sd_stage.z == 0 && start + i < count) entries[start + i] = uvec4(keys[i], indices[i], 0u);
            // The entry past the end has the index -1, which ends a ribbon.
            if (sd_stage.z != 0 && start + i <= count) order[start + i] = int(indices[i]);
        }
    }
}
