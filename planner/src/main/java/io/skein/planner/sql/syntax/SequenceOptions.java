package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a sequence. Each is named {@code increment}, {@code minvalue}, {@code maxvalue}, {@code start},
 * {@code restart}, {@code cache} or {@code cycle}; {@code NO MINVALUE}, {@code NO MAXVALUE} and a bare {@code RESTART}
 * have no value.
 *
 * @param owner the column of OWNED BY
 * @param name that of SEQUENCE NAME, for an identity column
 */
public record SequenceOptions(
        @Nullable TypeName type,
        List<Option> options,
        @Nullable Owner owner,
        @Nullable WrittenName name) {
    public static final SequenceOptions NONE = new SequenceOptions(null, List.of(), null, null);

    /** {@code table.column}, or without a table the word NONE. */
    public record Owner(@Nullable WrittenName table, Identifier column) {}
}
