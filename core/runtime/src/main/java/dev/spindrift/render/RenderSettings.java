package dev.spindrift.render;

import dev.spindrift.material.Material;
import dev.spindrift.shader.GameHooks;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the game has chosen for a renderer.
 *
 * @param linear whether the target holds linear light; null to go by its format
 * @param gpuMemory the most bytes for particles that are simulated on the GPU
 * @param accumulateFrom the least particles that are added up in compute; null to go by the GPU
 * @param blame gives the words that start an error in a material of a named effect
 */
public record RenderSettings(
        GameHooks hooks,
        @Nullable Boolean linear,
        long gpuMemory,
        @Nullable Integer accumulateFrom,
        BiFunction<String, Material, String> blame) {}
