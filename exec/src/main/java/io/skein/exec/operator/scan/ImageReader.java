package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.TableRead;
import io.skein.core.storage.table.Morsel;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;

/**
 * Reads the rows of a morsel that are not sealed. Bounds on columns of longs are tested where the images lie, so that only
 * the rows within them are decoded.
 */
final class ImageReader {
    private final RowFilter filter;
    private final ColumnDefinition[] columns;
    private final Vector[] vectors;
    private final Bound[] bounds;
    private final boolean boundsAreWholeFilter;
    private boolean allPass;

    /** {@code column comparison value}, by which of the orders less, equal and greater it admits. */
    private record Bound(ColumnDefinition column, boolean less, boolean equal, boolean greater, Evaluator value) {
        void apply(Morsel morsel) {
            if (!(value.value() instanceof Long key) || (!equal && key == (less ? Long.MIN_VALUE : Long.MAX_VALUE))) {
                morsel.keepImagesWithin(column, Long.MAX_VALUE, Long.MIN_VALUE);
                return;
            }
            int gap = equal ? 0 : 1;
            morsel.keepImagesWithin(column, less ? Long.MIN_VALUE : key + gap, greater ? Long.MAX_VALUE : key - gap);
        }
    }

    ImageReader(TableRead read, Bindings bindings) {
        List<ColumnDefinition> all = read.table().columns();
        List<Expr> conjuncts = read.filter().conjuncts();
        this.filter = new RowFilter(read, bindings);
        this.columns = filter.columns();
        this.vectors = filter.decoded();
        this.bounds = conjuncts.stream()
                .map(ColumnBounds::boundOf)
                .filter(allowed ->
                        allowed != null && allowed.value().type().order() == ValueOrder.ofLayout(Layout.LONG))
                .map(allowed -> bound(all, Objects.requireNonNull(allowed), bindings))
                .toArray(Bound[]::new);
        this.boundsAreWholeFilter = bounds.length == conjuncts.size();
    }

    /** Drops a new morsel's images that are out of bounds, and returns how many are left. */
    int narrow(Morsel morsel) {
        allPass = boundsAreWholeFilter;
        for (Bound bound : bounds) {
            try {
                bound.apply(morsel);
            } catch (SqlError deferred) {
                // Only a row that reaches the comparison may raise its value's error.
                allPass = false;
            }
        }
        return morsel.imageCount();
    }

    /** Those of a range of the images that pass the filter. */
    Batch read(Morsel morsel, int first, int count) {
        for (int column = 0; column < columns.length; column++) {
            morsel.readImages(columns[column], first, count, vectors[column]);
        }
        LongVector ids = filter.ids();
        ids.reset(count);
        for (int row = 0; row < count; row++) {
            ids.values()[row] = morsel.imageRowId(first + row);
        }
        return allPass ? filter.all(count) : filter.apply(count);
    }

    private static Bound bound(List<ColumnDefinition> columns, AllowedValues allowed, Bindings bindings) {
        Comparison comparison = allowed.comparison();
        return new Bound(
                columns.get(allowed.column()),
                comparison.holds(-1),
                comparison.holds(0),
                comparison.holds(1),
                Evaluators.compile(allowed.value(), bindings));
    }
}
