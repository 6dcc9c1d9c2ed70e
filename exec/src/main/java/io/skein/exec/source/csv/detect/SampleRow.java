package io.skein.exec.source.csv.detect;

import io.skein.exec.source.csv.cell.Cell;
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

    String text(int column) {
        return column < width() ? cells.get(column).strip() : "";
    }

    /** Whether a space follows each delimiter, as in a sentence. */
    boolean isProse() {
        return usedWidth() > 1 && cells.subList(1, usedWidth()).stream().allMatch(cell -> cell.startsWith(" "));
    }

    /** Whether it is marked as a comment, or opens a block of code in Markdown. */
    boolean isRemark() {
        return text(0).startsWith("# ")
                || text(0).startsWith("```")
                || (text(0).startsWith("#") && (filled() == 1 || (isProse() && typed() == 0)));
    }

    /** As in {@code Exported: today}, in one cell or two. */
    boolean isLabelled() {
        return filled() == 1 ? text(0).contains(": ") : filled() == 2 && text(0).endsWith(":");
    }
}
