package io.skein.core.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changed copies of the immutable lists that definitions and plans hold. */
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
        return list.stream().filter(removed.negate()).toList();
    }

    public static <T> List<T> only(List<? super T> list, Class<T> kind) {
        return list.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public static <T> List<T> replacing(List<T> list, T old, T changed) {
        return map(list, item -> item.equals(old) ? changed : item);
    }

    public static <T, R> List<R> map(List<T> list, Function<T, R> change) {
        return list.stream().map(change).toList();
    }
}
