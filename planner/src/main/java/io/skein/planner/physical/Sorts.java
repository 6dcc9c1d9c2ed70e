package io.skein.planner.physical;

import io.skein.core.plan.Plan;
import io.skein.core.plan.RankLimit;
import io.skein.core.plan.WindowCall;
import io.skein.core.setting.Setting;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.physical.cost.Work;
import java.util.List;
import org.apache.calcite.rel.RelCollation;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that order rows, and those that rely on an order. */
public final class Sorts {
    private Sorts() {}

    /** The input itself, if it has that order already. */
    public static PhysicalRel ordered(PhysicalRel input, RelCollation order) {
        return input.collation().satisfies(order) ? input : sort(input, order, null, input.rows());
    }

    /** @param needed how many rows the bound lets through, in each share */
    public static PhysicalRel sort(
            PhysicalRel input, RelCollation order, Plan.@Nullable RowRange bound, double needed) {
        NodeDraft draft = NodeDraft.over(input);
        double kept = Math.min(input.rows(), needed * draft.sharers());
        return draft.collation(order)
                .rows(kept)
                .enabledBy(Setting.ENABLE_SORT)
                .blocks(Work.sort(input.rows(), kept, input.columns().width()))
                .streams(Work.copy(kept, 1))
                .build(output -> new Plan.Sort(output, input.plan(), SortKeyCollations.toKeys(order), bound));
    }

    /** @param needed how many rows the limit lets through, in each share */
    public static PhysicalRel groupTopN(PhysicalRel input, RankLimit limit, double needed) {
        NodeDraft draft = NodeDraft.over(input);
        double kept = Math.min(input.rows(), needed * draft.sharers());
        return draft.rows(kept)
                .blocks(Work.hashLookup(input.rows(), needed)
                        + Work.hashInsert(kept, 2 * input.columns().width()))
                .build(output -> new Plan.GroupTopN(output, input.plan(), limit));
    }

    /** @param groups in all shares together */
    public static PhysicalRel unique(PhysicalRel input, List<Integer> keys, double groups) {
        NodeDraft draft = NodeDraft.over(input);
        return draft.rows(Math.min(input.rows(), groups * draft.sharers()))
                .streams(
                        Work.copy(input.rows(), 1 + input.columns().select(keys).width()))
                .build(output -> new Plan.Unique(output, input.plan(), keys));
    }

    public static PhysicalRel window(
            PhysicalRel input, List<Integer> partition, List<SortKey> order, List<WindowCall> calls) {
        OutputColumns columns = input.columns();
        for (WindowCall call : calls) {
            String text = Groupings.text(call.function(), call.arguments(), false, input.columns());
            columns = columns.plus(OutputColumns.of(text + " OVER (?)", call.type()));
        }
        return NodeDraft.over(input)
                .columns(columns)
                .streams(Work.copy(input.rows(), columns.width() + 10 * calls.size()))
                .build(output -> new Plan.Window(output, input.plan(), partition, order, calls));
    }
}
