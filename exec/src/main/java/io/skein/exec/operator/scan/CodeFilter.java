package io.skein.exec.operator.scan;

import io.skein.core.memory.PackedIntegers;
import io.skein.core.storage.chunk.DictionaryChunk;
import io.skein.core.vector.Selection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A term of a scan's filter as a test of one dictionary's codes, for each of which it has been evaluated once. */
final class CodeFilter extends EncodedFilter {
    private final Selection scratch = new Selection();
    private @Nullable DictionaryChunk chunk;

    /** 1 for each entry that passes. */
    private byte[] verdicts = {};

    private int passing;
    private int first;

    /** Whether the entries that pass are neighbours, as a single one is. */
    private boolean inRange;

    void bind(DictionaryChunk codes, byte[] verdictOfEntry) {
        chunk = codes;
        verdicts = verdictOfEntry;
        passing = 0;
        int last = 0;
        for (int code = 0; code < verdicts.length; code++) {
            if (verdicts[code] != 0) {
                first = passing++ == 0 ? code : first;
                last = code;
            }
        }
        inRange = last - first + 1 == passing;
    }

    boolean excludesAll() {
        return passing == 0;
    }

    @Override
    void test(Survivors rows) {
        PackedIntegers codes = Objects.requireNonNull(chunk).codes();
        int count = rows.count();
        int last = first + passing - 1;
        if (!inRange) {
            rows.keep(keepPassing(verdicts, read(codes, rows), rows.rows(), count));
        } else if (rows.areAll()) {
            rows.keep(codes.select(rows.from(), count, first, last, verdicts.length - 1L, rows.blankRows()));
        } else {
            rows.keep(codes.refine(rows.from(), rows.rows(), count, first, last));
        }
        rows.dropNulls(chunk);
    }

    @Override
    double costPerRow() {
        return inRange ? IN_LANES : 1.5 * PACKED;
    }

    @Override
    double guessedShare() {
        return (double) passing / verdicts.length;
    }

    private int[] read(PackedIntegers codes, Survivors rows) {
        int[] numbers = scratch.withRoom(rows.count());
        if (rows.areAll()) {
            codes.readCodes(rows.from(), rows.count(), numbers);
        } else {
            codes.gatherCodes(rows.from(), rows.rows(), rows.count(), numbers);
        }
        return numbers;
    }

    private static int keepPassing(byte[] verdicts, int[] codes, int[] rows, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            rows[kept] = rows[i];
            kept += verdicts[codes[i]];
        }
        return kept;
    }
}
