package io.skein.core.host;

/**
 * What a statement asks of the stack and the heap.
 *
 * @param deep whether walking or running it takes a {@link DeepStack}
 * @param vectors about how many columns and intermediate results its operators hold for each row of a batch
 */
public record Footprint(boolean deep, int vectors) {
    /** The heap that one participant's vectors may take. */
    private static final long VECTOR_BYTES = Math.min(32 << 20, HeapShare.VALUE_BYTES / 2);

    /** A value, a row number and a flag, with some room to grow. */
    public static final int BYTES_PER_VALUE = 16;

    private static final int FEWEST_ROWS = 16;

    /** The most rows that a batch should have. */
    public long batchRows() {
        return Math.max(FEWEST_ROWS, VECTOR_BYTES / BYTES_PER_VALUE / Math.max(vectors, 1));
    }
}
