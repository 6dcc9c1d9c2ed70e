package io.skein.core.function.row;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowOrder;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.row.RowType;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * The operators {@code *=}, {@code *<} and so on, which compare how rows are stored rather than what they mean. They
 * tell 1.0 from 1.00 and work for fields that have no order, but the order that they give has no meaning.
 */
public final class RowImages {
    private RowImages() {}

    public static void define(Family family) {
        define(family, "*=", order -> order == 0);
        define(family, "*<>", order -> order != 0);
        define(family, "*<", order -> order < 0);
        define(family, "*<=", order -> order <= 0);
        define(family, "*>", order -> order > 0);
        define(family, "*>=", order -> order >= 0);
    }

    private static void define(Family family, String symbol, IntPredicate holds) {
        family.function(symbol, BuiltinTypes.BOOLEAN, RowType.RECORD, RowType.RECORD)
                .tests(row -> holds.test(
                        row.state(RowImages::order).compare(row.vector(0), row.index(), row.vector(1), row.index())));
    }

    private static ValueOrder order(Row call) {
        RowType type = RowShapes.comparable(
                Objects.requireNonNull(RowType.of(call.type(0))), Objects.requireNonNull(RowType.of(call.type(1))));
        return new RowOrder(type, RowImages::imageOrder);
    }

    private static ValueOrder imageOrder(SqlType field) {
        return switch (field.layout()) {
            case LONG, DOUBLE -> (a, aRow, b, bRow) -> Long.compareUnsigned(bits(a, aRow), bits(b, bRow));
            case DECIMAL -> (a, aRow, b, bRow) -> String.valueOf(a.get(aRow)).compareTo(String.valueOf(b.get(bRow)));
            case BYTES ->
                field instanceof RowType row
                        ? new RowOrder(row, RowImages::imageOrder)
                        : ValueOrder.ofLayout(Layout.BYTES);
        };
    }

    private static long bits(Vector values, int row) {
        return values instanceof DoubleVector doubles
                ? Double.doubleToLongBits(doubles.values()[row])
                : ((LongVector) values).values()[row];
    }
}
