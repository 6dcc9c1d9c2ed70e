package io.skein.core.function.aggregate;

import java.util.List;

/** The measures of how far values lie apart, each under all of its names. */
enum DispersionMeasure {
    VAR_POP(false, false, "var_pop"),
    VAR_SAMP(true, false, "var_samp", "variance"),
    STDDEV_POP(false, true, "stddev_pop"),
    STDDEV_SAMP(true, true, "stddev_samp", "stddev");

    private final boolean sample;
    private final boolean root;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    DispersionMeasure(boolean sample, boolean root, String... names) {
        this.sample = sample;
        this.root = root;
        this.names = List.of(names);
    }

    List<String> names() {
        return names;
    }

    /** What the squared deviations of so many values are divided by. Unless it is positive, the result is NULL. */
    long divisor(long count) {
        return sample ? count - 1 : count;
    }

    boolean isRoot() {
        return root;
    }
}
