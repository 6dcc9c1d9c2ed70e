package io.skein.exec.source.parquet;

import io.skein.core.vector.Words;

/** Reads integers that are stored as packed differences, in blocks of miniblocks. */
final class DeltaDecoder {
    private final PageBytes in;
    private final int miniblocks;
    private final int miniblockValues;
    private final long count;
    private long done;
    private long value;
    private long leastDelta;
    private int widthsAt;
    private int miniblock;
    private int leftInMiniblock;
    private int width;
    private long bit;

    DeltaDecoder(PageBytes in) {
        long blockValues = in.varint();
        long parts = in.varint();
        Damage.require(
                parts > 0 && blockValues >= parts && blockValues <= Integer.MAX_VALUE,
                "a block of differences has an impossible size");
        this.in = in;
        this.miniblocks = (int) parts;
        this.miniblockValues = (int) (blockValues / parts);
        this.miniblock = miniblocks;
        this.count = in.varint();
        this.value = in.zigzag();
    }

    /** A decoder of the integers that start here, which the given bytes then pass. */
    static DeltaDecoder passing(PageBytes in) {
        int start = in.take(0);
        DeltaDecoder ahead = new DeltaDecoder(in);
        for (long passed = 1; passed < ahead.count; passed += ahead.miniblockValues) {
            ahead.startMiniblock();
        }
        return new DeltaDecoder(new PageBytes(in.data, start, in.take(0)));
    }

    long next() {
        Damage.require(done < count, "a page has too few values");
        if (done++ > 0) {
            if (leftInMiniblock == 0) {
                startMiniblock();
            }
            int at = (int) (bit >>> 3);
            int shift = (int) (bit & 7);
            long bits = (Words.getLong(in.data, at) >>> shift) | ((long) in.data[at + Long.BYTES] << 1 << (63 - shift));
            value += leastDelta + (width == Long.SIZE ? bits : bits & ((1L << width) - 1));
            bit += width;
            leftInMiniblock--;
        }
        return value;
    }

    private void startMiniblock() {
        if (miniblock == miniblocks) {
            leastDelta = in.zigzag();
            widthsAt = in.take(miniblocks);
            miniblock = 0;
        }
        width = in.data[widthsAt + miniblock++] & 0xFF;
        Damage.require(width <= Long.SIZE, "differences are wider than 64 bits");
        bit = (long) Byte.SIZE * in.take((long) miniblockValues * width / Byte.SIZE);
        leftInMiniblock = miniblockValues;
    }
}
