package io.skein.core.function.general;

import static io.skein.core.function.Volatility.SESSION;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.catalog.Lsn;
import io.skein.core.function.family.Family;
import io.skein.core.type.value.Interval;
import java.util.concurrent.TimeUnit;

/** Waiting for a subscription, so that an application can read its own writes. */
public final class ReplicaFunctions {
    private ReplicaFunctions() {}

    public static void define(Family family) {
        family.function("skein_wait_for_lsn", BOOLEAN, TEXT, TEXT, INTERVAL)
                .optional(1)
                .volatility(SESSION)
                .tests(row -> row.environment()
                        .session()
                        .awaitPosition(
                                row.text(0),
                                Lsn.parse(row.text(1)),
                                row.has(2) ? nanos(row.interval(2)) : Long.MAX_VALUE));
    }

    /** In floating point, which saturates where an interval is longer than a long. */
    private static long nanos(Interval timeout) {
        double days = (double) timeout.months() * Interval.DAYS_PER_MONTH + timeout.days();
        return (long) (days * TimeUnit.DAYS.toNanos(1) + timeout.micros() * 1e3);
    }
}
