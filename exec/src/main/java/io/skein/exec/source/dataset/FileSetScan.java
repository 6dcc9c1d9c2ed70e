package io.skein.exec.source.dataset;

import io.skein.core.catalog.Lists;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ReaderGuide;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One pass over a {@link FileSet}. Its readers share each file, and go on to the next when that has nothing left to give out. */
final class FileSetScan implements ExternalScan {
    private final FileSet set;
    private final ScanRequest request;
    private final AtomicInteger current = new AtomicInteger();
    private final Map<Integer, ExternalScan> scans = new ConcurrentHashMap<>();

    FileSetScan(FileSet set, ScanRequest request) {
        this.set = set;
        this.request = request;
    }

    @Override
    public Reader reader(ReaderGuide guide) {
        return new Reader() {
            private @Nullable OneFile open;

            @Override
            public Batch next(int most) {
                int file = open == null ? current.get() : open.file;
                if (file >= set.files().size()) {
                    return Batch.END;
                }
                boolean pruned = open == null && guide.filters().stream().anyMatch(filter -> excludes(filter, file));
                open = (open == null && !pruned) ? new OneFile(file, guide) : open;
                Batch rows = open == null ? Batch.END : open.next(most);
                if (rows.isEnd()) {
                    close();
                    guide.count("Files Skipped", (current.compareAndSet(file, file + 1) && pruned) ? 1 : 0);
                }
                return rows.isEnd() ? new Batch(new Vector[0]) : rows;
            }

            @Override
            public void close() {
                OneFile last = open;
                open = null;
                if (last != null) {
                    last.reader.close();
                }
            }
        };
    }

    @Override
    public void close() {
        scans.values().forEach(ExternalScan::close);
    }

    private boolean excludes(ColumnFilter filter, int file) {
        if (set.positionIn(file, filter.column()) >= 0) {
            return false;
        }
        Object value = set.united().constant(file, filter.column());
        return value == null ? !filter.nullPasses() : !filter.allowsAnyOf(value, value);
    }

    /** Gives the rows of a file the columns of the set. */
    private final class OneFile implements ReaderGuide {
        final int file;
        final Reader reader;
        private final ReaderGuide guide;
        private final ExternalTable table;
        private final List<Integer> positions;
        private final List<Integer> stored;
        private final List<SqlType> types =
                Lists.map(request.columns(), column -> set.columns().get(column).type());
        private final Batch own = Batch.of(types);
        private final Batch result = new Batch(new Vector[types.size()]);

        OneFile(int file, ReaderGuide guide) {
            this.file = file;
            this.guide = guide;
            this.table = set.files().get(file);
            this.positions = Lists.map(request.columns(), column -> set.positionIn(file, column));
            this.stored = positions.stream()
                    .filter(position -> position >= 0)
                    .sorted()
                    .toList();
            this.reader = scans.computeIfAbsent(
                            file,
                            first -> table.open(new ScanRequest(
                                    stored,
                                    translated(request.filters()),
                                    request.environment(),
                                    request.snapshot(),
                                    request.memory())))
                    .reader(this);
        }

        Batch next(int most) {
            Batch rows = reader.next(most);
            for (int column = 0; column < types.size() && rows.hasRows(); column++) {
                int position = positions.get(column);
                result.columns()[column] = own.column(column);
                if (position < 0) {
                    own.column(column)
                            .fill(set.united().constant(file, request.columns().get(column)), rows.size());
                } else if (isHeldAlike(column)) {
                    result.columns()[column] = rows.column(stored.indexOf(position));
                } else {
                    widen(
                            rows.column(stored.indexOf(position)),
                            table.columns().get(position).type(),
                            rows.size(),
                            column);
                }
            }
            return rows.hasRows() ? result.withSize(rows.size()) : rows;
        }

        @Override
        public List<ColumnFilter> filters() {
            return translated(guide.filters());
        }

        @Override
        public @Nullable SortKey topKey() {
            SortKey key = guide.topKey();
            int position = key == null ? -1 : set.positionIn(file, key.column());
            return (key == null || position < 0 || !table.uses(position, ColumnFilter.Kind.LESS))
                    ? null
                    : new SortKey(position, key.descending(), key.nullsFirst());
        }

        @Override
        public void count(String label, long amount) {
            guide.count(label, amount);
        }

        private List<ColumnFilter> translated(List<ColumnFilter> filters) {
            List<ColumnFilter> usable = new ArrayList<>();
            for (ColumnFilter filter : filters) {
                int column = request.columns().indexOf(filter.column());
                if (positions.get(column) >= 0
                        && isHeldAlike(column)
                        && table.uses(positions.get(column), filter.test())) {
                    usable.add(filter.on(positions.get(column)));
                }
            }
            return usable;
        }

        private boolean isHeldAlike(int column) {
            SqlType type = table.columns().get(positions.get(column)).type();
            return type.isSameTypeAs(types.get(column))
                    || (type.layout() == types.get(column).layout() && type.kind() != TypeKind.DATE);
        }

        private void widen(Vector values, SqlType type, int count, int column) {
            Vector wider = own.column(column);
            wider.reset(count);
            for (int row = 0; row < count; row++) {
                wider.set(
                        row,
                        values.isNull(row)
                                ? null
                                : TextForm.of(types.get(column), Zone.UTC)
                                        .parse(TextForm.of(type, Zone.UTC).print(values, row)));
            }
        }
    }
}
