package dev.spindrift.render;

import dev.spindrift.shader.GameHooks;
import org.jspecify.annotations.Nullable;

/**
 * What the game has chosen for a renderer.
 *
 * @param linear whether the target holds linear light; null to go by its format
 * @param gpuMemory the most bytes for particles that are simulated on the GPU
 * @param accumulateFrom the least particles that are added up in compute; null to go by the GPU
 */
public record RenderSettings(
        GameHooks hooks,
        @Nullable Boolean linear,
        long gpuMemory,
        @Nullable Integer accumulateFrom) {}
