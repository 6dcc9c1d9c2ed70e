package io.skein.planner.physical.lower;

import io.skein.planner.physical.Collations;
import io.skein.planner.physical.PhysicalRel;
import java.util.function.IntUnaryOperator;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;

/**
 * What the node above would like.
 *
 * @param order saves it work; an input need not have it
 * @param fraction of the rows that it is expected to read
 * @param parallel whether a Gather may stand here
 */
record Demand(RelCollation order, double fraction, boolean parallel) {
    /** All rows, in any order. */
    Demand all() {
        return all(RelCollations.EMPTY);
    }

    Demand all(RelCollation useful) {
        return new Demand(useful, 1, parallel);
    }

    Demand ordered(RelCollation useful) {
        return new Demand(useful, fraction, parallel);
    }

    Demand serial() {
        return new Demand(order, fraction, false);
    }

    /** For a node that runs many times. */
    Demand repeated() {
        return new Demand(RelCollations.EMPTY, 1, false);
    }

    /** For an input that has the columns under other numbers, or not at all (-1). */
    Demand renumbered(IntUnaryOperator numbers) {
        boolean complete = order.getKeys().stream().allMatch(column -> numbers.applyAsInt(column) >= 0);
        return complete ? ordered(Collations.renumber(order, numbers)) : all();
    }

    boolean isMetBy(PhysicalRel plan) {
        return !order.getKeys().isEmpty() && plan.collation().satisfies(order);
    }
}
