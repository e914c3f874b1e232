package dev.spindrift.simulate;

import java.util.List;
import java.util.function.Predicate;

/** What {@code ArrayList} has only in a form that allocates. */
final class Lists {
    private Lists() {}

    static <T> void removeIf(List<T> list, Predicate<T> unwanted) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            T item = list.get(i);
            if (!unwanted.test(item) && kept++ != i) {
                list.set(kept - 1, item);
            }
        }
        while (list.size() > kept) {
            list.remove(list.size() - 1);
        }
    }
}
