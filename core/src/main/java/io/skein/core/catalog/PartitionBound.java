package io.skein.core.catalog;

import io.skein.core.vector.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** The rows of its parent that a partition holds. Values are normalized keys, ascending with NULL last. */
public sealed interface PartitionBound {
    /** No value starts with this byte, and all are less: it is NULL in a list, and MAXVALUE in a range. */
    byte NULL = (byte) 0xFF;

    /** The stretches that it takes in the parent's {@link BoundMap}. */
    List<Range> stretches();

    /** What is greater than the keys that have this start and no NULL after it, and less than all greater ones. */
    static byte[] after(byte[] start) {
        byte[] end = Arrays.copyOf(start, start.length + 1);
        end[start.length] = NULL;
        return end;
    }

    private static Range point(byte[] key) {
        return new Range(Bytes.wrap(key), Bytes.wrap(after(key)));
    }

    /** From one key up to, but without, another. A key that stops early stands for MINVALUE in the other columns. */
    record Range(Bytes from, Bytes to) implements PartitionBound {
        @Override
        public List<Range> stretches() {
            return List.of(this);
        }
    }

    /** Distinct values, in order. */
    record Values(List<Bytes> values) implements PartitionBound {
        @Override
        public List<Range> stretches() {
            return values.stream().map(value -> point(value.array())).toList();
        }
    }

    /** The keys whose hash leaves a remainder. */
    record Hash(int modulus, int remainder) implements PartitionBound {
        @Override
        public List<Range> stretches() {
            return List.of(point(ByteBuffer.allocate(2 * Integer.BYTES)
                    .putInt(modulus)
                    .putInt(remainder)
                    .array()));
        }
    }

    /** All that no other partition holds. */
    record Default() implements PartitionBound {
        @Override
        public List<Range> stretches() {
            return List.of();
        }
    }
}
