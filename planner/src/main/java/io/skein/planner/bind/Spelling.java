package io.skein.planner.bind;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares pieces of syntax regardless of where they are written. */
final class Spelling {
    /** Asking a class for them is slow. */
    private static final ClassValue<List<RecordComponent>> PARTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .filter(part -> !part.getName().equals("position"))
                    .toList();
        }
    };

    private Spelling() {}

    static boolean same(@Nullable Object first, @Nullable Object second) {
        if (first instanceof List<?> left && second instanceof List<?> right) {
            return left.size() == right.size()
                    && IntStream.range(0, left.size()).allMatch(at -> same(left.get(at), right.get(at)));
        }
        if (first instanceof Record left && second instanceof Record right && left.getClass() == right.getClass()) {
            return PARTS.get(left.getClass()).stream().allMatch(part -> same(read(part, left), read(part, right)));
        }
        return Objects.equals(first, second);
    }

    private static @Nullable Object read(RecordComponent part, Record node) {
        try {
            return part.getAccessor().invoke(node);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("the records of the syntax tree are public", failure);
        }
    }
}
