package io.skein.exec.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.external.ExternalScan;
import io.skein.core.external.ExternalTable;
import io.skein.core.value.zone.Zone;
import io.skein.exec.csv.Region;
import io.skein.exec.csv.cell.Reading;
import io.skein.exec.file.Input;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** All that is known of a CSV file once it has been read through. It is immutable. */
public final class Detection {
    private final Input input;
    private final @Nullable Charset encoding;
    final ReadOptions options;
    final Outline outline;
    final List<Column> columns;
    final List<Region> regions;
    private final long rows;

    /** A column of the table, and the field that it comes from. */
    record Column(String name, int field, Reading reading) {}

    Detection(
            Input input,
            @Nullable Charset encoding,
            ReadOptions options,
            Outline outline,
            List<Column> columns,
            List<Region> regions,
            long rows) {
        this.input = input;
        this.encoding = encoding;
        this.options = options;
        this.outline = outline;
        this.columns = List.copyOf(columns);
        this.regions = List.copyOf(regions);
        this.rows = rows;
    }

    /** Reads the input, which it opens several times. Whatever the bytes, it fails only with an {@link SqlError}. */
    public static Detection of(Input input, ReadOptions options, Runnable checkCancelled) {
        // The statement has no memory yet. One record is held at a time, and records have a limit.
        LongConsumer unaccounted = bytes -> {};
        CsvText text = new CsvText(input, options.encoding(), unaccounted, checkCancelled);
        try {
            return of(text, options);
        } catch (SqlError error) {
            boolean undecodable = error.state() == SqlState.CHARACTER_NOT_IN_REPERTOIRE
                    || error.state() == SqlState.UNTRANSLATABLE_CHARACTER;
            throw undecodable
                    ? error.state()
                            .error("%s; name the file's encoding, as in encoding => 'windows-1252'", error.message())
                    : error;
        }
    }

    private static Detection of(CsvText text, ReadOptions options) {
        return new Survey(text, Outliner.outline(text, options), options).run();
    }

    public List<ExternalTable.Column> columns() {
        return columns.stream()
                .map(column ->
                        new ExternalTable.Column(column.name(), column.reading().type()))
                .toList();
    }

    public long rows() {
        return rows;
    }

    /**
     * Begins a scan of the columns at these positions.
     *
     * @param reserve is told of the memory that a long record needs
     * @param requireUnchanged throws if the input is no longer what was detected
     */
    public ExternalScan scan(List<Integer> wanted, Zone zone, LongConsumer reserve, Runnable requireUnchanged) {
        return new CsvScan(this, new CsvText(input, encoding, reserve, () -> {}), wanted, zone, requireUnchanged);
    }
}
