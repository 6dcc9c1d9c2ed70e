package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;

/** Folds values of the layout {@code LONG} with one operation: the bitwise and boolean aggregates, and extremes. */
final class IntegerFold extends Accumulator {
    private final Operation operation;

    /** An associative operation. */
    enum Operation {
        AND,
        OR,
        XOR,
        MIN,
        MAX
    }

    IntegerFold(StateTable table, Operation operation) {
        super(table, StateCell.BYTES);
        this.operation = operation;
    }

    static List<Aggregate> functions() {
        List<Aggregate> functions = new ArrayList<>(List.of(
                function("bool_and", BuiltinTypes.BOOLEAN, Operation.AND),
                function("every", BuiltinTypes.BOOLEAN, Operation.AND),
                function("bool_or", BuiltinTypes.BOOLEAN, Operation.OR)));
        for (SqlType type : List.of(BuiltinTypes.SMALLINT, BuiltinTypes.INTEGER, BuiltinTypes.BIGINT)) {
            functions.add(function("bit_and", type, Operation.AND));
            functions.add(function("bit_or", type, Operation.OR));
            functions.add(function("bit_xor", type, Operation.XOR));
        }
        return functions;
    }

    private static Aggregate function(String name, SqlType type, Operation operation) {
        return Aggregate.folding(name, type, (site, table) -> new IntegerFold(table, operation));
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        long[] values = ((LongVector) arguments[0]).values();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        if (grouped.hasRuns()) {
            for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
                add(at(groups[start]), fold(values, rows, start, grouped.runEnds()[run]));
            }
        } else {
            for (int i = 0; i < grouped.count(); i++) {
                add(at(groups[i]), values[rows[i]]);
            }
        }
    }

    private long fold(long[] values, int[] rows, int from, int to) {
        long folded = values[rows[from]];
        if (operation == Operation.MIN || operation == Operation.MAX) {
            long flip = operation == Operation.MAX ? -1 : 0;
            folded ^= flip;
            for (int i = from + 1; i < to; i++) {
                folded = Math.min(folded, values[rows[i]] ^ flip);
            }
            return folded ^ flip;
        }
        for (int i = from + 1; i < to; i++) {
            folded = apply(folded, values[rows[i]]);
        }
        return folded;
    }

    @Override
    void mergeRows(Vector[] state, GroupedRows grouped) {
        addRows(state, grouped);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        add(at, longAt(arguments[0], row));
    }

    private void add(long at, long value) {
        Block block = table.rows();
        StateCell.put(block, at, StateCell.isNull(block, at) ? value : apply(block.getLong(at), value), 1);
    }

    private long apply(long left, long right) {
        return switch (operation) {
            case AND -> left & right;
            case OR -> left | right;
            case XOR -> left ^ right;
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
        };
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        setLong(result, row, table.rows().getLong(at));
        if (StateCell.isNull(table.rows(), at)) {
            result.setNull(row);
        }
    }
}
