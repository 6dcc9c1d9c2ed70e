package io.skein.core.function.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.Signature;
import io.skein.core.type.TypePattern;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Vector;

/** {@code mode}: the most frequent value, or the first of several. */
final class Mode extends OrderedSet {
    static final Aggregate FUNCTION =
            function(Signature.of("mode", TypePattern.Polymorphic.ELEMENT, TypePattern.Polymorphic.ELEMENT), Mode::new);

    private final ValueOrder order;
    private final Vector current;
    private final Vector best;
    private long currentStart;
    private long bestLength;

    private Mode(CallSite site, StateTable table) {
        super(site, table);
        order = site.result().order();
        current = Vector.of(site.result());
        best = Vector.of(site.result());
    }

    @Override
    public void select(Vector[] columns, int first, int row, RankedValues values, Vector result) {
        if (values.count() == 0) {
            result.setNull(row);
        } else {
            values.copyMostFrequent(result, row);
        }
    }

    @Override
    void begin(Vector[] arguments, int row, long count) {
        bestLength = 0;
    }

    @Override
    void visit(Vector values, int row, long rank) {
        if (rank == 0 || order.compare(values, row, current, 0) != 0) {
            keep(current, values, row);
            currentStart = rank;
        }
        if (rank - currentStart == bestLength) {
            keep(best, current, 0);
            bestLength++;
        }
    }

    @Override
    void finish(Vector result, int row) {
        result.copyRow(row, best, 0);
    }

    private static void keep(Vector holder, Vector source, int row) {
        holder.reset(1);
        holder.copyRow(0, source, row);
    }
}
