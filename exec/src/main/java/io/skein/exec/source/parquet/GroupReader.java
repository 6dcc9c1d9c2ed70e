package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ReaderGuide;
import io.skein.core.source.ScanRequest;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.source.file.FileErrors;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Reads row groups of one file. The columns that filters test come first, and the others only for a batch in which a row passes. */
final class GroupReader implements ExternalScan.Reader {
    private final ParquetTable table;
    private final ScanRequest request;
    private final Queue<RowGroup> unread;
    private final ReaderGuide guide;
    private final Batch batch;
    private final Queue<ChunkPruning.Span> excluded =
            new PriorityQueue<>(Comparator.comparingLong(ChunkPruning.Span::from));
    private final Selection passing = new Selection();
    private final List<ColumnReader> columns = new ArrayList<>();
    private final Batch picked;
    private @Nullable RandomAccessFile file;
    private long row;
    private long rows;

    GroupReader(ParquetTable table, ScanRequest request, ReaderGuide guide, Queue<RowGroup> unread) {
        this.guide = guide;
        this.table = table;
        this.request = request;
        this.unread = unread;
        this.batch = new Batch(new Vector[request.columns().size()]);
        this.picked = Batch.of(Lists.map(
                request.columns(), column -> table.columns().get(column).type()));
    }

    @Override
    public Batch next(int most) {
        try {
            return Damage.guarded(table.file.name(), () -> row < rows ? read(most) : openGroup());
        } catch (SqlError error) {
            table.file.requireUnchanged();
            throw error;
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException failure) {
            throw FileErrors.failed("close", table.file.name(), failure);
        }
    }

    private Batch openGroup() throws IOException {
        RowGroup group = unread.poll();
        if (group == null) {
            table.file.requireUnchanged();
            return Batch.END;
        }

        List<ChunkPruning> prunings = Lists.map(guide.filters(), table::pruning);
        if (prunings.stream().anyMatch(pruning -> pruning.excludesByStatistics(group))) {
            return skipped("Row Groups Skipped by Statistics", 1);
        }
        RandomAccessFile input = opened();
        excluded.clear();
        for (ChunkPruning pruning : prunings) {
            if (pruning.excludesByBloomFilter(group, input)) {
                return skipped("Row Groups Skipped by Bloom Filter", 1);
            }
            excluded.addAll(pruning.excludedPages(group, input));
        }
        for (ColumnReader column : columns) {
            column.open(group);
        }
        row = 0;
        rows = group.num_rows;
        return batch.withSize(0);
    }

    private RandomAccessFile opened() {
        if (file == null) {
            RandomAccessFile input = table.file.openForSeeking();
            file = input;
            Codecs codecs = new Codecs();
            Function<LeafColumn, LeafReader> readers = leaf -> new LeafReader(leaf, new ChunkPages(input, codecs));
            for (Nesting column : Lists.map(request.columns(), table.nestings::get)) {
                columns.add(
                        column.isFlat()
                                ? new ColumnReader.Flat(
                                        column.leaves().get(0),
                                        readers.apply(column.leaves().get(0)))
                                : new NestedReader(column, readers));
            }
        }
        return file;
    }

    private Batch read(int most) throws IOException {
        Arrays.fill(batch.columns(), null);
        ChunkPruning.Span gap = excluded.peek();
        if (gap != null && gap.from() <= row) {
            return skipRest(
                    "Rows Skipped by Page Index",
                    Math.max(0, Math.min(excluded.remove().to(), rows) - row));
        }
        int count = (int) Math.min(most, Math.min(rows, gap == null ? rows : gap.from()) - row);
        for (ColumnReader column : columns) {
            count = Math.min(count, column.available());
        }
        int[] kept = passing.range(0, count);
        int keptCount = count;
        for (ColumnFilter filter : guide.filters()) {
            keptCount = filter.select(fetch(request.columns().indexOf(filter.column()), count), kept, keptCount);
            if (keptCount == 0) {
                return skipRest("Rows Removed Early", count);
            }
        }
        for (int column = 0; column < columns.size(); column++) {
            fetch(column, count);
        }
        row += count;
        // The scan's own filter tests the rows again, so picking them here pays only if it leaves few.
        if (keptCount > count / 2) {
            return batch.withSize(count);
        }
        guide.count("Rows Removed Early", count - keptCount);
        return picked.gather(batch, kept, keptCount);
    }

    private Vector fetch(int column, int count) throws IOException {
        if (batch.columns()[column] == null) {
            batch.columns()[column] = columns.get(column).read(count);
        }
        return batch.column(column);
    }

    /** Passes some rows in the columns that have not read them. */
    private Batch skipRest(String reason, long count) throws IOException {
        row += count;
        for (int column = 0; column < columns.size() && row < rows; column++) {
            if (batch.columns()[column] == null) {
                columns.get(column).skip(count);
            }
        }
        return skipped(reason, count);
    }

    private Batch skipped(String reason, long count) {
        guide.count(reason, count);
        return batch.withSize(0);
    }
}
