package io.skein.core.function;

import java.util.Set;
import java.util.function.Function;

/**
 * A function of one row.
 *
 * @param strict whether a NULL argument makes the result NULL; the kernel then never sees such a row
 * @param total whether it raises no error for any value, so that a rule may move it past the filter that guards it
 */
public record ScalarFunction(
        Signature signature,
        Volatility volatility,
        boolean strict,
        boolean total,
        Function<CallSite, Kernel> kernels,
        Set<FunctionProperty> properties)
        implements SqlFunction {
    public ScalarFunction(
            Signature signature,
            Volatility volatility,
            boolean strict,
            boolean total,
            Function<CallSite, Kernel> kernels) {
        this(signature, volatility, strict, total, kernels, Set.of());
    }
}
