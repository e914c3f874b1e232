package dev.spindrift.effect;

import dev.spindrift.check.Checks;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Refuses sub-emitters that name no emitter, cross spaces, or would go on for ever. */
final class SpawnChecks {
    private final String owner;
    private final Map<String, Emitter> emitters;
    private final Set<String> cleared = new HashSet<>();
    private final Set<String> path = new LinkedHashSet<>();

    private SpawnChecks(String owner, Map<String, Emitter> emitters) {
        this.owner = owner;
        this.emitters = emitters;
    }

    static void check(String owner, Map<String, Emitter> emitters) {
        emitters.values().forEach(new SpawnChecks(owner, emitters)::visit);
    }

    private void visit(Emitter parent) {
        if (cleared.contains(parent.name())) {
            return;
        }
        Checks.require(
                path.add(parent.name()),
                "%s: the sub-emitters %s > %s form a cycle with no bound; limit one of them with Spawn.generations",
                owner,
                String.join(" > ", path),
                parent.name());
        for (Spawn spawn : parent.links().spawns()) {
            Emitter child = emitters.get(spawn.emitter());
            if (child == null) {
                String spawner = "emitter \"" + parent.name() + "\" can't spawn: " + owner;
                throw Checks.unknown(spawner, "emitter", spawn.emitter(), emitters.keySet());
            }
            Checks.require(
                    child.start().space() == parent.start().space(),
                    "%s: emitter \"%s\" is in %s space and its child \"%s\" in %s; give them the same space",
                    owner,
                    parent.name(),
                    parent.start().space(),
                    child.name(),
                    child.start().space());
            if (!spawn.isBounded()) {
                visit(child);
            }
        }
        path.remove(parent.name());
        cleared.add(parent.name());
    }
}
