package io.skein.exec.operator.modify;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.Plan;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.RowPicker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Widens the input of an UPDATE or a DELETE, which lacks some of the table's columns, to the rows that the statement's
 * expressions count in. It serves one thread at a time.
 */
final class ChangeInput {
    private final int[] omitted;
    private final List<SqlType> types;

    /** The place in a wide row of each column of the input. */
    private final int[] places;

    private final Batch wide;
    private final StoredRows fetched;
    private final RowPicker pieces;
    private TableDefinition fetchedFrom;

    ChangeInput(Plan.Change plan) {
        TableDefinition table = plan.write().table();
        List<SqlType> given = plan.input().types();
        this.omitted =
                plan.omitted().stream().mapToInt(Integer::intValue).sorted().toArray();
        this.types = new ArrayList<>(given);
        for (int position : omitted) {
            types.add(1 + position, table.columns().get(position).type());
        }
        this.places = IntStream.range(0, types.size())
                .filter(place -> !plan.omitted().contains(place - 1))
                .toArray();
        this.wide = new Batch(new Vector[types.size()]);
        this.fetchedFrom = table;
        this.fetched = new StoredRows(omittedOf(table));
        this.pieces = new RowPicker(given);
        for (int i = 0; i < omitted.length; i++) {
            wide.columns()[1 + omitted[i]] = fetched.rows().column(i);
        }
    }

    /** Those of the wide rows. */
    List<SqlType> types() {
        return types;
    }

    /** The rows with no values in the omitted columns. Like the other wide rows, they last until the next call. */
    Batch widen(Batch rows) {
        for (int column = 0; column < places.length; column++) {
            wide.columns()[places[column]] = rows.column(column);
        }
        return wide.withSize(rows.size());
    }

    /** A range of the rows, with NULL in the omitted columns. */
    Batch padded(Batch rows, int from, int count) {
        for (Vector column : fetched.rows().columns()) {
            column.fill(null, count);
        }
        return widen(pieces.pickRange(rows, from, count));
    }

    /** A range of the rows, with the omitted columns as the statement sees them. It ends early if those are large. */
    @SuppressWarnings("ReferenceEquality")
    Batch completed(Target target, Batch rows, int from, int count) {
        if (omitted.length == 0) {
            return pieces.pickRange(rows, from, count);
        }
        if (target.table() != fetchedFrom) {
            fetchedFrom = target.table();
            fetched.clearFor(omittedOf(fetchedFrom));
        }
        TableView view = target.writer().statementView();
        long[] ids = ((LongVector) rows.column(0)).values();
        Batch stored = fetched.clear().rows();
        while (stored.size() < count && !stored.isHeavy()) {
            if (!fetched.add(view, ids[from + stored.size()])) {
                throw new IllegalStateException("the statement does not see a row that it has read");
            }
        }
        return widen(pieces.pickRange(rows, from, stored.size()));
    }

    private List<ColumnDefinition> omittedOf(TableDefinition table) {
        return IntStream.of(omitted).mapToObj(table.columns()::get).toList();
    }
}
