package io.skein.exec.operator.modify;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.TableWrite;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.basic.Projection;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Computes new versions of rows from rows that have the table's columns among theirs. */
final class Assignments {
    private final int[] positions;
    private final BitSet assigned = new BitSet();
    private final Projection values;
    private final GeneratedValues generated;
    private final Batch after;

    Assignments(
            TableDefinition table,
            List<TableWrite.Assignment> assignments,
            StatementContext context,
            Bindings bindings) {
        this.positions =
                assignments.stream().mapToInt(TableWrite.Assignment::column).toArray();
        this.values = new Projection(
                assignments.stream().map(TableWrite.Assignment::value).toList(), bindings);
        this.after = new Batch(new Vector[table.columns().size()]);
        IntStream.of(positions).forEach(assigned::set);
        this.generated =
                new GeneratedValues(GeneratedValues.following(context.generationOf(table), assigned), bindings);
    }

    BitSet assigned() {
        return assigned;
    }

    /** The old versions with the values of the expressions over the source. It lasts until the next call. */
    Batch apply(Batch before, Batch source) {
        Batch computed = values.apply(source);
        System.arraycopy(before.columns(), 0, after.columns(), 0, after.width());
        for (int i = 0; i < positions.length; i++) {
            after.columns()[positions[i]] = computed.column(i);
        }
        return generated.fill(after.withSize(source.size()));
    }
}
