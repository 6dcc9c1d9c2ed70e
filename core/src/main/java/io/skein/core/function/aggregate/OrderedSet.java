package io.skein.core.function.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * An aggregate that is called {@code WITHIN GROUP}. It either {@link #select selects} from a group's values, or
 * accumulates sorted rows. Those come group after group, and each brings one more argument: the number of values in its
 * group that are not NULL. So a single pass finds any rank, and the state is nothing but the result.
 */
public abstract class OrderedSet extends Accumulator {
    private static final int SEEN = StateCell.BYTES;

    private final StateCell cell;
    private final Vector outcome;

    OrderedSet(CallSite site, StateTable table) {
        super(table, SEEN + Long.BYTES);
        cell = StateCell.of(site.result(), table);
        outcome = Vector.of(site.result());
    }

    static Aggregate function(Signature signature, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return new Aggregate(signature, Set.of(FunctionProperty.ORDERED_SET), arguments -> List.of(), accumulators);
    }

    /** One that will only select, and so keeps no states. */
    public static OrderedSet selecting(SqlFunction function, CallSite site) {
        return (OrderedSet) Accumulator.of(function, site, new StateTable());
    }

    /** Writes a group's result to a row. The same row of the columns, from the first on, has the direct arguments. */
    public abstract void select(Vector[] columns, int first, int row, RankedValues values, Vector result);

    /** Starts on a group of so many values; the row has its direct arguments. */
    abstract void begin(Vector[] arguments, int row, long count);

    /** Sees the value of this rank, from 0. */
    abstract void visit(Vector values, int row, long rank);

    /** Writes the result to a row of a vector. */
    abstract void finish(Vector result, int row);

    @Override
    final void addRow(Vector[] arguments, int row, long at) {
        long count = longAt(arguments[arguments.length - 1], row);
        long rank = table.rows().getLong(at + SEEN);
        if (rank == 0) {
            begin(arguments, row, count);
        }
        visit(arguments[arguments.length - 2], row, rank);
        table.rows().putLong(at + SEEN, rank + 1);
        if (rank + 1 == count) {
            outcome.reset(1);
            finish(outcome, 0);
            cell.store(table.rows(), at, outcome, 0);
        }
    }

    @Override
    final void writeResult(long at, Vector result, int row) {
        cell.load(table.rows(), at, result, row);
    }
}
