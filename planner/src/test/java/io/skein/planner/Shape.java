package io.skein.planner;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.ExprText;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableRead;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A plan on one line, such as {@code GatherMerge > Sort > big[(g = 1)]}. Projections that only pick columns are left out. */
public final class Shape {
    private Shape() {}

    public static String of(Plan plan) {
        List<String> inputs = plan.inputs().stream().map(Shape::of).toList();
        if (plan instanceof Plan.PartitionScan) {
            return inputs.get(0);
        }
        if (plan instanceof Plan.Project project
                && project.expressions().stream().allMatch(Expr.Column.class::isInstance)) {
            return inputs.get(0);
        }
        return switch (inputs.size()) {
            case 0 -> name(plan);
            case 1 -> name(plan) + " > " + inputs.get(0);
            default -> name(plan) + "(" + String.join(", ", inputs) + ")";
        };
    }

    private static String name(Plan plan) {
        String name = plan.getClass().getSimpleName();
        if (plan instanceof Plan.SeqScan scan) {
            return scan.read().alias() + filter(scan.read());
        }
        if (plan instanceof Plan.IndexScan scan) {
            return (scan.backward() ? "backward " : "") + scan.index().name() + "*"
                    + scan.ranges().size() + filter(scan.read());
        }
        if (plan instanceof Plan.PartitionAppend append) {
            String order = append.order() == PartitionSet.Order.FORWARD
                    ? ""
                    : append.order().name().toLowerCase(Locale.ROOT) + " ";
            return order + "Append*" + Math.round(append.partitions().expected());
        }
        if (plan instanceof Plan.Join join) {
            return name + " " + join.kind();
        }
        if (plan instanceof Plan.Aggregate aggregate) {
            String phase = aggregate.phase() == Plan.Aggregate.Phase.SINGLE ? "" : aggregate.phase() + " ";
            return phase + (aggregate.sorted() ? "Group" : "") + name;
        }
        return plan instanceof Plan.Sort sort && sort.bound() != null ? "TopN" : name;
    }

    private static String filter(TableRead read) {
        List<String> names =
                read.table().columns().stream().map(ColumnDefinition::name).toList();
        return read.filter().conjuncts().stream()
                .map(conjunct -> ExprText.of(conjunct, names))
                .collect(Collectors.joining());
    }
}
