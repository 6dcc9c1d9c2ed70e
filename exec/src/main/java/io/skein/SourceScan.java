package io.skein;

import io.skein.TableSource.Split;
import io.skein.core.error.SqlError;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ReaderGuide;
import io.skein.core.vector.Batch;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Deals out the splits of one scan of a {@link TableSource}, and sees to it that each is closed once. */
final class SourceScan implements ExternalScan {
    private final SourceTable table;
    private final List<Integer> columns;
    private final List<Split> splits;
    private final AtomicInteger taken = new AtomicInteger();
    private final Set<Integer> unfinished = ConcurrentHashMap.newKeySet();

    SourceScan(SourceTable table, List<Integer> columns, List<Split> splits) {
        this.table = table;
        this.columns = columns;
        this.splits = splits;
    }

    @Override
    public Reader reader(ReaderGuide guide) {
        return new SplitReader();
    }

    /** Only a statement that failed, or that has all the rows it wants, leaves splits to close. Neither is changed by an error. */
    @Override
    public void close() {
        IntStream.range(Math.min(taken.get(), splits.size()), splits.size()).forEach(unfinished::add);
        for (int split : unfinished) {
            try {
                close(split);
            } catch (SqlError failure) {
                System.getLogger(TableSource.class.getName())
                        .log(System.Logger.Level.WARNING, "a split failed to close", failure);
            }
        }
    }

    private void close(int split) {
        unfinished.remove(split);
        table.call(() -> {
            splits.get(split).close();
            return split;
        });
    }

    private final class SplitReader implements Reader {
        private static final int NONE = -1;

        private final SourceRows rows = new SourceRows(table, columns);
        private int current = NONE;

        @Override
        public Batch next(int most) {
            if (rows.isDrained()) {
                if (current == NONE && !takeSplit()) {
                    return Batch.END;
                }
                read(most);
            }
            return rows.drain(most);
        }

        private boolean takeSplit() {
            int next = taken.getAndIncrement();
            if (next >= splits.size()) {
                return false;
            }
            current = next;
            unfinished.add(next);
            return true;
        }

        private void read(int most) {
            rows.begin(most);
            boolean more = table.call(() -> {
                boolean unread = splits.get(current).read(rows);
                rows.end();
                return unread;
            });
            if (!more) {
                SourceScan.this.close(current);
                current = NONE;
            }
        }
    }
}
