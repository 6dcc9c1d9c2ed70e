package io.skein.core.function.general;

import io.skein.core.function.Volatility;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import org.jspecify.annotations.Nullable;

/** The locks whose meaning an application decides. A key is one {@code bigint} or two {@code integer}s, which never meet. */
final class AdvisoryLocks {
    private record Key(long first, @Nullable Long second) {
        Key(Row row) {
            this(row.getLong(0), row.has(1) ? Long.valueOf(row.getLong(1)) : null);
        }
    }

    private AdvisoryLocks() {}

    static void define(Family family) {
        for (SqlType[] key : new SqlType[][] {{BuiltinTypes.BIGINT}, {BuiltinTypes.INTEGER, BuiltinTypes.INTEGER}}) {
            for (boolean shared : new boolean[] {false, true}) {
                String suffix = shared ? "_shared" : "";
                define(family, "advisory_lock" + suffix, key, shared, false);
                define(family, "advisory_xact_lock" + suffix, key, shared, true);
                family.function("pg_advisory_unlock" + suffix, BuiltinTypes.BOOLEAN, key)
                        .volatility(Volatility.SESSION)
                        .tests(row -> row.environment().session().unlock(new Key(row), shared));
            }
        }
        family.function("pg_advisory_unlock_all", BuiltinTypes.TEXT)
                .volatility(Volatility.SESSION)
                .texts(row -> {
                    row.environment().session().unlockAll();
                    return "";
                });
    }

    private static void define(Family family, String name, SqlType[] key, boolean shared, boolean untilCommit) {
        family.function("pg_" + name, BuiltinTypes.TEXT, key)
                .volatility(Volatility.SESSION)
                .texts(row -> {
                    row.environment().session().lock(new Key(row), shared, untilCommit, true);
                    return "";
                });
        family.function("pg_try_" + name, BuiltinTypes.BOOLEAN, key)
                .volatility(Volatility.SESSION)
                .tests(row -> row.environment().session().lock(new Key(row), shared, untilCommit, false));
    }
}
