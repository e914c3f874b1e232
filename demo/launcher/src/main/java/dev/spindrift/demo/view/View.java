package dev.spindrift.demo.view;

import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Mesh;
import dev.spindrift.asset.Resources;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EffectBuilder;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Trail;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Hook;
import dev.spindrift.material.Material;
import dev.spindrift.material.MaterialBuilder;
import dev.spindrift.material.Phase;
import dev.spindrift.material.SceneCopy;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Value;
import dev.spindrift.value.VertexStream;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is drawn of effects: their picture, or numbers for a scope to colour. The particles are the same either way.
 *
 * @param kind which numbers
 * @param stream what {@link Kind#STREAM} shows, out of {@link #streams}
 */
public record View(Kind kind, String stream) {
    /** Effects as they are. */
    public static final View USUAL = new View(Kind.PICTURE, "life");

    private static final Resources FILES = Resources.of(View.class);
    private static final Glsl LAYER = FILES.glsl("layer.glsl");
    private static final Glsl VALUE = FILES.glsl("value.glsl");
    private static final Glsl RENAME = FILES.glsl("rename.glsl");
    private static final Glsl UNTINTED = FILES.glsl("untinted.glsl");

    /** The views. */
    public enum Kind {
        /** The effects' own look. */
        PICTURE,
        /** Distortion with no tint, and nothing else. */
        OFFSETS,
        /** Adds 1 for each fragment that is shaded. */
        OVERDRAW,
        /** Solid particles that hold a value. */
        STREAM
    }

    /** The names of the values that an effect's particles carry. */
    public static Stream<String> streams(Effect effect) {
        return effect.emitters().stream().flatMap(emitter -> values(emitter).keySet().stream());
    }

    /** The effect with this view's materials. It keeps all its parameters. */
    public Effect dress(Effect effect) {
        if (kind == Kind.PICTURE) {
            return effect;
        }
        EffectBuilder dressed = effect.toBuilder();
        for (Emitter emitter : effect.emitters()) {
            Trail trail = emitter.look().trail();
            dressed.edit(emitter.name(), builder -> {
                if (trail != null) {
                    builder.trail(trail.material(dress(emitter, trail.material())));
                }
                return builder.material(dress(emitter, emitter.look().material()));
            });
        }
        return dressed.build();
    }

    private Material dress(Emitter emitter, Material material) {
        Glsl distort = material.hooks().get(Hook.DISTORT);
        if (kind == Kind.OFFSETS && distort != null) {
            return with(material, Hook.DISTORT, UNTINTED.using(RENAME, distort)).build();
        }
        Value<?> value = values(emitter).get(stream);
        Emitter.Look look = emitter.look();
        boolean shown = kind == Kind.STREAM && value != null && look.facing() != Facing.SCREEN;
        MaterialBuilder plain = with(material, Hook.SHADE, shown ? VALUE : LAYER)
                .sceneCopy(SceneCopy.NONE)
                .lit(false)
                // A parameter that only the softness reads would be lost.
                .input("viewSoftness", material.softness())
                .soft(0);
        if (value == null || !shown) {
            long layers = material.hooks().keySet().stream()
                    .filter(hook -> kind == Kind.OVERDRAW && hook != Hook.DISPLACE)
                    .count();
            return plain.define("VIEW_LAYERS", (int) layers)
                    .blend(Blend.ADDITIVE)
                    .phase(Phase.TRANSPARENT)
                    .build();
        }
        boolean sprite = material.equals(look.material()) && look.facing() != Facing.RIBBON;
        return plain.input("viewValue", value)
                .define("VIEW_WIDTH", value.width())
                .define("VIEW_ROUND", sprite && look.mesh().equals(Mesh.QUAD))
                .blend(Blend.CUTOUT)
                .phase(Phase.OPAQUE)
                .build();
    }

    /** The material with one hook for its fragments, and its vertices as they were. */
    private static MaterialBuilder with(Material old, Hook hook, Glsl glsl) {
        Map<Hook, Glsl> hooks = new EnumMap<>(old.hooks());
        hooks.keySet().retainAll(Set.of(Hook.DISPLACE));
        hooks.put(hook, glsl);
        return new Material(
                        old.name(),
                        hooks,
                        old.parameters(),
                        old.rules(),
                        old.streams(),
                        old.inputs(),
                        old.textures(),
                        old.animations(),
                        old.defines(),
                        old.blend(),
                        old.phase(),
                        old.sceneCopy(),
                        old.lit(),
                        old.softness(),
                        old.size(),
                        old.reach())
                .toBuilder();
    }

    private static Map<String, Value<?>> values(Emitter emitter) {
        Map<String, Value<?>> values = new LinkedHashMap<>();
        values.put("life", Particle.life());
        values.put("speed", Particle.speed());
        values.put("velocity", Particle.velocity());
        emitter.allStreams().forEach(stream -> values.put(stream.name(), read(stream)));
        return values;
    }

    private static <V extends Value<V>> Value<?> read(VertexStream<V> stream) {
        return Particle.stream(stream);
    }
}
