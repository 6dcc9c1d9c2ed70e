package io.skein.core.expr.evaluate;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Repeats a datum for every row. The vector is filled again only when the datum changes. */
final class DatumEvaluator implements Evaluator {
    private final Supplier<@Nullable Object> source;
    private final Vector result;
    private @Nullable Object datum;
    private int filled;

    DatumEvaluator(SqlType type, Supplier<@Nullable Object> source) {
        this.source = source;
        this.result = Vector.of(type);
    }

    /** Evaluates an expression that reads no column on one row, however many the batch has. */
    static Evaluator oncePerBatch(SqlType type, Evaluator evaluator) {
        Evaluator repeated = new DatumEvaluator(type, evaluator::value);
        return batch -> (batch.size() == 1 ? evaluator : repeated).evaluate(batch);
    }

    @Override
    public Vector evaluate(Batch batch) {
        Object current = source.get();
        if (batch.size() > filled || !Objects.equals(current, datum)) {
            result.fill(current, batch.size());
            datum = current;
            filled = batch.size();
        }
        return result;
    }

    @Override
    public @Nullable Object value() {
        return source.get();
    }
}
