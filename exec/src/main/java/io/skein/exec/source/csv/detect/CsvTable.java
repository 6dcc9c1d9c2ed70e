package io.skein.exec.source.csv.detect;

import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.file.InputFile;
import java.util.List;

/** One version of a file, as a table. */
final class CsvTable implements ExternalTable {
    private static final int REGION_BYTES = 1 << 20;

    private final InputFile file;
    private final Detection detection;
    private final List<Column> columns;

    CsvTable(InputFile file, ReadOptions options, WorkerPool pool, Runnable checkCancelled) {
        this.file = file;
        this.detection = Detection.of(file.bytes(), options, pool, REGION_BYTES, checkCancelled);
        this.columns = detection.columns().stream()
                .map(column -> new Column(column.name(), column.reading().type()))
                .toList();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long rows() {
        return detection.rows();
    }

    @Override
    public boolean isDivisible() {
        return detection.regions().size() > 1;
    }

    @Override
    public boolean isCurrent() {
        return file.isCurrent();
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        file.requireUnchanged();
        return new CsvScan(
                detection,
                request.columns(),
                request.environment().timeZone(),
                request.memory()::reserve,
                file::requireUnchanged);
    }
}
