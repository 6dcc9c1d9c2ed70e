package io.skein.core.function.cast;

import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.Function;

/** Converts an array by converting each of its elements. */
final class ElementwiseKernel {
    private final Kernel elementKernel;
    private final Vector[] present;
    private final Vector converted;
    private final Selection selection = new Selection();

    private ElementwiseKernel(CallSite elementSite, Function<CallSite, Kernel> elementKernels) {
        this.elementKernel = elementKernels.apply(elementSite);
        this.present = new Vector[] {Vector.of(elementSite.arguments().get(0))};
        this.converted = Vector.of(elementSite.result());
    }

    static Kernel of(CallSite site, Function<CallSite, Kernel> elementKernels) {
        List<SqlType> from = List.of(site.arguments().get(0).elementType());
        CallSite elementSite = new CallSite(from, site.result().elementType(), site.environment());
        return Row.kernel(site, new ElementwiseKernel(elementSite, elementKernels)::convert);
    }

    private void convert(Row row) {
        Vector elements = row.elements(0);
        int size = row.size(0);
        int[] rows = selection.withRoom(size);
        int count = 0;
        for (int i = 0; i < size; i++) {
            rows[count] = i;
            count += elements.isNull(i) ? 0 : 1;
        }
        present[0].gather(elements, rows, count);
        converted.reset(count);
        elementKernel.apply(present, count, converted);
        ArrayValue.Builder array = row.arrayBuilder();
        array.reshape(row.shape(0));
        int next = 0;
        for (int i = 0; i < size; i++) {
            if (elements.isNull(i)) {
                array.addNull();
            } else {
                array.add(converted, next++);
            }
        }
        row.setArray(array);
    }
}
