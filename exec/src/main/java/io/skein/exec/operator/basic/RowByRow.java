package io.skein.exec.operator.basic;

import io.skein.core.expr.Expr;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** Computes all columns of one row before any of the next, for expressions whose calls can see one another. */
public final class RowByRow {
    private final int[] columnsRead;
    private final Batch single;
    private final int[] position = new int[1];
    private final Batch output;

    public RowByRow(List<Expr> expressions) {
        BitSet read = new BitSet();
        expressions.forEach(expression -> read.or(expression.columns()));
        this.columnsRead = read.stream().toArray();
        this.single = new Batch(new Vector[read.length()]).withSize(1);
        this.output = Batch.of(expressions.stream().map(Expr::type).toList());
    }

    /** The computation may drop its row. The result lasts until the next call. */
    public Batch apply(Batch input, UnaryOperator<Batch> compute) {
        Vector[] values = single.columns();
        output.reset(input.size());
        for (int row = 0; row < input.size(); row++) {
            position[0] = row;
            for (int column : columnsRead) {
                if (values[column] == null) {
                    values[column] = Vector.of(input.column(column).layout());
                }
                values[column].gather(input.column(column), position, 1);
            }
            Batch computed = compute.apply(single);
            output.append(computed, 0, computed.size());
        }
        return output;
    }
}
