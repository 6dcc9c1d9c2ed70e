package io.skein.exec.operator.partition;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.PartitionWalk;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.plan.partition.Pruner;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The pruning steps of one node, and what the joins above it have added for this run. */
final class Pruning {
    private final Plan.PartitionAppend plan;
    private final Participant participant;
    private final Pruner pruner;
    private final BitSet keyPositions;
    private final List<Restriction> restrictions = new ArrayList<>();

    private record Restriction(int column, KeyFilter filter) {}

    Pruning(Plan.PartitionAppend plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.pruner = new Pruner(plan.partitions().tree(), participant);
        this.keyPositions = plan.partitions().tree().keyPositions();
    }

    void add(int column, KeyFilter filter) {
        restrictions.add(new Restriction(column, filter));
    }

    /** Ends a run. */
    void reset() {
        restrictions.clear();
    }

    /** Hands the joins' filters on to what reads one leaf. A list of keys has done its work by then. */
    void restrict(Operator input) {
        for (int i = 0; i < restrictions.size(); i++) {
            Restriction restriction = restrictions.get(i);
            if (restriction.filter.fewKeys() == null) {
                input.restrict(restriction.column, restriction.filter);
            }
        }
    }

    PartitionWalk survivors() {
        PruneStep step = plan.partitions().pruning();
        for (int i = 0; i < restrictions.size(); i++) {
            step = PruneStep.and(List.of(step, stepOf(restrictions.get(i))));
        }
        return pruner.walk(step, plan.order() == PartitionSet.Order.BACKWARD);
    }

    private PruneStep stepOf(Restriction restriction) {
        int position = plan.partitions().positions().get(restriction.column);
        if (position < 0
                || !keyPositions.get(position)
                || !participant.execution().settings().get(Setting.ENABLE_PARTITION_PRUNING)) {
            return PruneStep.KEEP_ALL;
        }
        SqlType type = plan.types().get(restriction.column);
        Expr.Column column = new Expr.Column(position, type);
        KeyFilter filter = restriction.filter;
        List<Object> keys = filter.fewKeys();
        if (type.kind() == TypeKind.ARRAY) {
            return PruneStep.KEEP_ALL;
        }
        if (keys != null) {
            return PruneStep.Compare.each(column, Comparison.EQUAL, type, keys, false)
                    .evaluate(participant);
        }
        return PruneStep.and(List.of(
                bound(column, Comparison.GREATER_OR_EQUAL, filter.least()),
                bound(column, Comparison.LESS_OR_EQUAL, filter.greatest())));
    }

    private PruneStep bound(Expr.Column column, Comparison comparison, long key) {
        return new PruneStep.Compare(column, comparison, new Expr.Constant(key, column.type())).evaluate(participant);
    }
}
