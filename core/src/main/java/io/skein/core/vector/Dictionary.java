package io.skein.core.vector;

/**
 * The strings, mostly distinct, that the codes of a {@link BytesVector} stand for. It never changes, so work done for its
 * entries may be kept for as long as batches bring the same object.
 */
public final class Dictionary {
    private final BytesVector values;
    private final int size;

    /** Takes over a vector that has no NULL among so many rows. */
    public Dictionary(BytesVector values, int size) {
        this.values = values;
        this.size = size;
    }

    public BytesVector values() {
        return values;
    }

    public int size() {
        return size;
    }
}
