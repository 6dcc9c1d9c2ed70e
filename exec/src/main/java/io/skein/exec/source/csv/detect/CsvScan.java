package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ReaderGuide;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.exec.source.csv.cell.CellParser;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One pass over a detected file. Each reader takes the next region and opens the file for itself. */
final class CsvScan implements ExternalScan {
    private final Detection file;
    private final CsvText text;
    private final int[] fields;
    private final List<Detection.Column> columns;
    private final Zone zone;
    private final Runnable requireUnchanged;
    private final AtomicInteger nextRegion = new AtomicInteger();

    /**
     * @param reserve is told of the memory that a long record needs
     * @param requireUnchanged throws if the input is no longer what was detected
     */
    CsvScan(Detection file, List<Integer> wanted, Zone zone, LongConsumer reserve, Runnable requireUnchanged) {
        this.file = file;
        this.text = new CsvText(file.input(), file.options().encoding, reserve, () -> {});
        this.fields = wanted.stream().mapToInt(Integer::intValue).toArray();
        this.columns = wanted.stream().map(file.columns()::get).toList();
        this.zone = zone;
        this.requireUnchanged = requireUnchanged;
    }

    @Override
    public Reader reader(ReaderGuide guide) {
        return new RegionReader();
    }

    private final class RegionReader implements Reader {
        private final CellParser[] parsers = columns.stream()
                .map(column -> new CellParser(column.reading(), zone))
                .toArray(CellParser[]::new);
        private final Batch batch =
                Batch.of(columns.stream().map(column -> column.reading().type()).toList());
        private @Nullable DataRows rows;

        @Override
        public Batch next(int most) {
            if (rows == null) {
                int region = nextRegion.getAndIncrement();
                if (region >= file.regions().size()) {
                    return Batch.END;
                }
                rows = new DataRows(text, file.outline(), file.regions().get(region), file.options());
            }
            try {
                return fill(rows, most);
            } catch (SqlError error) {
                requireUnchanged.run();
                throw error;
            }
        }

        @Override
        public void close() {
            DataRows open = rows;
            rows = null;
            if (open != null) {
                open.close();
            }
        }

        private Batch fill(DataRows from, int most) {
            batch.reset(most);
            long start = from.offset();
            int size = 0;
            while (size < most && (size == 0 || from.offset() - start < BytesVector.BATCH_BYTES)) {
                if (!from.next()) {
                    close();
                    requireUnchanged.run();
                    break;
                }
                parseRow(from, size++);
            }
            return batch.withSize(size);
        }

        private void parseRow(DataRows from, int row) {
            for (int column = 0; column < parsers.length; column++) {
                try {
                    CellParser parser = parsers[column];
                    parser.parse(from.cell(fields[column], parser.readsText()), batch.column(column), row);
                } catch (SqlError bad) {
                    throw bad.in(
                            from.place() + ", column \"" + columns.get(column).name() + "\"");
                }
            }
        }
    }
}
