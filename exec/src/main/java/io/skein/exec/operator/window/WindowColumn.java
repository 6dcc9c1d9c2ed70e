package io.skein.exec.operator.window;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Computes the column of one call, for one batch after another. */
interface WindowColumn {
    Lookahead lookahead();

    /** Writes to a vector that has been reset. Returns the number of the earliest row that it may yet read. */
    long compute(Position position, Vector result);

    /** Gives a row the value of the one before it. A string is shared, since a whole partition may have it. */
    static void repeatPrevious(Vector result, int row) {
        if (result instanceof BytesVector strings && !result.isNull(row - 1)) {
            strings.starts()[row] = strings.starts()[row - 1];
            strings.lengths()[row] = strings.lengths()[row - 1];
        } else {
            result.copyRow(row, result, row - 1);
        }
    }
}
