package io.skein.core.function.registry;

import io.skein.core.function.cast.Cast;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds casts. The same question always gets equal functions, so that equal expressions are equal. */
public final class Casts {
    private static final Map<Key, Optional<Cast>> KNOWN = new ConcurrentHashMap<>();

    private Casts() {}

    private record Key(SqlType from, SqlType to, boolean modified) {
        Optional<Cast> cast() {
            return Optional.ofNullable(Cast.between(from, to, modified, Functions::declaredCast));
        }
    }

    /** The cast between two types, which may be the same or have modifiers; null if there is none. */
    public static @Nullable Cast find(SqlType from, SqlType to) {
        boolean modified = DomainType.strip(to).hasModifiers() && !from.equals(to);
        Key key = new Key(from.withoutModifiers(), to.withoutModifiers(), modified);
        // A user's type belongs to one version of one catalog, so the cache must not keep it.
        return (from.isBuiltIn() && to.isBuiltIn() ? KNOWN.computeIfAbsent(key, Key::cast) : key.cast()).orElse(null);
    }
}
