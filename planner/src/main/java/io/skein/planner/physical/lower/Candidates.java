package io.skein.planner.physical.lower;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.cost.Cost;
import io.skein.planner.physical.parallel.ParallelRules;
import io.skein.planner.physical.partition.PartitionWiseRules;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The plans of one logical node that may still be part of the best plan: the cheapest with and without the order that is
 * wanted, and with and without a Gather on top. A Gather may yet rise further, so only what is below it counts.
 */
final class Candidates {
    private final Demand demand;
    private final Map<Niche, PhysicalRel> cheapest = new LinkedHashMap<>();

    private record Niche(boolean ordered, boolean gathered) {}

    Candidates(Demand demand) {
        this.demand = demand;
    }

    /** Enters the plan, and what the rules make of it. */
    Candidates add(PhysicalRel plan) {
        expand(plan, this::keep);
        return this;
    }

    /** Enters one more node over the plan and over each of its alternatives. */
    void add(PhysicalRel plan, UnaryOperator<PhysicalRel> node) {
        expand(plan, alternative -> add(node.apply(alternative)));
    }

    /** The candidates of a node that does the same to each of these. */
    Candidates map(Demand above, UnaryOperator<PhysicalRel> node) {
        Candidates results = new Candidates(above);
        plans().forEach(plan -> results.add(node.apply(plan)));
        return results;
    }

    /** As {@link #map}, for a node that puts rows in the order demanded. A rule's alternative may have lost that order. */
    Candidates sort(Demand ordered, UnaryOperator<PhysicalRel> node) {
        return map(ordered, node).onlyOrdered();
    }

    /** Drops the plans that lack the order demanded. */
    Candidates onlyOrdered() {
        plans().removeIf(plan -> !plan.collation().satisfies(demand.order()));
        return this;
    }

    Collection<PhysicalRel> plans() {
        return cheapest.values();
    }

    /** As they stand, with no Gather rising further. */
    PhysicalRel best() {
        return plans().stream()
                .reduce((best, plan) -> cost(plan).isLessThan(cost(best)) ? plan : best)
                .orElseThrow();
    }

    /** The best to put below a Gather: one that has a Gather itself, if any does. */
    PhysicalRel bestShared() {
        PhysicalRel gathered = cheapest.get(new Niche(false, true));
        return gathered == null ? best() : gathered;
    }

    /** The best for rows that are to be inserted. Workers can store their own, so nothing would pass through its Gather. */
    PhysicalRel bestToLoad() {
        PhysicalRel shared = bestShared();
        PhysicalRel best = best();
        return Plan.Insert.isWorthSharing(shared.plan())
                        && costBelowGather(shared).isLessThan(cost(best))
                ? shared
                : best;
    }

    private void expand(PhysicalRel plan, Consumer<PhysicalRel> alternatives) {
        PartitionWiseRules.expand(
                plan, demand.parallel() ? serial -> ParallelRules.expand(serial, alternatives) : alternatives);
    }

    private void keep(PhysicalRel plan) {
        cheapest.merge(
                new Niche(demand.isMetBy(plan), plan.isGather()),
                plan,
                (kept, rival) -> costBelowGather(rival).isLessThan(costBelowGather(kept)) ? rival : kept);
    }

    private Cost cost(PhysicalRel plan) {
        return plan.cost().cutTo(demand.fraction());
    }

    private Cost costBelowGather(PhysicalRel plan) {
        return cost(plan.isGather() && plan.cost().disabled() == 0 ? plan.input() : plan);
    }
}
