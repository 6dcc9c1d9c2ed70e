package io.skein.exec.csv.detect;

import io.skein.exec.csv.cell.Cell;
import java.util.Collections;
import java.util.List;

/**
 * One of a file's first rows that has something in it.
 *
 * @param afterGap whether an empty row comes before it
 */
record SampleRow(long offset, long line, boolean afterGap, List<String> cells, List<Cell.Kind> kinds) {
    int width() {
        return cells.size();
    }

    /** The width without empty cells at the end. */
    int usedWidth() {
        int used = width();
        while (used > 0 && kind(used - 1) == Cell.Kind.EMPTY) {
            used--;
        }
        return used;
    }

    int filled() {
        return width() - Collections.frequency(kinds, Cell.Kind.EMPTY);
    }

    int typed() {
        return (int) kinds.stream().filter(Cell.Kind::isTyped).count();
    }

    Cell.Kind kind(int column) {
        return column < width() ? kinds.get(column) : Cell.Kind.EMPTY;
    }

    String first() {
        return cells.get(0).strip();
    }

    /** Whether it is the mark that surrounds code in Markdown. */
    boolean isFence() {
        return filled() == 1 && first().startsWith("```");
    }

    boolean isRemark() {
        return first().startsWith("#") || isFence();
    }
}
