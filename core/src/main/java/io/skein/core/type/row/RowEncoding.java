package io.skein.core.type.row;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;

/**
 * A row as the keys of its fields. An index must stay valid when the type gains a field, which is NULL in every stored
 * row. So the NULL fields at the end are left out, and a mark that is greater than any field stands for them all.
 */
final class RowEncoding implements KeyEncoding {
    private static final int FIELD = 0x01;
    private static final int ONLY_NULLS_FOLLOW = 0x02;

    private final UnpackedRow unpacked;
    private final KeyEncoder[] encoders;
    private final Vector[] value = new Vector[1];

    RowEncoding(RowType type) {
        this.unpacked = new UnpackedRow(type);
        this.encoders = type.parts().stream()
                .map(field -> new KeyEncoder(List.of(field), List.of(SortKey.ascending(0))))
                .toArray(KeyEncoder[]::new);
    }

    @Override
    public void put(Writer key, Vector values, int row) {
        Vector[] fields = unpacked.read(values, row);
        int count = fields.length;
        while (count > 0 && fields[count - 1].isNull(0)) {
            count--;
        }
        for (int field = 0; field < count; field++) {
            value[0] = fields[field];
            BytesVector encoded = encoders[field].encode(value, 1, 1);
            key.putByte(FIELD);
            key.putRaw(encoded.data(), encoded.starts()[0], encoded.lengths()[0]);
        }
        key.putByte(ONLY_NULLS_FOLLOW);
    }
}
