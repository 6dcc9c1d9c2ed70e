package io.skein.core.function;

import java.util.function.Function;

/**
 * A function of one row.
 *
 * @param strict whether a NULL argument makes the result NULL; the kernel then never sees such a row
 * @param total whether it raises no error for any value, so that a rule may move it past the filter that guards it
 */
public record ScalarFunction(
        Signature signature, Volatility volatility, boolean strict, boolean total, Function<CallSite, Kernel> kernels)
        implements SqlFunction {}
