package dev.spindrift.effect;

import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Source;
import dev.spindrift.value.Value;
import dev.spindrift.value.VertexStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Refuses settings that are defined by themselves, such as a size that is twice the particle's size. */
final class CircularityCheck {
    private final String owner;
    private final Map<Source, List<Value<?>>> definitions = new LinkedHashMap<>();
    private final Set<Source> cleared = new HashSet<>();
    private final Set<Source> path = new LinkedHashSet<>();

    private CircularityCheck(String owner) {
        this.owner = owner;
    }

    static void check(String owner, Emitter emitter) {
        CircularityCheck check = new CircularityCheck(owner);
        Emitter.Start start = emitter.start();
        check.definitions.put(Attribute.LIFETIME, List.of(start.lifetime()));
        check.definitions.put(Attribute.POSITION, List.of(start.shape().position()));
        check.definitions.put(Attribute.VELOCITY, List.of(start.shape().direction(), start.speed(), start.velocity()));
        check.definitions.put(Attribute.SIZE, List.of(emitter.look().size()));
        check.definitions.put(Attribute.COLOR, List.of(emitter.look().color()));
        emitter.streams().forEach((stream, feed) -> check.definitions.put(stream, List.of(feed)));
        check.definitions.keySet().forEach(check::visit);
    }

    private void visit(Source source) {
        List<Value<?>> definition = definitions.get(source);
        if (definition == null || cleared.contains(source)) {
            return;
        }
        if (!path.add(source)) {
            String way = path.stream().map(CircularityCheck::name).collect(Collectors.joining(" needs "));
            throw new IllegalArgumentException(
                    owner + ": " + way + " needs " + name(source) + "; a setting can't be defined by itself");
        }
        Node.inOrder(Settings.roots(definition)).stream()
                .map(Node::source)
                .filter(Objects::nonNull)
                .forEach(this::visit);
        path.remove(source);
        cleared.add(source);
    }

    private static String name(Source source) {
        return source instanceof VertexStream<?> stream
                ? "stream \"" + stream.name() + "\""
                : source.toString().toLowerCase(Locale.ROOT);
    }
}
