package io.skein.exec.source.parquet;

import io.skein.core.source.ExternalTable;
import io.skein.exec.source.dataset.FileFormat;
import io.skein.exec.source.file.InputFile;
import java.util.List;
import java.util.Map;

/** The format of {@code read_parquet}. */
public final class ReadParquet implements FileFormat {
    @Override
    public String function() {
        return "read_parquet";
    }

    @Override
    public List<String> endings() {
        return List.of(".parquet");
    }

    @Override
    public ExternalTable open(InputFile file, Map<String, String> options, Runnable checkCancelled) {
        requireNone(options);
        return ParquetTable.of(file);
    }
}
