package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.Reading;
import io.skein.exec.source.file.ByteSource;
import io.skein.exec.source.file.FileErrors;
import java.util.List;

/**
 * All that is known of a CSV file once it has been read through.
 *
 * @param columns one for each of a row's first fields
 * @param regions the parts that can be scanned side by side
 */
record Detection(
        ByteSource input,
        ReadOptions options,
        Outline outline,
        List<Column> columns,
        List<RecordRange> regions,
        long rows) {
    record Column(String name, Reading reading) {}

    /**
     * Reads the input, which it opens several times. Whatever the bytes, it fails only with an {@link SqlError}.
     *
     * @param regionBytes about how much one thread reads at a time, now and in scans
     */
    static Detection of(
            ByteSource input, ReadOptions options, WorkerPool pool, int regionBytes, Runnable checkCancelled) {
        // The statement has no memory yet. Each thread holds one record at a time, and records have a limit.
        CsvText text = new CsvText(input, options.encoding, unaccounted -> {}, checkCancelled);
        try {
            return new Survey(text, Outline.of(text, options), options, pool, regionBytes).run();
        } catch (SqlError error) {
            throw FileErrors.withEncodingAdvice(
                    error, "if the file is text, name its encoding, as in encoding => 'windows-1252'");
        }
    }
}
