package io.skein.exec.csv;

/** Whole records of a text, by their offsets in its UTF-8. The end may lie beyond the text. */
public record Region(long start, long end, long firstLine) {
    public static final Region ALL = new Region(0, Long.MAX_VALUE, 1);

    public Region from(long offset, long line) {
        return new Region(offset, end, line);
    }

    public Region upTo(long offset) {
        return new Region(start, offset, firstLine);
    }
}
