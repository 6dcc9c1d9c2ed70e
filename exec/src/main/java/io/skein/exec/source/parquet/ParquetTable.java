package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.key.SortKey;
import io.skein.exec.source.file.FileErrors;
import io.skein.exec.source.file.InputFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** One Parquet file, as a table. Its readers each take the next row group. */
final class ParquetTable implements ExternalTable {
    final InputFile file;
    private final List<RowGroup> groups;
    final List<Nesting> nestings;
    private final boolean ordered;
    private final List<Column> columns;
    private final long rows;

    private ParquetTable(InputFile file, FileMetaData footer) {
        this.file = file;
        this.groups = footer.row_groups;
        this.nestings = Nesting.of(footer.schema);
        this.ordered =
                footer.isSetColumn_orders() && footer.column_orders.stream().allMatch(order -> order.isSetTYPE_ORDER());
        this.columns = Lists.map(nestings, column -> new Column(column.name(), column.type()));
        this.rows = groups.stream().mapToLong(RowGroup::getNum_rows).reduce(0, Math::addExact);
        int leaves =
                nestings.stream().mapToInt(column -> column.leaves().size()).sum();
        for (RowGroup group : groups) {
            Damage.require(group.columns.size() == leaves, "a row group has other columns than the schema");
            Damage.require(
                    group.num_rows <= (leaves == 0 ? 0 : group.columns.get(0).meta_data.num_values),
                    "a row group claims more rows than it has");
        }
    }

    static ParquetTable of(InputFile file) {
        try (RandomAccessFile input = file.openForSeeking()) {
            return Damage.guarded(file.name(), () -> new ParquetTable(file, ParquetFooter.read(input)));
        } catch (IOException failure) {
            throw FileErrors.failed("read", file.name(), failure);
        }
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public boolean isDivisible() {
        return groups.size() > 1;
    }

    @Override
    public boolean uses(int column, ColumnFilter.Kind test) {
        return nestings.get(column).isFlat() && columns.get(column).type().ordersAsLayout();
    }

    /** Values that repeat in a row group are taken to repeat in the others, and values that do not, to differ from theirs. */
    @Override
    public double distinctValues(int column) {
        if (groups.isEmpty() || !nestings.get(column).isFlat()) {
            return Double.NaN;
        }
        ColumnMetaData chunk =
                groups.get(0).columns.get(nestings.get(column).leaves().get(0).index()).meta_data;
        long distinct = (chunk.isSetStatistics() && chunk.statistics.isSetDistinct_count())
                ? chunk.statistics.distinct_count
                : chunk.dictionary_page_offset > 0
                        ? (chunk.data_page_offset - chunk.dictionary_page_offset) / Long.BYTES
                        : chunk.num_values;
        return (double) Math.max(
                1,
                distinct < chunk.num_values / 8
                        ? distinct
                        : rows * Math.min(distinct, chunk.num_values) / Math.max(1, chunk.num_values));
    }

    @Override
    public boolean isCurrent() {
        return file.isCurrent();
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        AtomicReference<@Nullable Queue<RowGroup>> unread = new AtomicReference<>();
        return guide -> new GroupReader(
                this,
                request,
                guide,
                Objects.requireNonNull(unread.updateAndGet(known ->
                        known != null ? known : Damage.guarded(file.name(), () -> inOrderFor(guide.topKey())))));
    }

    /** A top-N sort that meets its best rows early gets a bound by which most other groups are skipped. */
    private Queue<RowGroup> inOrderFor(@Nullable SortKey key) {
        List<RowGroup> order = new ArrayList<>(groups);
        if (key != null) {
            ChunkPruning column = pruning(new ColumnFilter(key.column(), ColumnFilter.Kind.ONE_OF, List.of()));
            Comparator<Object> ascending = ColumnFilter::compare;
            order.sort(Comparator.comparing(
                    group -> Optional.ofNullable(column.extreme(group, key.descending())),
                    Comparator.<Optional<Object>, Boolean>comparing(Optional::isPresent)
                            .thenComparing(
                                    best -> best.orElse(0L), key.descending() ? ascending.reversed() : ascending)));
        }
        return new ConcurrentLinkedQueue<>(order);
    }

    ChunkPruning pruning(ColumnFilter filter) {
        return new ChunkPruning(nestings.get(filter.column()).leaves().get(0), filter, ordered);
    }
}
