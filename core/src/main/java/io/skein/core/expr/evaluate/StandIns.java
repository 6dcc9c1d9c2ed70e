package io.skein.core.expr.evaluate;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * The arguments of a strict call, with a complete row standing in for each row that has a NULL.
 *
 * <p>A kernel must not see NULL, but gathering the other rows and scattering their results costs more than most kernels
 * do. Where NULLs are few it is cheaper to compute one row several times, which cannot raise an error of its own.
 */
final class StandIns {
    private static final int ROWS_PER_NULL = 12;
    private static final boolean[] NO_NULLS = new boolean[Batch.MAX_ROWS];

    private final Vector[] copies;
    private final Vector[] arguments;
    private final Selection incomplete = new Selection();
    private int incompleteCount;

    StandIns(List<SqlType> types) {
        this.copies = Batch.of(types).columns();
        this.arguments = new Vector[copies.length];
    }

    static boolean mayServe(int count) {
        return count >= ROWS_PER_NULL && count <= NO_NULLS.length;
    }

    /** Returns false if too many rows are flagged, or if strings would have to be copied. */
    boolean replace(Vector[] values, boolean[] flagged, int count) {
        for (Vector value : values) {
            if (value.layout() == Layout.BYTES && !value.isConstant()) {
                return false;
            }
        }
        if (!findFew(flagged, count)) {
            return false;
        }
        int complete = 0;
        while (flagged[complete]) {
            complete++;
        }
        for (int i = 0; i < values.length; i++) {
            arguments[i] = values[i].isConstant() ? values[i] : withStandIns(values[i], count, complete, copies[i]);
        }
        return true;
    }

    Vector[] arguments() {
        return arguments;
    }

    /** Makes the results of the rows that were replaced NULL. */
    void restoreNulls(Vector result) {
        int[] rows = incomplete.withRoom(incompleteCount);
        for (int i = 0; i < incompleteCount; i++) {
            result.setNull(rows[i]);
        }
    }

    private boolean findFew(boolean[] flagged, int count) {
        int most = count / ROWS_PER_NULL;
        int[] rows = incomplete.withRoom(most);
        incompleteCount = 0;
        for (int row = 0; row < count; row++) {
            int skipped = Arrays.mismatch(flagged, row, count, NO_NULLS, row, count);
            if (skipped < 0) {
                break;
            }
            if (incompleteCount == most) {
                return false;
            }
            row += skipped;
            rows[incompleteCount++] = row;
        }
        return true;
    }

    private Vector withStandIns(Vector value, int count, int complete, Vector copy) {
        copy.reset(count);
        copy.copyRange(0, value, 0, count);
        int[] rows = incomplete.withRoom(incompleteCount);
        for (int i = 0; i < incompleteCount; i++) {
            copy.copyRow(rows[i], value, complete);
        }
        return copy;
    }
}
