package io.skein.core.vector;

/** How the values of a type are held. */
public enum Layout {
    /** A {@code long}; the datum is a {@link Long}. */
    LONG,
    /** A {@code double}; the datum is a {@link Double}. */
    DOUBLE,
    /** A scaled {@code long} where that is enough; the datum is a {@link Numeric}. */
    DECIMAL,
    /** A string of bytes; the datum is a {@link Bytes}. */
    BYTES
}
