package io.skein.exec.csv.cell;

import org.jspecify.annotations.Nullable;

/** How a file spells numbers and dates, as far as that is known. */
public record Conventions(
        @Nullable DecimalMark mark, @Nullable DateOrder order) {}
