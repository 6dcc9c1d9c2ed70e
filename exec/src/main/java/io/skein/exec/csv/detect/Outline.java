package io.skein.exec.csv.detect;

import io.skein.exec.csv.Dialect;
import io.skein.exec.csv.Region;
import java.util.List;

/**
 * Where a file's table is.
 *
 * @param header the cells of the row of names, or none
 * @param width the fields that may hold values
 * @param rowWidths the numbers of fields that a row may have, which differ by delimiters at its end
 */
record Outline(Dialect dialect, Region data, List<String> header, int width, List<Integer> rowWidths) {
    Outline endingAt(long offset) {
        return new Outline(dialect, data.upTo(offset), header, width, rowWidths);
    }
}
