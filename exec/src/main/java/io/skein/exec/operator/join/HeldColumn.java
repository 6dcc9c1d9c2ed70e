package io.skein.exec.operator.join;

import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.runtime.buffer.RowStore;
import io.skein.exec.runtime.buffer.RowWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One column of a join's table. Every value becomes one word, so that a probe fetches it with a single access.
 *
 * <p>The word of a string is its number in a pool while the column has few distinct ones, and the column then yields
 * dictionary codes. Other strings, and decimals of mixed scales, are kept aside, and their word is a reference.
 */
final class HeldColumn {
    /** A batch of nothing but the longest value may be so many times as heavy as usual. */
    private static final int SKEWED_BATCHES = 4;

    private final SqlType type;
    private final RowStore aside;
    private final @Nullable StringPool pool;
    private final List<Intake> intakes = new ArrayList<>();
    private final ValueRange range = new ValueRange();
    private @Nullable PackedColumn packed;
    private @Nullable Dictionary pooled;

    HeldColumn(SqlType type, MemoryAccount memory) {
        this.type = type;
        this.aside = new RowStore(List.of(type));
        this.pool = type.layout() == Layout.BYTES ? new StringPool(memory) : null;
    }

    /** The type in which a share keeps the values until they have positions. */
    SqlType arrivalType() {
        return pool == null ? type : BuiltinTypes.BIGINT;
    }

    Intake newIntake(MemoryAccount memory) {
        Intake intake = new Intake(memory);
        intakes.add(intake);
        return intake;
    }

    /** Ends the arrival of values. */
    void seal() {
        intakes.forEach(intake -> range.include(intake.seen));
        pooled = pool == null ? null : pool.dictionary();
    }

    ValueRange range() {
        return range;
    }

    /** The pool, if it holds every string of the column, so that equal strings have equal words. */
    @Nullable
    StringPool completePool() {
        return pooled != null && pooled.size() > 0 && isNumber(range.greatest()) ? pool : null;
    }

    /** About what a value takes in a batch, besides its word. */
    long valueBytes(long rows) {
        long kept = intakes.stream().mapToLong(intake -> intake.writer.bytes()).sum();
        long longest =
                intakes.stream().mapToLong(intake -> intake.longest).max().orElse(0);
        // One long value may match every row of a batch, however short the average is.
        return Math.max(kept / Math.max(rows, 1), longest / SKEWED_BATCHES) + (pool == null ? 0 : pool.longest());
    }

    void allocate(int rows, MemoryAccount memory) {
        packed = range.isMixed()
                ? new PackedColumn(rows, new ValueRange(), false, memory)
                : new PackedColumn(rows, range, type.layout() != Layout.DOUBLE, memory);
    }

    /** Resets a vector to the values at some positions. */
    void read(int[] positions, int count, Vector to, LongVector scratch) {
        boolean direct = pool == null && !range.isMixed();
        Objects.requireNonNull(packed).read(positions, count, direct ? to : scratch);
        if (direct) {
            return;
        }
        if (pooled != null && completePool() != null) {
            viewPooled(scratch.values(), count, pooled, (BytesVector) to);
        } else {
            copy(scratch, count, pooled, to);
        }
    }

    /** References are far greater than any number in a pool. */
    private static boolean isNumber(long word) {
        return word <= StringPool.MOST_ENTRIES;
    }

    private void viewPooled(long[] numbers, int count, Dictionary entries, BytesVector to) {
        to.reset(count);
        int[] codes = to.writableCodes();
        for (int row = 0; row < count; row++) {
            codes[row] = Math.max((int) numbers[row] - 1, 0);
        }
        to.decode(entries, count);
        for (int row = 0; range.least() == 0 && row < count; row++) {
            if (numbers[row] == 0) {
                to.setNull(row);
            }
        }
    }

    /** For words that may be references as well as numbers. It overwrites them. */
    private void copy(LongVector scratch, int count, @Nullable Dictionary entries, Vector to) {
        scratch.ensureCapacity(2 * count);
        long[] words = scratch.values();
        for (int row = 0; row < count; row++) {
            words[count + row] = isNumber(words[row]) ? words[row] : 0;
            words[row] -= words[count + row];
        }
        aside.gather(0, words, count, to);
        for (int row = 0; entries != null && row < count; row++) {
            if (words[count + row] != 0) {
                to.copyRow(row, entries.values(), (int) words[count + row] - 1);
            }
        }
    }

    /** One participant's way into the column. */
    final class Intake {
        private final RowWriter writer;
        private final ValueRange seen = new ValueRange();
        private final StringPool.Translation translation = new StringPool.Translation();
        private final LongVector words = new LongVector();
        private final Batch alone = new Batch(new Vector[1]);

        private int longest;

        private Intake(MemoryAccount memory) {
            this.writer = aside.writer(memory);
        }

        /** The values in their {@link #arrivalType}, or null if memory that is not required is refused. */
        @Nullable
        Vector accept(Vector values, int count, boolean required) {
            if (pool != null) {
                words.reset(count);
                if (!NotInlined.get(() -> pool.number((BytesVector) values, count, translation, words.values()))
                        && !setAside(values, count, required)) {
                    return null;
                }
            }
            Vector accepted = pool == null ? values : words;
            seen.include(accepted, count);
            return accepted;
        }

        /** The values that were accepted as these. Others may still be adding to the pool. */
        Vector restore(Vector accepted, int count, Vector scratch) {
            if (pool == null) {
                return accepted;
            }
            synchronized (pool) {
                copy((LongVector) accepted, count, pool.dictionary(), scratch);
            }
            return scratch;
        }

        /** Gives accepted values their positions. */
        void place(Vector accepted, int[] positions, int count) {
            if (range.isMixed()) {
                words.reset(count);
                setAside(accepted, count, true);
            }
            Objects.requireNonNull(packed).write(range.isMixed() ? words : accepted, positions, count);
        }

        void clear() {
            writer.clear();
        }

        private boolean setAside(Vector values, int count, boolean required) {
            alone.columns()[0] = values;
            longest = Math.max(longest, values instanceof BytesVector strings ? strings.longest(count) : 0);
            if (required) {
                writer.append(alone.withSize(count), words.values());
            }
            return required || writer.tryAppend(alone.withSize(count), words.values());
        }
    }
}
