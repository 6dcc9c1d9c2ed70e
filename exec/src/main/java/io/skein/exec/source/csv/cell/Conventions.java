package io.skein.exec.source.csv.cell;

import org.jspecify.annotations.Nullable;

/**
 * How the options say that a file spells numbers and dates.
 *
 * @param firstYear the earliest year that two digits stand for
 */
public record Conventions(
        @Nullable DecimalMark mark,
        @Nullable DateOrder order,
        @Nullable Integer firstYear) {}
