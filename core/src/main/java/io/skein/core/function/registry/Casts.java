package io.skein.core.function.registry;

import io.skein.core.function.ScalarFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.Volatility;
import io.skein.core.function.cast.Cast;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.Modifiers;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds casts. The same question always gets the same functions, so that equal expressions are equal. */
public final class Casts {
    private static final Map<Key, Optional<Cast>> KNOWN = new ConcurrentHashMap<>();

    private Casts() {}

    private record Key(SqlType from, SqlType to, boolean modified) {}

    /** The cast between two types, which may be the same or have modifiers; null if there is none. */
    public static @Nullable Cast find(SqlType from, SqlType to) {
        boolean modified = Modifiers.present(to) && !from.equals(to);
        return KNOWN.computeIfAbsent(
                        new Key(from.withoutModifiers(), to.withoutModifiers(), modified),
                        key -> Optional.ofNullable(Cast.between(key.from, key.to, key.modified)))
                .orElse(null);
    }

    /** Whether the function is a cast, and so is written with {@code ::}. */
    public static boolean isCast(SqlFunction function) {
        // Not listed either are the application's functions, which are all volatile, and subqueries, which declare no
        // parameter.
        return !function.signature().parameters().isEmpty()
                && !AsciiVariants.isVariant(function)
                && !Functions.named(function.signature().name()).contains(function)
                && !(function instanceof ScalarFunction scalar
                        && scalar.volatility().isAtLeast(Volatility.VOLATILE));
    }
}
