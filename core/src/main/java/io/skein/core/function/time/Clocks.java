package io.skein.core.function.time;

import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;

import io.skein.core.error.SqlState;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import java.time.Instant;

/** The present, and what clocks show in other time zones. */
public final class Clocks {
    private Clocks() {}

    public static void define(Family family) {
        family.function("now current_timestamp transaction_timestamp", TIMESTAMPTZ)
                .stable()
                .total()
                .longs(row -> row.environment().transactionStart());
        family.function("statement_timestamp", TIMESTAMPTZ)
                .stable()
                .total()
                .longs(row -> row.environment().statementStart());
        family.function("clock_timestamp", TIMESTAMPTZ)
                .volatility(Volatility.VOLATILE)
                .longs(row -> Calendar.of(Instant.now()));
        family.function("localtimestamp", TIMESTAMP).stable().total().longs(Clocks::localNow);
        family.function("localtime", TIME).stable().total().longs(row -> Calendar.timeOf(localNow(row)));
        family.function("current_date", DATE).stable().total().longs(Clocks::today);
        family.function("timezone", TIMESTAMP, TEXT, TIMESTAMPTZ).longs(row -> shown(row.getLong(1), zone(row)));
        family.function("timezone", TIMESTAMPTZ, TEXT, TIMESTAMP)
                .longs(row -> Calendar.fromLocal(row.getLong(1), zone(row)));
        family.function("timezone", TIMESTAMP, TIMESTAMPTZ).stable().longs(row -> shown(row.getLong(0), row.zone()));
        family.function("timezone", TIMESTAMPTZ, TIMESTAMP)
                .stable()
                .longs(row -> Calendar.fromLocal(row.getLong(0), row.zone()));
        family.function("timezone", TIMESTAMP, INTERVAL, TIMESTAMPTZ).longs(row -> shift(row, 1));
        family.function("timezone", TIMESTAMPTZ, INTERVAL, TIMESTAMP).longs(row -> shift(row, -1));
    }

    static long today(Row row) {
        return Calendar.dateOf(localNow(row));
    }

    private static long localNow(Row row) {
        return Calendar.toLocal(row.environment().transactionStart(), row.zone());
    }

    private static long shown(long timestamp, Zone zone) {
        return Calendar.isFinite(timestamp) ? Calendar.plusMicros(Calendar.toLocal(timestamp, zone), 0) : timestamp;
    }

    static Zone zone(Row row) {
        return row.prepared(0, first -> ZoneNames.resolve(first.text(0), first.zone()));
    }

    /** The offset from UTC that an interval stands for. */
    static long offsetSeconds(Interval offset) {
        if (offset.months() != 0 || offset.days() != 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("an interval time zone must not include months or days");
        }
        return offset.micros() / Calendar.MICROS_PER_SECOND;
    }

    private static long shift(Row row, int direction) {
        long micros = offsetSeconds(row.interval(0)) * Calendar.MICROS_PER_SECOND;
        return Calendar.isFinite(row.getLong(1))
                ? Calendar.plusMicros(row.getLong(1), direction * micros)
                : row.getLong(1);
    }
}
