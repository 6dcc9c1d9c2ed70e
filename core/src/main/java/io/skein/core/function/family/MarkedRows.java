package io.skein.core.function.family;

import io.skein.core.function.CallSite;
import io.skein.core.function.TableFunction;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.function.Function;

/** Adds to a function of one column a second column that is true, and after its rows one more row of NULLs. */
public record MarkedRows(TableFunction function) implements Function<CallSite, TableFunction.Generator> {
    public static TableFunction of(TableFunction function) {
        return new TableFunction(
                function.signature(),
                function.columns(),
                function.volatility(),
                false,
                new MarkedRows(function),
                function.properties());
    }

    @Override
    public TableFunction.Generator apply(CallSite site) {
        TableFunction.Generator rows = function.generators().apply(site);
        return new TableFunction.Generator() {
            private final Vector[] values = new Vector[1];
            private boolean hasRows;
            private boolean ended;

            @Override
            public void start(Vector[] arguments, int row) {
                hasRows = true;
                ended = false;
                for (Vector argument : arguments) {
                    hasRows &= !(function.strict() && argument.isNull(row));
                }
                if (hasRows) {
                    rows.start(arguments, row);
                }
            }

            @Override
            public int produce(Vector[] results, int at, int most) {
                if (ended) {
                    return 0;
                }
                values[0] = results[0];
                int count = hasRows ? rows.produce(values, at, most) : 0;
                Arrays.fill(((LongVector) results[1]).values(), at, at + count, 1);
                if (count == most) {
                    return count;
                }
                ended = true;
                results[0].setNull(at + count);
                results[1].setNull(at + count);
                return count + 1;
            }
        };
    }
}
