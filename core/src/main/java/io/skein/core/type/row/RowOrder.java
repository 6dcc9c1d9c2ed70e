package io.skein.core.type.row;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Vector;
import java.util.function.Function;

/** Orders rows field by field. A NULL field equals another, and is greater than any value. */
public final class RowOrder implements ValueOrder {
    private final ValueOrder[] orders;
    private final UnpackedRow left;
    private final UnpackedRow right;

    RowOrder(RowType type) {
        this(type, SqlType::order);
    }

    /** Orders the fields in another way than their types do. */
    public RowOrder(RowType type, Function<SqlType, ValueOrder> fieldOrder) {
        this.orders = type.parts().stream().map(fieldOrder).toArray(ValueOrder[]::new);
        this.left = new UnpackedRow(type);
        this.right = new UnpackedRow(type);
    }

    @Override
    public int compare(Vector a, int aRow, Vector b, int bRow) {
        Vector[] first = left.read(a, aRow);
        Vector[] second = right.read(b, bRow);
        int order = 0;
        for (int field = 0; order == 0 && field < orders.length; field++) {
            order = orders[field].compareNullsLast(first[field], 0, second[field], 0);
        }
        return order;
    }
}
