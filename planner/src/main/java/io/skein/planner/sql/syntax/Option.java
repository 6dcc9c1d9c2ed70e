package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of an option list, as in EXPLAIN, COPY and {@code WITH (…)}. A bare name has no value.
 *
 * @param columns given in place of a value; none stands for {@code *}
 */
public record Option(
        String name, @Nullable String value, @Nullable List<Identifier> columns, int position) {
    public Option(String name, @Nullable String value, int position) {
        this(name, value, null, position);
    }
}
