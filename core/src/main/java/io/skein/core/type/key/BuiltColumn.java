package io.skein.core.type.key;

import io.skein.core.type.KeyEncoding;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/** A column whose encodings are built one by one, ascending, and then copied into the keys. */
final class BuiltColumn extends KeyColumn {
    private final KeyEncoding encoding;
    private final BytesVector built = new BytesVector();
    private final KeyBuilder builder = new KeyBuilder(built);

    BuiltColumn(SortKey key, KeyEncoding encoding) {
        super(key);
        this.encoding = encoding;
    }

    @Override
    void measure(Vector values, int count, int[] sizes) {
        built.reset(count);
        int[] starts = built.starts();
        int[] lengths = built.lengths();
        for (int row = 0; row < count; row++) {
            starts[row] = built.usedBytes();
            if (values.isNull(row)) {
                builder.putByte((int) (nullByte ^ flip));
            } else {
                encoding.put(builder, values, row);
            }
            lengths[row] = built.usedBytes() - starts[row];
            sizes[row] += lengths[row];
        }
    }

    @Override
    void write(Vector values, int count, byte[] data, int[] cursors) {
        byte[] source = built.data();
        int[] starts = built.starts();
        int[] lengths = built.lengths();
        for (int row = 0; row < count; row++) {
            for (int i = 0; i < lengths[row]; i += Long.BYTES) {
                Words.putBigEndian(data, cursors[row] + i, Words.getBigEndian(source, starts[row] + i) ^ flip);
            }
            cursors[row] += lengths[row];
        }
    }
}
