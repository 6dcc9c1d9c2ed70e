package io.skein.core.function.family;

import io.skein.core.function.CallSite;
import io.skein.core.function.TableFunction;
import io.skein.core.vector.Vector;
import java.util.function.Function;

/** Runs a table function whose body makes a row at a time. */
public final class RowGenerator implements TableFunction.Generator {
    private static final GeneratedRows EXHAUSTED = (results, at) -> false;

    private final Row arguments;
    private final Function<Row, GeneratedRows> body;
    private GeneratedRows source = EXHAUSTED;

    public RowGenerator(CallSite site, Function<Row, GeneratedRows> body) {
        this.arguments = new Row(site);
        this.body = body;
    }

    @Override
    public void start(Vector[] values, int row) {
        arguments.moveTo(values, row);
        source = body.apply(arguments);
    }

    @Override
    public int produce(Vector[] results, int at, int most) {
        for (int made = 0; made < most; made++) {
            if (!source.next(results, at + made)) {
                source = EXHAUSTED;
                return made;
            }
        }
        return most;
    }
}
