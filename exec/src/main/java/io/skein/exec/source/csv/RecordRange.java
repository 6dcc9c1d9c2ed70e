package io.skein.exec.source.csv;

/** Whole records of a text, by their offsets in its UTF-8. The end may lie beyond the text. */
public record RecordRange(long start, long end, long firstLine) {
    public static final RecordRange ALL = new RecordRange(0, Long.MAX_VALUE, 1);

    public RecordRange from(long offset, long line) {
        return new RecordRange(offset, end, line);
    }

    public RecordRange upTo(long offset) {
        return new RecordRange(start, offset, firstLine);
    }
}
