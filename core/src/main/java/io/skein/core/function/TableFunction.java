package io.skein.core.function;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.Function;

/**
 * A function that returns rows. A NULL argument gives none.
 *
 * @param columns of a function that returns several; empty for one that returns its signature's result
 */
public record TableFunction(
        Signature signature, List<Column> columns, Volatility volatility, Function<CallSite, Generator> generators)
        implements SqlFunction {
    /** A named column of the result. */
    public record Column(String name, SqlType type) {}

    /** Produces the rows for one row of arguments after another. */
    public interface Generator {
        /** Starts on a row without NULLs. The arguments stay as they are until the next start. */
        void start(Vector[] arguments, int row);

        /** Writes up to {@code most} rows from row {@code at} on; fewer means the end. Returns how many. */
        int produce(Vector[] results, int at, int most);
    }
}
