package io.skein.core.function;

/** How long a function keeps giving the same result for the same arguments. */
public enum Volatility {
    /** For ever, so it may be folded into a cached plan. */
    IMMUTABLE,
    /** For one statement: it depends on the clock or on a setting. */
    STABLE,
    /** Not at all, so a call may be neither moved, repeated nor shared. */
    VOLATILE,
    /** As {@link #VOLATILE}, and one call may see what another has done, so the number and order of calls matter. */
    STATEFUL,
    /** As {@link #STATEFUL}, and it uses the session, so only the calling thread may run it. */
    SESSION,
    /** As {@link #SESSION}, and it changes what other functions give, because it moves a setting or the clock. */
    DISRUPTIVE;

    public boolean isAtLeast(Volatility other) {
        return compareTo(other) >= 0;
    }

    public Volatility max(Volatility other) {
        return isAtLeast(other) ? this : other;
    }
}
