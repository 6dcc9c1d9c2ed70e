package io.skein.core.plan.partition;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the values of a column that pass one comparison. It serves one thread at a time. */
final class ComparedValues {
    private final PruneStep.Compare step;
    private final Bindings bindings;
    private final Evaluator value;
    private final @Nullable Evaluator array;
    private final boolean narrows;
    private final KeyEncoder encoder;
    private final Vector[] encoded = new Vector[1];
    private final Batch arguments;
    private @Nullable BytesVector keys;

    ComparedValues(PruneStep.Compare step, Bindings bindings) {
        Expr elements = step.array();
        this.step = step;
        this.bindings = bindings;
        this.value = Evaluators.compile(step.value(), bindings);
        this.array = elements == null ? null : Evaluators.compile(elements, bindings);
        this.narrows = Narrowing.undoes(
                step.column().type().kind(), step.value().type().kind());
        this.encoder = new KeyEncoder(List.of(step.column().type()), List.of(SortKey.ascending(0)));
        this.arguments = elements == null
                ? Batch.oneRow()
                : Batch.of(List.of(step.column().type(), elements.type().elementType()));
    }

    @SuppressWarnings("ReferenceEquality") // The steps of a plan are told apart by identity.
    boolean isOf(PruneStep.Compare other) {
        return step == other;
    }

    /** A value that fails rules out nothing, since only a row that reaches the comparison may raise its error. */
    KeySet evaluate() {
        try {
            return array == null ? passing(compute(1), 0) : passingElements(array.value());
        } catch (SqlError deferred) {
            return KeySet.ALL;
        }
    }

    private KeySet passingElements(@Nullable Object elements) {
        if (elements == null) {
            return KeySet.NONE;
        }
        int count = ArrayValue.unpack(((Bytes) elements).array(), 0, arguments.column(1));
        List<KeySet> sets = new ArrayList<>(count);
        if (count > 0) {
            Vector values = compute(count);
            for (int row = 0; row < count; row++) {
                sets.add(passing(values, row));
            }
        }
        return step.all() ? KeySet.intersection(sets) : KeySet.union(sets);
    }

    /** The values for so many rows of the arguments. It encodes them too, unless they are of a wider type. */
    private Vector compute(int count) {
        encoded[0] = value.evaluate(arguments.withSize(count));
        keys = narrows ? null : encoder.encode(encoded, 1, count);
        return encoded[0];
    }

    private KeySet passing(Vector values, int row) {
        if (values.isNull(row)) {
            return passingNull();
        }
        return keys == null
                ? passingWider(Objects.requireNonNull(values.get(row)))
                : KeySet.comparing(step.comparison(), KeyBytes.copy(keys, row));
    }

    private KeySet passingNull() {
        Comparison comparison = step.comparison();
        return comparison == Comparison.NOT_DISTINCT
                ? KeySet.NULL
                : comparison == Comparison.DISTINCT ? KeySet.NOT_NULL : KeySet.NONE;
    }

    private KeySet passingWider(Object datum) {
        Narrowing place = Narrowing.of(
                datum,
                step.value().type().kind(),
                step.column().type().kind(),
                bindings.environment().timeZone());
        if (place == null) {
            return KeySet.ALL;
        }
        byte[] least = encoder.encodePrefix(List.of(place.least()));
        if (place.exact()) {
            return KeySet.comparing(step.comparison(), least);
        }
        KeySet above = KeySet.comparing(Comparison.GREATER_OR_EQUAL, least);
        KeySet below = KeySet.comparing(Comparison.LESS_OR_EQUAL, encoder.encodePrefix(List.of(place.greatest())));
        return switch (step.comparison()) {
            case EQUAL, NOT_DISTINCT -> above.intersect(below);
            case GREATER, GREATER_OR_EQUAL -> above;
            case LESS, LESS_OR_EQUAL -> below;
            case NOT_EQUAL -> KeySet.NOT_NULL;
            case DISTINCT -> KeySet.ALL;
        };
    }
}
