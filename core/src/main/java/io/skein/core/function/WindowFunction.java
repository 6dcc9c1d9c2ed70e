package io.skein.core.function;

/** A function that exists only over a window, such as {@code rank}. Any aggregate may be used over one too. */
public record WindowFunction(Signature signature, Kind kind) implements SqlFunction {
    /** What it computes, whatever the overload. */
    public enum Kind {
        ROW_NUMBER,
        RANK,
        DENSE_RANK,
        PERCENT_RANK,
        CUME_DIST,
        NTILE,
        LAG,
        LEAD,
        FIRST_VALUE,
        LAST_VALUE,
        NTH_VALUE
    }
}
