package io.skein.core.function;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A function that returns rows.
 *
 * @param columns of a function that returns several; empty for one that returns its signature's result
 * @param strict whether a NULL argument gives no rows; the generator then never sees it
 */
public record TableFunction(
        Signature signature,
        List<Column> columns,
        Volatility volatility,
        boolean strict,
        Function<CallSite, Generator> generators,
        Set<FunctionProperty> properties)
        implements SqlFunction {
    /** A named column of the result. */
    public record Column(String name, SqlType type) {}

    /** Produces the rows for one row of arguments after another. */
    public interface Generator {
        /** Starts on a row. The arguments stay as they are until the next start. */
        void start(Vector[] arguments, int row);

        /** Writes up to {@code most} rows from row {@code at} on; fewer means the end. Returns how many. */
        int produce(Vector[] results, int at, int most);
    }
}
