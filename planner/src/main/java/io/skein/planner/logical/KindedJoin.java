package io.skein.planner.logical;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.calcite.algebra.Types;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * A join of any kind that keeps or filters its left rows, or a full one. With bindings it is dependent: its right input
 * reads columns of the left row as parameters. Its expressions read the left columns and then the right ones.
 */
public final class KindedJoin extends BiRel {
    private final JoinKind kind;
    private final RexNode condition;
    private final RexNode test;
    private final List<Binding> bindings;

    /** @param test of a MARK join, as in {@link JoinCondition} */
    public KindedJoin(
            RelNode left, RelNode right, JoinKind kind, RexNode condition, RexNode test, List<Binding> bindings) {
        super(left.getCluster(), left.getCluster().traitSet(), left, right);
        this.kind = kind;
        this.condition = condition;
        this.test = test;
        this.bindings = bindings;
    }

    public static KindedJoin of(RelNode left, RelNode right, JoinKind kind, List<RexNode> conjuncts) {
        return new KindedJoin(left, right, kind, Terms.and(conjuncts), Terms.TRUE, List.of());
    }

    /** The inner join on these left columns and the first right ones, in which NULL matches NULL, as in a group. */
    public static KindedJoin onSameValues(RelNode left, List<Integer> keys, RelNode right) {
        List<RexNode> equalities = new ArrayList<>();
        for (int key = 0; key < keys.size(); key++) {
            RexNode own = Terms.column(left, keys.get(key));
            RexNode other = Terms.shift(Terms.column(right, key), Nodes.width(left));
            equalities.add(
                    own.getType().isNullable()
                            ? Terms.call(SqlStdOperatorTable.IS_NOT_DISTINCT_FROM, own, other)
                            : Terms.equal(own, other));
        }
        return of(left, right, JoinKind.INNER, equalities);
    }

    public JoinKind kind() {
        return kind;
    }

    public RexNode condition() {
        return condition;
    }

    public List<RexNode> conjuncts() {
        return Terms.conjuncts(condition);
    }

    public RexNode test() {
        return test;
    }

    public List<Binding> bindings() {
        return bindings;
    }

    public boolean isDependent() {
        return !bindings.isEmpty();
    }

    public ImmutableBitSet slots() {
        return ImmutableBitSet.of(bindings.stream().map(Binding::slot).toList());
    }

    public int leftWidth() {
        return Nodes.width(left);
    }

    /** Whether the right columns follow the left ones in its rows. */
    public boolean yieldsRight() {
        return kind != JoinKind.SEMI && kind != JoinKind.ANTI && kind != JoinKind.MARK;
    }

    /** The conjuncts that equate an expression of each side. */
    public List<JoinEquality> equalities() {
        return conjuncts().stream()
                .flatMap(conjunct -> JoinEquality.of(conjunct, leftWidth()).stream())
                .toList();
    }

    public KindedJoin with(RelNode newLeft, RelNode newRight, JoinKind newKind, List<RexNode> conjuncts) {
        return new KindedJoin(newLeft, newRight, newKind, Terms.and(conjuncts), test, bindings);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new KindedJoin(inputs.get(0), inputs.get(1), kind, condition, test, bindings);
    }

    @Override
    protected RelDataType deriveRowType() {
        List<RelDataType> types = new ArrayList<>(kind == JoinKind.FULL ? nullable(left) : Nodes.types(left));
        if (kind == JoinKind.MARK) {
            types.add(Types.of(BuiltinTypes.BOOLEAN, true));
        } else if (yieldsRight()) {
            types.addAll(kind == JoinKind.INNER ? Nodes.types(right) : nullable(right));
        }
        return Nodes.row(types);
    }

    private static List<RelDataType> nullable(RelNode side) {
        return Nodes.types(side).stream().map(Terms::nullable).toList();
    }
}
