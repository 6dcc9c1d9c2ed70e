package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.plan.TableRead;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.BitSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a read's filter and choice of columns to rows that have been decoded. */
final class RowFilter {
    private final TableRead read;
    private final Bindings bindings;
    private final boolean filters;
    private final ColumnDefinition[] columns;
    private final Vector[] decoded;
    private final Batch rows;
    private final LongVector ids = new LongVector();
    private final Batch all;
    private final Batch survivors;
    private final Selection selection = new Selection();
    private @Nullable Selector selector;

    RowFilter(TableRead read, Bindings bindings) {
        this.read = read;
        this.bindings = bindings;
        this.filters = !read.filter().conjuncts().isEmpty();
        BitSet needed = read.filter().columns();
        read.columns().stream().filter(column -> column != TableRead.ROW_ID).forEach(needed::set);
        this.rows = Batch.of(read.table().types());
        this.columns = needed.stream().mapToObj(read.table().columns()::get).toArray(ColumnDefinition[]::new);
        this.decoded = needed.stream().mapToObj(rows::column).toArray(Vector[]::new);
        this.all = new Batch(read.columns().stream()
                .map(column -> column == TableRead.ROW_ID ? ids : rows.column(column))
                .toArray(Vector[]::new));
        this.survivors = new Batch(Stream.of(all.columns())
                .map(column -> Vector.of(column.layout()))
                .toArray(Vector[]::new));
    }

    /** The columns to decode. */
    ColumnDefinition[] columns() {
        return columns;
    }

    /** Where each of them is decoded to. */
    Vector[] decoded() {
        return decoded;
    }

    LongVector ids() {
        return ids;
    }

    /** The result for so many decoded rows that are known to pass. */
    Batch all(int count) {
        return all.withSize(count);
    }

    /** The result for so many decoded rows. It may be empty. */
    Batch apply(int count) {
        all.withSize(count);
        if (!filters || count == 0) {
            return all;
        }
        if (selector == null) {
            selector = Evaluators.selector(read.filter(), bindings);
        }
        int[] selected = selection.withRoom(count);
        int kept = selector.select(rows.withSize(count), selected);
        return kept == count ? all : survivors.gather(all, selected, kept);
    }
}
