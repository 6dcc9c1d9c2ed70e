package io.skein.core.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changed copies of the immutable lists that definitions and plans hold. Most are short, and setting up a stream would take longer than a loop. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return Collections.unmodifiableList(both);
    }

    public static <T> List<T> plus(List<? extends T> list, T added) {
        return concat(list, List.of(added));
    }

    public static <T> List<T> without(List<T> list, Predicate<T> removed) {
        List<T> kept = new ArrayList<>();
        for (T item : list) {
            if (!removed.test(item)) {
                kept.add(item);
            }
        }
        return Collections.unmodifiableList(kept);
    }

    public static <T> List<T> only(List<? super T> list, Class<T> kind) {
        return list.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public static <T> List<T> replacing(List<T> list, T old, T changed) {
        return map(list, item -> item.equals(old) ? changed : item);
    }

    public static <T, R> List<R> map(List<T> list, Function<T, R> change) {
        List<R> changed = new ArrayList<>(list.size());
        for (T item : list) {
            changed.add(change.apply(item));
        }
        return Collections.unmodifiableList(changed);
    }
}
