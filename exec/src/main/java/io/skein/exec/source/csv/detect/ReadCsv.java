package io.skein.exec.source.csv.detect;

import io.skein.core.source.ExternalTable;
import io.skein.core.type.SqlType;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.dataset.FileFormat;
import io.skein.exec.source.file.InputFile;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The format of {@code read_csv}.
 *
 * @param columnTypes parses the option {@code types}
 */
public record ReadCsv(WorkerPool pool, Function<String, Map<String, SqlType>> columnTypes) implements FileFormat {
    @Override
    public String function() {
        return "read_csv";
    }

    @Override
    public List<String> endings() {
        return List.of(".csv", ".tsv", ".csv.gz", ".tsv.gz");
    }

    @Override
    public ExternalTable open(InputFile file, Map<String, String> options, Runnable checkCancelled) {
        return new CsvTable(file, new ReadOptions(options, columnTypes), pool, checkCancelled);
    }
}
