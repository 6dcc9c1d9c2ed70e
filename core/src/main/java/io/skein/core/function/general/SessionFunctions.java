package io.skein.core.function.general;

import static io.skein.core.function.Volatility.SESSION;
import static io.skein.core.type.SqlType.BIGINT;
import static io.skein.core.type.SqlType.BOOLEAN;
import static io.skein.core.type.SqlType.DOUBLE;
import static io.skein.core.type.SqlType.TEXT;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.setting.Setting;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Sequences, settings, and the names that tools ask a database for. */
public final class SessionFunctions {
    /** An embedded database has no users and one catalog, which go by the product's name. */
    private static final String NAME = "skein";

    private static final long SLEEP_STEP_NANOS = 5_000_000;

    private SessionFunctions() {}

    public static void define(Family family) {
        family.function("nextval", BIGINT, TEXT)
                .volatility(SESSION)
                .longs(row -> row.environment().nextValue(name(row)));
        family.function("currval", BIGINT, TEXT)
                .volatility(SESSION)
                .longs(row -> row.environment().currentValue(name(row)));
        family.function("setval", BIGINT, TEXT, BIGINT, BOOLEAN)
                .optional(1)
                .volatility(SESSION)
                .longs(SessionFunctions::setValue);
        family.function("current_setting", TEXT, TEXT, BOOLEAN)
                .optional(1)
                .stable()
                .texts(SessionFunctions::setting);
        family.function("version", TEXT).total().texts(row -> "PostgreSQL 18 (Skein)");
        family.function("current_user session_user current_role user", TEXT)
                .total()
                .texts(row -> NAME);
        family.function("current_database current_catalog", TEXT).total().texts(row -> NAME);
        family.function("current_schema", TEXT).stable().total().texts(SessionFunctions::firstSchema);
        // Only the calling thread may wait: the pool's threads serve every query.
        family.function("pg_sleep", TEXT, DOUBLE).volatility(SESSION).texts(SessionFunctions::sleep);
    }

    private static String name(Row row) {
        return row.prepared(0, first -> first.text(0));
    }

    private static long setValue(Row row) {
        row.environment().setValue(name(row), row.getLong(1), !row.has(2) || row.flag(2));
        return row.getLong(1);
    }

    private static @Nullable String setting(Row row) {
        String name = row.text(0);
        boolean mayBeMissing = row.has(1) && row.flag(1);
        if (mayBeMissing
                && Setting.all().stream().noneMatch(setting -> setting.name().equalsIgnoreCase(name))) {
            return null;
        }
        return row.environment().settings().show(Setting.named(name));
    }

    private static @Nullable String firstSchema(Row row) {
        return row.environment().settings().get(Setting.SEARCH_PATH).stream()
                .filter(schema -> !schema.equals("$user"))
                .findFirst()
                .orElse(null);
    }

    private static String sleep(Row row) {
        long start = System.nanoTime();
        long duration = (long) (row.getDouble(0) * 1e9);
        for (long left = duration; left > 0; left = duration - (System.nanoTime() - start)) {
            row.environment().checkCancelled();
            LockSupport.parkNanos(Math.min(left, SLEEP_STEP_NANOS));
        }
        return "";
    }
}
