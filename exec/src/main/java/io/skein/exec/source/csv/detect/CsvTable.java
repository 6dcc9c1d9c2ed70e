package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlState;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.file.ByteSource;
import io.skein.exec.source.file.FileAccess;
import io.skein.exec.source.file.FileErrors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One version of a file, as a table. */
final class CsvTable implements ExternalTable {
    private static final int REGION_BYTES = 1 << 20;

    private final String name;
    private final FileAccess access;
    private final FileVersion version;
    private final boolean settled;
    private final Detection detection;
    private final List<Column> columns;

    CsvTable(String name, FileAccess access, ReadOptions options, WorkerPool pool, Runnable checkCancelled) {
        Path path = access.resolve(name);
        ByteSource input = ByteSource.ofFile(name, path);
        FileVersion found = FileVersion.of(path);
        if (found == null) {
            throw Files.exists(path)
                    ? SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is not a regular file, which read_csv needs", name)
                    : FileErrors.notOpened(name, "reading", false);
        }
        this.name = name;
        this.access = access;
        this.version = found;
        this.settled = found.isSettled();
        this.detection = Detection.of(input, options, pool, REGION_BYTES, checkCancelled);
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
        return settled && isUnchanged();
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        requireUnchanged();
        return new CsvScan(
                detection,
                request.columns(),
                request.environment().timeZone(),
                request.memory()::reserve,
                this::requireUnchanged);
    }

    private boolean isUnchanged() {
        return version.equals(FileVersion.of(access.resolve(name)));
    }

    private void requireUnchanged() {
        if (!isUnchanged()) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("\"%s\" has changed while it was being read", name);
        }
    }
}
