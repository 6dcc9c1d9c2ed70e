package io.skein.core.function.general;

import static io.skein.core.function.Volatility.DISRUPTIVE;
import static io.skein.core.function.Volatility.SESSION;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.Backends;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayType;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The functions by which sessions watch and stop each other. Some wait, which only the calling thread may. */
final class BackendFunctions {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private BackendFunctions() {}

    static void define(Family family) {
        family.function("pg_backend_pid", INTEGER)
                .stable()
                .total()
                .longs(row -> row.environment().session().id());
        family.function("pg_cancel_backend", BOOLEAN, INTEGER)
                .volatility(SESSION)
                .tests(BackendFunctions::cancel);
        family.function("pg_terminate_backend", BOOLEAN, INTEGER, BIGINT)
                .optional(1)
                .volatility(SESSION)
                .tests(BackendFunctions::terminate);
        family.function("pg_blocking_pids", ArrayType.of(INTEGER), INTEGER)
                .volatility(SESSION)
                .arrays((row, pids) ->
                        row.environment().backends().blockersOf(row.integer(0)).forEach(pid -> pids.add((long) pid)));
        // Each scan of pg_stat_activity is fresh, so there is nothing to clear.
        family.function("pg_stat_clear_snapshot", TEXT).total().texts(row -> "");
        family.function("pg_sleep", TEXT, DOUBLE).volatility(DISRUPTIVE).texts(BackendFunctions::sleep);
    }

    private static boolean cancel(Row row) {
        boolean found = row.environment().session().cancel(row.integer(0));
        // It may have been this very statement.
        row.environment().checkCancelled();
        return found;
    }

    private static boolean terminate(Row row) {
        int session = row.integer(0);
        long millis = row.has(1) ? row.getLong(1) : 0;
        if (millis < 0) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("\"timeout\" must not be negative");
        }
        Backends backends = row.environment().backends();
        boolean found = backends.terminate(session);
        row.environment().checkCancelled();
        return found
                && (millis == 0 || await(() -> !backends.exists(session), TimeUnit.MILLISECONDS.toNanos(millis), row));
    }

    private static String sleep(Row row) {
        Backends backends = row.environment().backends();
        backends.setSleeping(true);
        try {
            await(() -> false, (long) (row.getDouble(0) * 1e9), row);
        } finally {
            backends.setSleeping(false);
        }
        return "";
    }

    /** Returns whether the condition has come to hold within the time. */
    private static boolean await(BooleanSupplier condition, long nanos, Row row) {
        long start = System.nanoTime();
        for (long left = nanos; left > 0 && !condition.getAsBoolean(); left = nanos - (System.nanoTime() - start)) {
            row.environment().checkCancelled();
            LockSupport.parkNanos(Math.min(left, POLL_NANOS));
        }
        return condition.getAsBoolean();
    }
}
