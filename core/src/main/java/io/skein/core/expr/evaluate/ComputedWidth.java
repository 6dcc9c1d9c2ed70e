package io.skein.core.expr.evaluate;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.function.Volatility;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures the strings that some expressions compute, and says for how many rows at once they should. A short call can make
 * a long value, and no one knows that before it has run. So the batches begin with one row, and grow while they are light.
 */
public final class ComputedWidth implements Bindings {
    private static final int GROWTH = 8;

    /** For all the expressions together. */
    private static final long MOST_BYTES = 4L * BytesVector.BATCH_BYTES;

    /** A whole batch of copies of such a constant is still light. */
    private static final int SHORT_CONSTANT_BYTES = 256;

    private final Bindings bindings;
    private long bytesPerRow;
    private final boolean repeatable;
    private int nextRows;

    /** It measures these expressions, which must be compiled with it in place of the bindings. */
    public ComputedWidth(List<Expr> expressions, Bindings bindings) {
        this.bindings = bindings;
        this.repeatable = expressions.stream()
                .allMatch(expression -> expression.volatility().compareTo(Volatility.STABLE) <= 0);
        this.nextRows = expressions.stream().anyMatch(ComputedWidth::hasLongPart) ? 1 : Integer.MAX_VALUE;
    }

    /** Whether an expression may give a string that no source has counted. */
    static boolean mayBeLong(Expr expression) {
        return expression instanceof Expr.Constant constant
                ? constant.value() instanceof Bytes value && value.array().length > SHORT_CONSTANT_BYTES
                : expression.type().layout() == Layout.BYTES && !(expression instanceof Expr.Column);
    }

    private static boolean hasLongPart(Expr expression) {
        return mayBeLong(expression) || expression.operands().stream().anyMatch(ComputedWidth::hasLongPart);
    }

    /** How many of so many rows to evaluate next; at least one. */
    public int rowsOf(int available) {
        if (nextRows >= available && available * bytesPerRow <= MOST_BYTES) {
            return available;
        }
        int rows = (int) Math.min(nextRows, 1 + MOST_BYTES / (bytesPerRow + 1));
        nextRows = GROWTH * rows;
        return Math.min(rows, available);
    }

    /**
     * Returns whether rows that failed together should be tried again, fewer at a time. Long strings may follow short
     * ones without warning. And one row's bad value must not fail the rows before it, which may be all that a LIMIT reads.
     */
    public boolean startsOverAfter(SqlError error) {
        boolean tooLarge = error.state() == SqlState.PROGRAM_LIMIT_EXCEEDED || error.state() == SqlState.OUT_OF_MEMORY;
        if (!(tooLarge || error.state().isDataException()) || !repeatable) {
            return false;
        }
        nextRows = 1;
        return true;
    }

    @Override
    public Evaluator measured(Evaluator strings) {
        return new Evaluator() {
            private long lastWidth;

            @Override
            public Vector evaluate(Batch batch) {
                BytesVector values = (BytesVector) strings.evaluate(batch);
                // A constant is stored once, but whatever copies the batch pays for each row.
                long width = values.usedBytes() / (values.isConstant() ? 1 : Math.max(1, batch.size()));
                bytesPerRow += width - lastWidth;
                lastWidth = width;
                return values;
            }
        };
    }

    @Override
    public Environment environment() {
        return bindings.environment();
    }

    @Override
    public @Nullable Object parameter(int slot) {
        return bindings.parameter(slot);
    }

    @Override
    public long affordableRows() {
        return bindings.affordableRows();
    }
}
