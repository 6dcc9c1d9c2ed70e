package io.skein.exec.operator.join;

import io.skein.core.plan.JoinKind;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.basic.InitPlanOperator;
import java.util.Arrays;
import java.util.List;

/** What a join has learnt so far about each row of a left batch, and the rows that follow from it. */
final class LeftMatches {
    static final List<SqlType> STATE_TYPES = List.of(BuiltinTypes.SMALLINT);

    private static final long NONE = 0;
    private static final long UNKNOWN = 1;
    private static final long MATCHED = 2;

    private final JoinKind kind;
    private final Batch batch = Batch.of(STATE_TYPES);
    private long[] states = {};

    LeftMatches(JoinKind kind) {
        this.kind = kind;
    }

    void reset(int rows) {
        batch.reset(rows);
        states = ((LongVector) batch.withSize(rows).column(0)).values();
        Arrays.fill(states, 0, rows, NONE);
    }

    /** All that is known, to be kept for another pass over the same rows. */
    Batch save() {
        return batch;
    }

    void restore(Batch saved) {
        batch.column(0).copyRange(0, saved.column(0), 0, saved.size());
    }

    /** Whether further pairs can change nothing for this row. */
    boolean isSettled(int row) {
        return states[row] == MATCHED && kind.testsLeft();
    }

    void match(int row) {
        if (kind == JoinKind.SINGLE && states[row] == MATCHED) {
            throw InitPlanOperator.secondRow();
        }
        states[row] = MATCHED;
    }

    /** Notes a pair whose test is NULL. */
    void doubt(int row) {
        states[row] = Math.max(states[row], UNKNOWN);
    }

    /** Whether the row, once it has met all its pairs, yields a row besides those pairs. */
    boolean yieldsAlone(int row) {
        return yieldsAloneIf(states[row] == MATCHED);
    }

    /** Lists the rows that {@link #yieldsAlone}, and returns how many. */
    int listAlone(int[] rows) {
        int ifMatched = yieldsAloneIf(true) ? 1 : 0;
        int otherwise = yieldsAloneIf(false) ? 1 : 0;
        int count = 0;
        for (int row = 0; row < batch.size(); row++) {
            rows[count] = row;
            count += otherwise + (int) (states[row] / MATCHED) * (ifMatched - otherwise);
        }
        return count;
    }

    /** Writes what follows the left columns when the row is yielded alone: its mark, or NULLs. */
    void writeAlone(int row, Vector[] columns, int firstColumn, int outputRow) {
        for (int column = firstColumn; column < columns.length; column++) {
            if (kind == JoinKind.MARK && states[row] != UNKNOWN) {
                ((LongVector) columns[column]).values()[outputRow] = states[row] == MATCHED ? 1 : 0;
            } else {
                columns[column].setNull(outputRow);
            }
        }
    }

    private boolean yieldsAloneIf(boolean matched) {
        return switch (kind) {
            case MARK -> true;
            case SEMI -> matched;
            case LEFT, FULL, SINGLE, ANTI -> !matched;
            case INNER, RIGHT, RIGHT_SEMI, RIGHT_ANTI -> false;
        };
    }
}
