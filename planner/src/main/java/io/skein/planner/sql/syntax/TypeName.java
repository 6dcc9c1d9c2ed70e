package io.skein.planner.sql.syntax;

import io.skein.core.type.IntervalFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type as written. The standard's spellings arrive under PostgreSQL's internal names, which also name the column
 * of a cast: {@code int2 int4 int8 float4 float8 numeric bool bpchar varchar bit varbit time timetz timestamp
 * timestamptz interval}. Any other name ({@code text}, {@code date}, {@code serial}) arrives unchanged.
 *
 * @param modifiers length, or precision and scale; a bare {@code char} has length 1, except in a typed literal
 * @param intervalFields the qualifier of {@code interval day to second}
 */
public record TypeName(
        @Nullable String schema,
        String name,
        List<Integer> modifiers,
        boolean array,
        @Nullable IntervalFields intervalFields,
        int position) {

    public static TypeName of(String name, int position) {
        return new TypeName(null, name, List.of(), false, null, position);
    }

    /** The name without modifiers and brackets. */
    public WrittenName written() {
        return new WrittenName(schema, name, position);
    }
}
