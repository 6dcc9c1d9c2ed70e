package io.skein.exec.client.jdbc;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Consecutive rows of a batch whose parameters agree in type, held as columns in pieces that are never copied to grow. */
final class ParameterRows {
    private final SqlType[] types;
    private final List<Batch> pieces = new ArrayList<>();

    /** Columns that have held nothing but NULL, and so may still take any type. */
    private final boolean[] open;

    private Batch last;
    private int size;

    ParameterRows(SqlType[] types, int expectedRows) {
        this.types = types.clone();
        this.open = new boolean[types.length];
        Arrays.fill(open, true);
        this.last = addPiece(Math.min(expectedRows, Batch.MAX_ROWS));
    }

    /** A NULL fits any column: frameworks set it with whatever type they have at hand. */
    boolean accepts(ParameterValues row) {
        SqlType[] rowTypes = row.types();
        for (int column = 0; column < types.length; column++) {
            if (rowTypes[column] != types[column]
                    && !row.isNull(column)
                    && !open[column]
                    && !rowTypes[column].equals(types[column])) {
                return false;
            }
        }
        return true;
    }

    void add(ParameterValues row) {
        if (last.size() == Batch.MAX_ROWS || last.isHeavy()) {
            last = addPiece(last.size());
        }
        int at = last.size();
        Vector[] columns = last.columns();
        for (int column = 0; column < types.length; column++) {
            if (open[column] && !row.isNull(column)) {
                settle(column, row.types()[column]);
            }
            columns[column].ensureCapacity(at + 1);
            row.copyTo(column, columns[column], at);
        }
        last.withSize(at + 1);
        size++;
    }

    private Batch addPiece(int capacity) {
        Batch piece = Batch.of(List.of(types));
        piece.reset(capacity);
        pieces.add(piece);
        return piece;
    }

    private void settle(int column, SqlType type) {
        for (Batch piece : pieces) {
            Vector vector = Vector.of(type);
            vector.reset(piece.column(column).capacity());
            vector.addNulls(piece.column(column), piece.size());
            piece.columns()[column] = vector;
        }
        types[column] = type;
        open[column] = false;
    }

    int size() {
        return size;
    }

    SqlType[] types() {
        return types;
    }

    /** The rows in order. No piece is empty. */
    List<Batch> pieces() {
        return pieces;
    }
}
