package io.skein.exec.source.dataset;

import io.skein.core.catalog.Lists;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import java.util.List;
import java.util.function.Supplier;

/**
 * Several files as one table.
 *
 * @param search lists the files as they are now
 */
record FileSet(List<String> names, List<ExternalTable> files, FileColumns united, Supplier<List<String>> search)
        implements ExternalTable {
    @Override
    public List<Column> columns() {
        return united.all();
    }

    @Override
    public long rows() {
        return files.stream().mapToLong(ExternalTable::rows).sum();
    }

    @Override
    public boolean isDivisible() {
        return files.size() > 1 || files.get(0).isDivisible();
    }

    @Override
    public boolean uses(int column, ColumnFilter.Kind test) {
        int own = positionIn(0, column);
        return own < 0 || files.get(0).uses(own, test);
    }

    @Override
    public double distinctValues(int column) {
        int own = positionIn(0, column);
        double inFirst = own < 0 ? files.size() : files.get(0).distinctValues(own);
        return (own >= 0 && 2 * inFirst > (double) files.get(0).rows()) ? inFirst * files.size() : inFirst;
    }

    @Override
    public boolean isCurrent() {
        return files.stream().allMatch(ExternalTable::isCurrent) && search.get().equals(names);
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        return new FileSetScan(this, request);
    }

    /** Where a file stores a column, or -1. */
    int positionIn(int file, int column) {
        return Lists.map(files.get(file).columns(), Column::name)
                .indexOf(columns().get(column).name());
    }
}
