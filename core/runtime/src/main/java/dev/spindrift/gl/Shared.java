package dev.spindrift.gl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** GL objects that equal descriptions share. Each is deleted when the last drawing that uses it is. */
public final class Shared {
    private final Map<Object, Entry> entries = new HashMap<>();

    private static final class Entry {
        final Resource resource;
        int users;

        Entry(Resource resource) {
            this.resource = resource;
        }
    }

    /** One user's share. */
    public final class Lease implements Resource {
        private final List<Object> keys = new ArrayList<>();

        public <T extends Resource> T get(Class<T> type, Object description, Supplier<T> make) {
            Object key = List.of(type, description);
            Entry entry = entries.computeIfAbsent(key, unseen -> new Entry(make.get()));
            entry.users++;
            keys.add(key);
            return type.cast(entry.resource);
        }

        @Override
        public void close() {
            for (Object key : keys) {
                Entry entry = Objects.requireNonNull(entries.get(key));
                if (--entry.users == 0) {
                    entries.remove(key);
                    entry.resource.close();
                }
            }
            keys.clear();
        }
    }

    public Lease lease() {
        return new Lease();
    }
}
