package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.plan.JoinKind;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Inner rows can be grouped or ranked for all outer rows at once only if equalities alone say which belong to which.
 * Where a subquery reads the outer row in other ways, its rows are first joined with the distinct outer values that it
 * reads. Each pair then belongs to the outer rows that have exactly these values.
 */
final class OuterValues {
    /** With fewer groups, most rows pair with most others, and a scan for each outer row is faster than the join. */
    private static final double FEWEST_GROUPS = 16;

    private final Lifted subquery;
    private final Correlation correlation;
    private final OuterRow outer;
    private final List<RexNode> terms;
    private final List<RexNode> parameters;

    OuterValues(Lifted subquery, OuterRow outer) {
        this.subquery = subquery;
        this.correlation = Correlation.of(subquery.conditions(), outer);
        this.outer = outer;
        this.terms = Lists.concat(subquery.conditions(), subquery.values());
        this.parameters = outer.parametersIn(terms);
    }

    /** Whether the join keeps every answer and every error, and has far fewer pairs than a nested loop. */
    boolean canBeJoined(Estimator estimator) {
        boolean safe = outer.isRepeatable()
                && parameters.stream().allMatch(this::treatsEqualValuesAlike)
                && Effects.isHarmless(correlation.keys())
                && (correlation.local().isEmpty() || Effects.isHarmless(correlation.others()));
        List<RexNode> searchable =
                correlation.others().stream().filter(outer::isSearchable).toList();
        boolean narrow = searchable.size() > 1
                || searchable.stream().anyMatch(test -> test.isA(SqlKind.OR) || outer.meets(test));
        double groups = estimator
                .of(subquery.input())
                .groups(Terms.columns(correlation.keys()).asList());
        return safe
                && (groups >= FEWEST_GROUPS
                        || (narrow && estimator.rows(outer.rows()) >= DecorrelationRule.RUNS_PER_SORT));
    }

    /** The same subquery, which now reads the outer row in equalities only. */
    Lifted join(List<RexNode> guards) {
        List<RexNode> invariant =
                correlation.matches().stream().filter(Terms::isInvariant).toList();
        RelNode asking = Nodes.filter(outer.rows(), outer.joined(Lists.concat(guards, invariant)));
        RelNode distinct =
                Nodes.aggregate(Nodes.project(asking, outer.joined(parameters)), parameters.size(), List.of());
        int width = Nodes.width(subquery.input());
        List<RexNode> columns = Terms.shift(Nodes.columns(distinct), width);
        List<RexNode> linking = subquery.conditions().stream()
                .filter(condition -> outer.isReadBy(condition) && !Terms.isInvariant(condition))
                .toList();
        KindedJoin pairs = KindedJoin.of(subquery.input(), distinct, JoinKind.INNER, replace(linking, columns));
        ImmutableBitSet present = Effects.rejectsNullIn(pairs.condition());
        List<RexNode> conditions = new ArrayList<>(correlation.local());
        for (int i = 0; i < parameters.size(); i++) {
            Comparison same = present.get(width + i) ? Comparison.EQUAL : Comparison.NOT_DISTINCT;
            conditions.add(Terms.call(Scalars.operator(same), columns.get(i), parameters.get(i)));
        }
        return new Lifted(pairs, conditions, replace(subquery.values(), columns));
    }

    private List<RexNode> replace(List<RexNode> original, List<RexNode> columns) {
        return Lists.map(
                original,
                term -> Terms.replaceLeaves(
                        term, leaf -> parameters.contains(leaf) ? columns.get(parameters.indexOf(leaf)) : leaf));
    }

    /** One value stands for all that equal it, but anything except a comparison might tell 1.0 from 1.00. */
    private boolean treatsEqualValuesAlike(RexNode parameter) {
        SqlType type = Types.sqlType(parameter.getType());
        if ((type.layout() == Layout.LONG && type.equalsAsLayout())
                || type.kind() == TypeKind.TEXT
                || type.kind() == TypeKind.VARCHAR) {
            return true;
        }
        return !terms.contains(parameter)
                && terms.stream()
                        .noneMatch(term -> Terms.any(
                                term,
                                part -> !part.isA(SqlKind.BINARY_COMPARISON)
                                        && Terms.operands(part).contains(parameter)));
    }
}
