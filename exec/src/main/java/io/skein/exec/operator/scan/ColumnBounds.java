package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.IntegerChunk;
import io.skein.core.storage.chunk.OrderKeys;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The comparisons of one column with values that stay the same during a scan, as a range of each chunk's keys. */
final class ColumnBounds {
    private static final BigDecimal LEAST_LONG = BigDecimal.valueOf(Long.MIN_VALUE);
    private static final BigDecimal GREATEST_LONG = BigDecimal.valueOf(Long.MAX_VALUE);
    private static final int STALE = -1;

    private final ColumnDefinition column;
    private final List<Bound> bounds = new ArrayList<>();
    private final PackedRange range = new PackedRange();
    private int scale = STALE;
    private boolean known;
    private boolean exact;

    private record Bound(Comparison comparison, Supplier<@Nullable Object> value) {}

    ColumnBounds(ColumnDefinition column) {
        this.column = column;
    }

    /** The condition as a bound that chunks can test, if it is one. */
    static @Nullable AllowedValues boundOf(Expr condition) {
        AllowedValues bound = AllowedValues.boundOf(condition);
        return bound != null && hasKeys(bound.subject().type()) ? bound : null;
    }

    /** Whether a chunk's least and greatest key say anything about values of a type. */
    static boolean hasKeys(SqlType type) {
        return type.ordersAsLayout();
    }

    void add(AllowedValues bound, Bindings bindings) {
        add(bound.comparison(), Evaluators.compile(bound.value(), bindings)::value);
    }

    void add(Comparison comparison, Supplier<@Nullable Object> value) {
        bounds.add(new Bound(comparison, value));
    }

    /** The values may be others in the next run. */
    void forget() {
        scale = STALE;
    }

    /** Moves on to other rows. Returns false if none of them can be within the bounds. */
    boolean bind(SealedRows rows) {
        Chunk chunk = rows.chunk(column);
        exact = false;
        if (chunk == null || !chunk.hasBounds()) {
            return true;
        }
        int chunkScale = chunk instanceof IntegerChunk integers ? integers.scale() : 0;
        if (scale != chunkScale) {
            scale = chunkScale;
            known = evaluate();
        }
        if (known && range.excludes(chunk)) {
            return false;
        }
        exact = known && range.bind(chunk);
        return true;
    }

    /** Whether {@link #range} decides the comparisons for the rows that are bound. */
    boolean isExact() {
        return exact;
    }

    PackedRange range() {
        return range;
    }

    /** Returns false if the comparisons must be left to the rows, which alone may raise a value's error. */
    private boolean evaluate() {
        range.open();
        try {
            for (Bound bound : bounds) {
                Object value = bound.value.get();
                if (value instanceof Numeric numeric && !numeric.isFinite()) {
                    return false;
                }
                narrow(bound.comparison, value);
            }
            return true;
        } catch (SqlError deferred) {
            return false;
        }
    }

    private void narrow(Comparison comparison, @Nullable Object value) {
        if (value == null) {
            range.admitNothing();
        } else if (value instanceof Long integer) {
            narrowExactly(comparison, BigDecimal.valueOf(integer));
        } else if (value instanceof Numeric numeric) {
            narrowExactly(comparison, numeric.value().scaleByPowerOfTen(scale));
        } else {
            long key = value instanceof Double real ? OrderKeys.of(real) : OrderKeys.of((Bytes) value);
            range.narrow(comparison.holds(-1) ? Long.MIN_VALUE : key, comparison.holds(1) ? Long.MAX_VALUE : key);
        }
    }

    private void narrowExactly(Comparison comparison, BigDecimal value) {
        BigDecimal floor = value.setScale(0, RoundingMode.FLOOR);
        BigDecimal ceiling = value.setScale(0, RoundingMode.CEILING);
        BigDecimal least = comparison.holds(0) ? ceiling : floor.add(BigDecimal.ONE);
        BigDecimal greatest = comparison.holds(0) ? floor : ceiling.subtract(BigDecimal.ONE);
        least = comparison.holds(-1) ? LEAST_LONG : least.max(LEAST_LONG);
        greatest = comparison.holds(1) ? GREATEST_LONG : greatest.min(GREATEST_LONG);
        if (least.compareTo(greatest) > 0) {
            range.admitNothing();
        } else {
            range.narrow(least.longValueExact(), greatest.longValueExact());
        }
    }
}
