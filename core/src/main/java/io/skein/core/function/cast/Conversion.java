package io.skein.core.function.cast;

import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Row;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the table of casts.
 *
 * @param kernels null if both types hold their values alike
 */
record Conversion(
        Cast.Context context,
        Volatility volatility,
        boolean total,
        @Nullable Function<CallSite, Kernel> kernels) {
    static final Conversion RELABEL = new Conversion(Cast.Context.IMPLICIT, Volatility.IMMUTABLE, true, null);

    static Conversion of(Cast.Context context, Kernel kernel) {
        return new Conversion(context, Volatility.IMMUTABLE, false, site -> kernel);
    }

    static Conversion ofRows(Cast.Context context, Consumer<Row> body) {
        return new Conversion(context, Volatility.IMMUTABLE, false, site -> Row.kernel(site, body));
    }

    Conversion neverFailing() {
        return new Conversion(context, volatility, true, kernels);
    }

    Conversion stableIf(boolean stable) {
        return stable ? new Conversion(context, Volatility.STABLE, total, kernels) : this;
    }
}
