package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.COUNTS;

import io.skein.core.function.Signature;
import io.skein.core.memory.Block;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code count} and {@code regr_count}: the rows in which no argument is NULL. */
final class Count extends Accumulator {
    static final Aggregate ROWS = function("count");
    static final Aggregate VALUES = function("count", TypePattern.Polymorphic.ANY);
    static final Aggregate PAIRS = function("regr_count", BuiltinTypes.DOUBLE, BuiltinTypes.DOUBLE);

    private Count(StateTable table) {
        super(table, Long.BYTES);
    }

    private static Aggregate function(String name, TypePattern... parameters) {
        return Aggregate.of(
                        Signature.of(name, BuiltinTypes.BIGINT, parameters),
                        List.of(BuiltinTypes.BIGINT),
                        (site, table) -> new Count(table))
                .with(COUNTS);
    }

    static void increase(Block block, long at, long amount) {
        block.putLong(at, block.getLong(at) + amount);
    }

    /** Counts the rows of each group in a long that lies at an offset in its row of the table. */
    static void countRows(StateTable table, long offset, GroupedRows grouped) {
        Block block = table.rows();
        long width = table.width();
        int[] groups = grouped.groups();
        if (grouped.hasRuns()) {
            for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
                increase(block, groups[start] * width + offset, grouped.runEnds()[run] - start);
            }
        } else if (grouped.areFew(table.size())) {
            int[] sizes = grouped.sizes(table.size());
            for (int group = 0; group < table.size(); group++) {
                increase(block, group * width + offset, sizes[group]);
            }
        } else {
            for (int i = 0, count = grouped.count(); i < count; i++) {
                increase(block, groups[i] * width + offset, 1);
            }
        }
    }

    /** As {@link #countRows}, but each row brings a count of its own. */
    static void addCounts(StateTable table, long offset, Vector counts, GroupedRows grouped) {
        Block block = table.rows();
        long width = table.width();
        long[] values = ((LongVector) counts).values();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        for (int i = 0, count = grouped.count(); i < count; i++) {
            increase(block, groups[i] * width + offset, values[rows[i]]);
        }
    }

    @Override
    void mergeRows(Vector[] state, GroupedRows grouped) {
        addCounts(table, at(0), state[0], grouped);
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        countRows(table, at(0), grouped);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        increase(table.rows(), at, 1);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        increase(table.rows(), at, longAt(state[0], row));
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        setLong(result, row, table.rows().getLong(at));
    }
}
