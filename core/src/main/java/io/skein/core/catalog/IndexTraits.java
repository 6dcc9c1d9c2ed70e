package io.skein.core.catalog;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What an index has besides its keys.
 *
 * @param partial whether its first key is the {@linkplain Generation#guard guard} of a predicate
 * @param nullsEqual whether it is {@code NULLS NOT DISTINCT}
 * @param included the ids of the columns after {@code INCLUDE}. A scan reads every column from the table, so they are only listed.
 * @param recorded present if the index has a method that Skein lacks, and so is never built
 */
public record IndexTraits(
        boolean partial,
        boolean nullsEqual,
        Deferral deferral,
        List<Integer> included,
        @Nullable Recorded recorded) {
    public static final IndexTraits NONE = new IndexTraits(false, false, Deferral.NOT_DEFERRABLE, List.of(), null);

    /** Such an index as it was written. Its expressions may call what Skein lacks, so they are never bound. */
    public record Recorded(
            String method, List<RecordedKey> keys, @Nullable String predicate) {
        public Recorded rewritten(UnaryOperator<String> change) {
            return new Recorded(
                    method,
                    Lists.map(keys, key -> new RecordedKey(change.apply(key.expression), key.options)),
                    predicate == null ? null : change.apply(predicate));
        }
    }

    /** @param options its operator class, as SQL */
    public record RecordedKey(String expression, String options) {}

    public IndexTraits withIncluded(List<Integer> changed) {
        return new IndexTraits(partial, nullsEqual, deferral, changed, recorded);
    }

    public IndexTraits withRecorded(Recorded changed) {
        return new IndexTraits(partial, nullsEqual, deferral, included, changed);
    }
}
