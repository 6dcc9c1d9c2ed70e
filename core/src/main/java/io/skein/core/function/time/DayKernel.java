package io.skein.core.function.time;

import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Ranges;
import io.skein.core.function.family.Row;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.TimeField;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@code extract} or {@code date_trunc} of one constant unit over a batch, where the result follows from the date
 * alone or from the time of day alone. Rows share few dates, so the calendar is consulted once for each.
 */
final class DayKernel implements Kernel {
    private static final int FEWEST_ROWS = 64;
    private static final int MOST_DAYS = 1 << 12;

    /** A statement of many expressions has small batches so that it fits in the heap, and the days must follow suit. */
    private static final int DAYS_PER_ROW = 8;

    /** Nearer the ends of their range, values may be infinite or overflow, and are left to the general kernel. */
    private static final long FARTHEST_DAY = 1 << 21;

    private final CallSite site;
    private final Kernel general;
    private final Formulas formulas;
    private final LongVector results = new LongVector();
    private int[] days = {};
    private long[] resultOfDay = {};
    private @Nullable TimeField rememberedUnit;
    private @Nullable Zone rememberedZone;

    /** What a function computes. */
    interface Formulas {
        /** From a local date, or null if the unit needs more than that. */
        @Nullable
        LongUnaryOperator ofDate(TimeField unit, Zone zone);

        /** Replaces the local times with the results for a unit of the clock, and returns whether it could. */
        boolean ofClock(TimeField unit, long[] timestamps, int count, long[] locals);
    }

    DayKernel(CallSite site, Consumer<Row> general, Formulas formulas) {
        this.site = site;
        this.general = Row.kernel(site, general);
        this.formulas = formulas;
    }

    @Override
    public void apply(Vector[] arguments, int count, Vector result) {
        BytesVector units = (BytesVector) arguments[0];
        TimeField unit = count >= FEWEST_ROWS && units.isConstant() ? TimeField.find(units.string(0)) : null;
        if (unit == null || !compute(unit, ((LongVector) arguments[1]).values(), count)) {
            general.apply(arguments, count, result);
        } else if (result instanceof DoubleVector doubles) {
            for (int row = 0; row < count; row++) {
                doubles.values()[row] = (double) results.values()[row];
            }
        } else if (result instanceof DecimalVector decimals) {
            decimals.setUniformScale(0);
            System.arraycopy(results.values(), 0, decimals.unscaled(), 0, count);
        } else {
            result.copyRange(0, results, 0, count);
        }
    }

    private boolean compute(TimeField unit, long[] values, int count) {
        TypeKind kind = site.arguments().get(1).kind();
        Zone zone = kind == TypeKind.TIMESTAMPTZ ? site.environment().timeZone() : Zone.UTC;
        boolean dates = kind == TypeKind.DATE;
        if (Ranges.magnitudes(values, count) >= FARTHEST_DAY * (dates ? 1 : Calendar.MICROS_PER_DAY)) {
            return false;
        }

        results.reset(count);
        long[] out = results.values();
        if (!dates) {
            toLocal(values, count, zone, out);
        }
        LongUnaryOperator ofDate = formulas.ofDate(unit, zone);
        if (ofDate == null) {
            return !dates && formulas.ofClock(unit, values, count, out);
        }
        for (int row = 0; !dates && row < count; row++) {
            out[row] = Calendar.dateOf(out[row]);
        }
        remember(unit, zone, Math.min(MOST_DAYS, DAYS_PER_ROW * Integer.highestOneBit(count)));
        lookUp(dates ? values : out, count, ofDate, out);
        return true;
    }

    private static void toLocal(long[] timestamps, int count, Zone zone, long[] locals) {
        boolean fixed = zone.isFixed();
        long offset = zone.offsetAt(0) * Calendar.MICROS_PER_SECOND;
        for (int row = 0; row < count; row++) {
            locals[row] = fixed ? timestamps[row] + offset : Calendar.toLocal(timestamps[row], zone);
        }
    }

    private void remember(TimeField unit, Zone zone, int slots) {
        if (unit != rememberedUnit || !zone.equals(rememberedZone) || slots > days.length) {
            rememberedUnit = unit;
            rememberedZone = zone;
            days = new int[slots];
            resultOfDay = new long[slots];
            Arrays.fill(days, Integer.MIN_VALUE);
        }
    }

    private void lookUp(long[] dates, int count, LongUnaryOperator ofDate, long[] out) {
        for (int row = 0; row < count; row++) {
            int day = (int) dates[row];
            int slot = day & (days.length - 1);
            if (days[slot] != day) {
                resultOfDay[slot] = ofDate.applyAsLong(day);
                days[slot] = day;
            }
            out[row] = resultOfDay[slot];
        }
    }
}
