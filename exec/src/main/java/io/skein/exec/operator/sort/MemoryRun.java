package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run that is the entries of rows in memory. */
record MemoryRun(KeyedRows keyed, Block entries, int count, int longestKey) implements SortedRun {
    @Override
    public Cursor open(MemoryAccount memory) {
        return new Cursor(count) {
            private int position;
            private int end;

            @Override
            void seek(KeyBoundary from, @Nullable KeyBoundary to) {
                position = rowsBefore(from);
                end = to == null ? count : rowsBefore(to);
            }

            @Override
            int advance(int depth) {
                int size = Math.min(prefixes.length, end - position);
                for (int i = 0; i < size; i++) {
                    prefixes[i] = Entries.word(entries, position + i);
                    references[i] = Entries.row(entries, position + i);
                }
                for (int i = 0; depth > 0 && i < size; i++) {
                    prefixes[i] = keyed.word(references[i], depth);
                }
                position += size;
                return size;
            }

            @Override
            boolean keepsRows() {
                return true;
            }
        };
    }

    @Override
    public List<Sample> sample(long stride) {
        List<Sample> samples = new ArrayList<>();
        for (long index = 0; index < count; index += stride) {
            KeyBoundary key = keyed.splitterAt(Entries.row(entries, (int) index));
            samples.add(new Sample(key, Math.min(stride, count - index)));
        }
        return samples;
    }

    @Override
    public long rowsBefore(KeyBoundary splitter, MemoryAccount memory) {
        return rowsBefore(splitter);
    }

    private int rowsBefore(KeyBoundary splitter) {
        int low = 0;
        int high = splitter.words.length == 0 ? 0 : count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            long prefix = Entries.word(entries, middle);
            if (prefix == splitter.words[0]
                    ? keyed.isBefore(Entries.row(entries, middle), splitter)
                    : prefix < splitter.words[0]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
