package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.Chunks;
import io.skein.core.storage.chunk.DistinctSketch;
import io.skein.core.storage.chunk.IntegerChunk;
import io.skein.core.storage.chunk.OrderKeys;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums up what the chunks of a table recorded when they were written. Rows that are still images are encoded for the
 * purpose, up to a number; updated and deleted rows count as they were until their group is compacted.
 */
public final class Statistics {
    private static final int MOST_IMAGES = 1 << 15;

    private Statistics() {}

    public static TableStatistics of(TableDefinition table, TableView view) {
        List<Summary> summaries = table.columns().stream()
                .map(column -> new Summary(column, view.rows()))
                .toList();
        Morsels morsels = new Morsels(view);
        Morsel morsel = new Morsel();
        SealedRows counted = null;
        int images = 0;
        while (morsels.next(morsel)) {
            SealedRows sealed = morsel.sealed();
            if (sealed != null && sealed != counted) {
                counted = sealed;
                summaries.forEach(summary -> summary.add(sealed));
            }
            if (morsel.imageCount() > 0 && images < MOST_IMAGES) {
                int count = morsel.imagesInBatch(0, MOST_IMAGES);
                summaries.forEach(
                        summary -> summary.add(morsel, count, view.table().memory()));
                images += count;
            }
        }
        long rows = view.rows();
        List<TableStatistics.Column> columns =
                summaries.stream().map(summary -> summary.finish(rows)).toList();
        return TableStatistics.of(rows, columns);
    }

    private static final class Summary {
        private final ColumnDefinition column;
        private final DistinctSketch sketch = new DistinctSketch();
        private final ValueSample sample;
        private long rows;
        private long nulls;
        private long bytes;
        private @Nullable Object least;
        private @Nullable Object greatest;

        Summary(ColumnDefinition column, long tableRows) {
            this.sample = new ValueSample(column.type(), tableRows);
            this.column = column;
        }

        void add(SealedRows sealed) {
            Chunk chunk = sealed.chunk(column);
            if (chunk != null) {
                add(chunk);
            } else {
                rows += sealed.rows();
                nulls += column.missingValue() == null ? sealed.rows() : 0;
            }
        }

        void add(Morsel morsel, int count, MemoryAccount memory) {
            Vector values = Vector.of(column.type());
            morsel.readImages(column, 0, count, values);
            Chunk chunk = Chunks.encode(values, count, memory);
            add(chunk);
            memory.free(chunk.image());
        }

        TableStatistics.Column finish(long tableRows) {
            double seen = Math.max(rows, 1);
            double present = tableRows * (rows - nulls) / seen;
            // Within the sketch's error the column is a key, and then the rows that were not seen are distinct too.
            double distinct = sketch.estimate() >= 0.9 * (rows - nulls) ? present : sketch.estimate();
            if (least instanceof Long low && greatest instanceof Long high) {
                distinct = Math.min(distinct, high.doubleValue() - low.doubleValue() + 1);
            }
            distinct = Math.max(1, Math.min(distinct, present));
            return new TableStatistics.Column(
                    distinct, nulls / seen, bytes / seen, least, greatest, sample.commonValues(distinct));
        }

        private void add(Chunk chunk) {
            sketch.add(chunk);
            sample.add(chunk);
            rows += chunk.rows();
            nulls += chunk.nullCount();
            bytes += chunk.valueBytes();
            Object low = datum(chunk, chunk.least());
            Object high = datum(chunk, chunk.greatest());
            if (chunk.nullCount() < chunk.rows() && low != null && high != null) {
                least = least == null || isLess(low, least) ? low : least;
                greatest = greatest == null || isLess(greatest, high) ? high : greatest;
            }
        }

        private @Nullable Object datum(Chunk chunk, long key) {
            return switch (column.type().layout()) {
                case LONG -> key;
                case DOUBLE -> OrderKeys.toDouble(key);
                case DECIMAL -> chunk instanceof IntegerChunk scaled ? Numeric.of(key, scaled.scale()) : null;
                case BYTES -> column.type().kind().isText() ? OrderKeys.toPrefix(key) : null;
            };
        }

        @SuppressWarnings("unchecked") // Datums of one layout are of one comparable class.
        private static boolean isLess(Object left, Object right) {
            return ((Comparable<Object>) left).compareTo(right) < 0;
        }
    }
}
