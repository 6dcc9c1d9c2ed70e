package io.skein.jmh.sweep;

/** Skein, and its peers in the order in which the sweep tries them. */
public enum Product {
    SKEIN,
    DUCKDB,
    POSTGRESQL
}
