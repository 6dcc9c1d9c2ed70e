package io.skein.core.expr.evaluate;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Notices when the parameters of an expression take other values, which ends what was worked out from them. */
final class ParameterWatch {
    private final Bindings bindings;
    private final int[] slots;
    private final @Nullable Object[] seen;

    ParameterWatch(Expr expr, Bindings bindings) {
        this.bindings = bindings;
        this.slots = slotsOf(expr).distinct().toArray();
        this.seen = new Object[slots.length];
    }

    /** Since the last call. */
    boolean haveChanged() {
        boolean changed = false;
        for (int i = 0; i < slots.length; i++) {
            Object value = valueOrError(slots[i]);
            changed |= !Objects.equals(value, seen[i]);
            seen[i] = value;
        }
        return changed;
    }

    /** The error of a subquery is for a row that needs its value to raise. */
    private @Nullable Object valueOrError(int slot) {
        try {
            return bindings.parameter(slot);
        } catch (SqlError deferred) {
            return deferred;
        }
    }

    private static IntStream slotsOf(Expr expr) {
        return expr instanceof Expr.Parameter parameter
                ? IntStream.of(parameter.slot())
                : expr.operands().stream().flatMapToInt(ParameterWatch::slotsOf);
    }
}
