package io.skein.core.type.array;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Orders arrays element by element, with NULL last and a prefix first. Their shapes break a tie. */
final class ArrayOrder implements ValueOrder {
    private final ValueOrder elements;
    private final Vector left;
    private final Vector right;

    ArrayOrder(SqlType element) {
        this.elements = element.order();
        this.left = Vector.of(element);
        this.right = Vector.of(element);
    }

    @Override
    public int compare(Vector a, int aRow, Vector b, int bRow) {
        int leftCount = ArrayValue.unpack((BytesVector) a, aRow, left);
        int rightCount = ArrayValue.unpack((BytesVector) b, bRow, right);
        for (int i = 0; i < Math.min(leftCount, rightCount); i++) {
            int order = elements.compareNullsLast(left, i, right, i);
            if (order != 0) {
                return order;
            }
        }
        return leftCount == rightCount
                ? ArrayValue.shape((BytesVector) a, aRow).compareTo(ArrayValue.shape((BytesVector) b, bRow))
                : Integer.compare(leftCount, rightCount);
    }
}
