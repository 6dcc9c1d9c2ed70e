package io.skein.planner.syntax;

import org.jspecify.annotations.Nullable;

/** An entry of an option list, as in EXPLAIN, COPY and {@code WITH (…)}. A bare name has no value. */
public record Option(String name, @Nullable String value, int position) {}
