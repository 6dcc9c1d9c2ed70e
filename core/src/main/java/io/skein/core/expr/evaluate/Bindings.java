package io.skein.core.expr.evaluate;

import io.skein.core.function.Environment;
import org.jspecify.annotations.Nullable;

/** What an expression reads besides its row. */
public interface Bindings {
    /** For expressions that have no parameters. */
    static Bindings of(Environment environment) {
        return new Bindings() {
            @Override
            public Environment environment() {
                return environment;
            }

            @Override
            public @Nullable Object parameter(int slot) {
                throw new IllegalStateException("no parameter in slot " + slot);
            }
        };
    }

    Environment environment();

    /** The datum in a slot. */
    @Nullable
    Object parameter(int slot);

    /** For how many rows each expression may hold results, if all those of its statement are to fit in the heap. */
    default long affordableRows() {
        return Integer.MAX_VALUE;
    }

    /** The evaluator to use for an expression that makes strings, which may be long. See {@link ComputedWidth}. */
    default Evaluator measured(Evaluator strings) {
        return strings;
    }
}
