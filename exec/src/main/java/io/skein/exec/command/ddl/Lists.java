package io.skein.exec.command.ddl;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changed copies of the immutable lists that definitions hold. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T added) {
        return Stream.concat(list.stream(), Stream.of(added)).toList();
    }

    static <T> List<T> without(List<T> list, Predicate<T> removed) {
        return list.stream().filter(removed.negate()).toList();
    }

    static <T> List<T> only(List<? super T> list, Class<T> kind) {
        return list.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static <T> List<T> replacing(List<T> list, T old, T changed) {
        return map(list, item -> item.equals(old) ? changed : item);
    }

    static <T, R> List<R> map(List<T> list, Function<T, R> change) {
        return list.stream().map(change).toList();
    }
}
