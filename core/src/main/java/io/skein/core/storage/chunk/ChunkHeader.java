package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** What an encoder learns about its values before it knows the size of their image. */
final class ChunkHeader {
    private final Vector values;
    private final int rows;
    private final DistinctSketch sketch = new DistinctSketch();
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private int nullCount;

    ChunkHeader(Vector values, int rows) {
        this.values = values;
        this.rows = rows;
    }

    /** Takes note of a value that is not NULL. Once is enough, however many rows have it. */
    void observe(long orderKey, long hash) {
        if (orderKey < least) {
            least = orderKey;
        }
        if (orderKey > greatest) {
            greatest = orderKey;
        }
        sketch.add(hash);
    }

    /** Takes note of all rows, which are these integers. */
    void observeIntegers(long[] integers) {
        boolean[] nulls = values.nulls();
        long low = least;
        long high = greatest;
        for (int row = 0; row < rows; row++) {
            long value = integers[row];
            if ((value < low || value > high) && !nulls[row]) {
                low = Math.min(low, value);
                high = Math.max(high, value);
            }
        }
        least = low;
        greatest = high;
        if (Long.compareUnsigned(range(), rows / 2) < 0) {
            sketchEachOnce(integers, nulls);
        } else {
            sketchAll(integers, nulls);
        }
    }

    /** Takes note of all rows, which are these strings. */
    void observeStrings(BytesVector strings) {
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] lengths = strings.lengths();
        boolean[] nulls = strings.nulls();
        for (int row = 0; row < rows; row++) {
            if (!nulls[row]) {
                observe(
                        OrderKeys.of(data, starts[row], lengths[row]),
                        DictionaryBuilder.hash(data, starts[row], lengths[row]));
            }
        }
    }

    /** Takes note of the values of another chunk. */
    void observeAll(Chunk chunk) {
        least = Math.min(least, chunk.least());
        greatest = Math.max(greatest, chunk.greatest());
        sketch.add(chunk);
    }

    /** About how many distinct values have been observed. */
    double distinct() {
        return sketch.estimate();
    }

    long least() {
        return least;
    }

    /** The distance from the least key to the greatest, unsigned. */
    long range() {
        return least > greatest ? 0 : greatest - least;
    }

    /** Where the body starts in the image that has been allocated. */
    int body() {
        return Chunk.bodyOffset(rows, nullCount);
    }

    /** A new image, complete but for its body. */
    Block allocate(MemoryAccount memory, byte encoding, int width, long bodyBytes, long valueBytes) {
        nullCount = values.hasNulls() ? countNulls() : 0;
        Block image = memory.allocate(body() + bodyBytes);
        image.fill(0, body(), (byte) 0);
        image.putByte(Chunk.ENCODING, encoding);
        image.putByte(Chunk.WIDTH, (byte) width);
        image.putInt(Chunk.ROWS, rows);
        image.putLong(Chunk.LEAST, least);
        image.putLong(Chunk.GREATEST, greatest);
        image.putInt(Chunk.NULL_COUNT, nullCount);
        image.putInt(Chunk.VALUE_BYTES, (int) Math.min(valueBytes, Integer.MAX_VALUE));
        sketch.writeTo(image);
        if (nullCount > 0) {
            image.write(Chunk.NULLS, values.nulls(), 0, rows);
        }
        return image;
    }

    private int countNulls() {
        boolean[] nulls = values.nulls();
        int count = 0;
        for (int row = 0; row < rows; row++) {
            count += nulls[row] ? 1 : 0;
        }
        return count;
    }

    private void sketchAll(long[] integers, boolean[] nulls) {
        for (int row = 0; row < rows; row++) {
            if (!nulls[row]) {
                sketch.add(DistinctSketch.hash(integers[row]));
            }
        }
    }

    /** Values in a narrow range must repeat, and ticking one off costs less than hashing it. */
    private void sketchEachOnce(long[] integers, boolean[] nulls) {
        boolean[] occurs = new boolean[(int) range() + 1];
        long base = least;
        for (int row = 0; row < rows; row++) {
            if (!nulls[row]) {
                occurs[(int) (integers[row] - base)] = true;
            }
        }
        for (int distance = 0; distance < occurs.length; distance++) {
            if (occurs[distance]) {
                sketch.add(DistinctSketch.hash(base + distance));
            }
        }
    }
}
