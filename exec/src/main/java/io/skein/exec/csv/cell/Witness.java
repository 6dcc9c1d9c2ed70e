package io.skein.exec.csv.cell;

import io.skein.core.value.Utf8;

/** The first cell of a column that showed something, for an error to quote. */
final class Witness {
    private static final int LONGEST_QUOTE = 60;

    private String text = "";
    private long line;

    void note(Cell cell, long at) {
        if (line == 0) {
            line = at;
            text = cell.length() > LONGEST_QUOTE
                    ? Utf8.decode(cell.data, cell.start, LONGEST_QUOTE) + "..."
                    : cell.text();
        }
    }

    boolean exists() {
        return line > 0;
    }

    long line() {
        return line;
    }

    @Override
    public String toString() {
        return '"' + text + '"';
    }
}
