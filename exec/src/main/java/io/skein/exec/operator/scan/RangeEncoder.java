package io.skein.exec.operator.scan;

import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.KeyRange;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Turns a range of values into the range of an index's entries. */
final class RangeEncoder {
    private final Batch noColumns = Batch.oneRow();
    private final IndexKeys keys;
    private final Evaluator[] equal;
    private final Vector[] values;
    private final @Nullable End low;
    private final @Nullable End high;
    private final EntryRange range = new EntryRange();

    /** An end in the index's order. Without a value it is the NULLs, which a column that has a bound leaves out. */
    private record End(@Nullable Evaluator value, boolean inclusive) {}

    RangeEncoder(KeyRange bounds, IndexKeys keys, Bindings bindings) {
        this.keys = keys;
        this.equal = bounds.equal().stream()
                .map(value -> Evaluators.compile(value, bindings))
                .toArray(Evaluator[]::new);
        this.values = new Vector[equal.length + 1];
        if (bounds.lower() == null && bounds.upper() == null) {
            low = null;
            high = null;
        } else {
            SortKey order = keys.order().get(equal.length);
            low = end(order.descending() ? bounds.upper() : bounds.lower(), order.nullsFirst(), bindings);
            high = end(order.descending() ? bounds.lower() : bounds.upper(), !order.nullsFirst(), bindings);
        }
    }

    /** The range for the parameters as they are now, or null if a NULL makes it empty. */
    @Nullable
    EntryRange encode() {
        for (int i = 0; i < equal.length; i++) {
            values[i] = equal[i].evaluate(noColumns);
            if (values[i].isNull(0)) {
                return null;
            }
        }
        if (low == null && high == null) {
            BytesVector key = keys.ofValues(values, equal.length, 1);
            return range.startingWith(
                    key.data(),
                    key.starts()[0],
                    key.lengths()[0],
                    equal.length == keys.columns().size());
        }
        range.include(low == null || low.inclusive, high == null || high.inclusive);
        return encode(low, range.low()) && encode(high, range.high()) ? range : null;
    }

    private boolean encode(@Nullable End end, Entry prefix) {
        if (end != null && end.value != null) {
            values[equal.length] = end.value.evaluate(noColumns);
            if (values[equal.length].isNull(0)) {
                return false;
            }
        } else if (end != null) {
            values[equal.length] = Vector.of(keys.columns().get(equal.length).type());
            values[equal.length].fill(null, 1);
        }
        BytesVector key = keys.ofValues(values, equal.length + (end == null ? 0 : 1), 1);
        prefix.clear().append(key.data(), key.starts()[0], key.lengths()[0]);
        return true;
    }

    private static @Nullable End end(KeyRange.@Nullable Bound bound, boolean hasNulls, Bindings bindings) {
        if (bound == null) {
            return hasNulls ? new End(null, false) : null;
        }
        return new End(Evaluators.compile(bound.value(), bindings), bound.inclusive());
    }
}
