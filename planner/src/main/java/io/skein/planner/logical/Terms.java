package io.skein.planner.logical;

import io.skein.core.expr.Expr;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.ImmutableBitSet;

/** Builds and takes apart row expressions. Operands keep their order, which decides what is evaluated for a row. */
public final class Terms {
    public static final RexNode TRUE = Scalars.BUILDER.makeLiteral(true);
    public static final RexNode FALSE = Scalars.BUILDER.makeLiteral(false);

    /** As an OFFSET or a LIMIT, none. */
    public static final RexNode NO_BIGINT = of(new Expr.Constant(null, BuiltinTypes.BIGINT));

    private static final RelDataType NULLABLE_BOOLEAN = Types.of(BuiltinTypes.BOOLEAN, true);

    private Terms() {}

    public static RexNode column(RelNode node, int index) {
        return RexInputRef.of(index, node.getRowType());
    }

    public static RexNode bigint(long value) {
        return of(new Expr.Constant(value, BuiltinTypes.BIGINT));
    }

    public static RexNode of(Expr expression) {
        return Scalars.convert(
                expression,
                part -> part instanceof Expr.Column column
                        ? new RexInputRef(column.index(), Types.of(column.type(), true))
                        : null);
    }

    public static RexNode call(SqlOperator operator, RexNode... operands) {
        return Scalars.BUILDER.makeCall(operator, operands);
    }

    public static RexNode equal(RexNode first, RexNode second) {
        return Scalars.BUILDER.makeCall(NULLABLE_BOOLEAN, SqlStdOperatorTable.EQUALS, List.of(first, second));
    }

    public static RexNode isNotTrue(RexNode condition) {
        return call(SqlStdOperatorTable.IS_DISTINCT_FROM, condition, TRUE);
    }

    /** {@code CASE WHEN condition THEN value ELSE otherwise END}. */
    public static RexNode choose(RexNode condition, RexNode value, RexNode otherwise) {
        return condition.equals(TRUE)
                ? value
                : Scalars.BUILDER.makeCall(
                        nullable(value.getType()), SqlStdOperatorTable.CASE, List.of(condition, value, otherwise));
    }

    /** The value where the condition is true, and NULL elsewhere. */
    public static RexNode onlyIf(RexNode condition, RexNode value) {
        return choose(condition, value, of(new Expr.Constant(null, Types.sqlType(value.getType()))));
    }

    /** Unlike Calcite's own, it keeps a repeated term, which may be volatile. */
    public static RexNode and(List<RexNode> terms) {
        return connect(
                SqlStdOperatorTable.AND,
                terms.stream().flatMap(term -> conjuncts(term).stream()).toList(),
                TRUE);
    }

    /** Unlike Calcite's own, it keeps IS NULL of a column typed NOT NULL, which may have moved above an outer join. */
    public static RexNode or(List<RexNode> terms) {
        List<RexNode> branches = terms.stream()
                .flatMap(term -> (term.isA(SqlKind.OR) ? operands(term) : List.of(term)).stream())
                .filter(term -> !term.equals(FALSE))
                .toList();
        return connect(SqlStdOperatorTable.OR, branches, FALSE);
    }

    public static List<RexNode> conjuncts(RexNode condition) {
        if (condition.isA(SqlKind.AND)) {
            return ((RexCall) condition).getOperands();
        }
        return condition.equals(TRUE) ? List.of() : List.of(condition);
    }

    public static List<RexNode> operands(RexNode term) {
        return term instanceof RexCall call ? call.getOperands() : List.of();
    }

    /** The column that the term is, or -1. */
    public static int columnOf(RexNode term) {
        return term instanceof RexInputRef column ? column.getIndex() : -1;
    }

    public static ImmutableBitSet columns(RexNode term) {
        return columns(List.of(term));
    }

    public static ImmutableBitSet columns(List<RexNode> terms) {
        return RelOptUtil.InputFinder.bits(terms, null);
    }

    /** Whether the term has one value for all rows of a run. */
    public static boolean isInvariant(RexNode term) {
        return !any(term, RexInputRef.class::isInstance) && Effects.isDeterministic(term);
    }

    public static boolean readsAny(RexNode term, ImmutableBitSet slots) {
        return any(term, part -> part instanceof RexDynamicParam parameter && slots.get(parameter.getIndex()));
    }

    /** Whether the term or any part of it passes the test. */
    public static boolean any(RexNode term, Predicate<RexNode> test) {
        if (test.test(term)) {
            return true;
        }
        for (RexNode operand : operands(term)) {
            if (any(operand, test)) {
                return true;
            }
        }
        return false;
    }

    public static RexNode shift(RexNode term, int distance) {
        return distance == 0 ? term : renumber(term, column -> column + distance);
    }

    public static List<RexNode> shift(List<RexNode> terms, int distance) {
        return terms.stream().map(term -> shift(term, distance)).toList();
    }

    public static RexNode renumber(RexNode term, IntUnaryOperator numbers) {
        return replaceColumns(term, column -> new RexInputRef(numbers.applyAsInt(column.getIndex()), column.getType()));
    }

    /** The term over the input of a projection, where it was over its output. */
    public static RexNode substitute(RexNode term, List<RexNode> projection) {
        return replaceColumns(term, column -> projection.get(column.getIndex()));
    }

    public static List<RexNode> substitute(List<RexNode> terms, List<RexNode> projection) {
        return terms.stream().map(term -> substitute(term, projection)).toList();
    }

    /** How many parts {@link #substitute} adds by writing out a column's expression more than once. */
    public static long growthBySubstituting(List<RexNode> terms, List<RexNode> projection) {
        long growth = 0;
        for (int column : columns(terms)) {
            RexNode term = projection.get(column);
            if (!operands(term).isEmpty()) {
                growth += (count(terms, part -> columnOf(part) == column) - 1) * count(List.of(term), part -> true);
            }
        }
        return growth;
    }

    private static long count(List<RexNode> terms, Predicate<RexNode> test) {
        long count = 0;
        for (RexNode term : terms) {
            count += (test.test(term) ? 1 : 0) + count(operands(term), test);
        }
        return count;
    }

    public static RexNode replaceColumns(RexNode term, Function<RexInputRef, RexNode> replacement) {
        return replaceLeaves(term, leaf -> leaf instanceof RexInputRef column ? replacement.apply(column) : leaf);
    }

    public static RexNode replaceLeaves(RexNode term, UnaryOperator<RexNode> replacement) {
        if (!(term instanceof RexCall call)) {
            return replacement.apply(term);
        }
        List<RexNode> operands = new ArrayList<>();
        call.getOperands().forEach(operand -> operands.add(replaceLeaves(operand, replacement)));
        return withOperands(call, operands);
    }

    /** The same operation. Its new operands may be NULL where the old ones could not, and its type allows for that. */
    public static RexNode withOperands(RexCall call, List<RexNode> operands) {
        if (areSame(operands, call.getOperands())) {
            return call;
        }
        return switch (call.getKind()) {
            case AND -> and(operands);
            case OR -> or(operands);
            case IS_NULL, IS_NOT_NULL, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> call.clone(call.getType(), operands);
            default -> call.clone(nullable(call.getType()), operands);
        };
    }

    @SuppressWarnings("ReferenceEquality") // Calcite calls two references to a column equal, whatever their types.
    private static boolean areSame(List<RexNode> first, List<RexNode> second) {
        for (int i = 0; i < first.size(); i++) {
            if (first.get(i) != second.get(i)) {
                return false;
            }
        }
        return true;
    }

    static RelDataType nullable(RelDataType type) {
        return type.isNullable() ? type : Types.FACTORY.createTypeWithNullability(type, true);
    }

    private static RexNode connect(SqlOperator connective, List<RexNode> terms, RexNode neutral) {
        if (terms.size() < 2) {
            return terms.isEmpty() ? neutral : terms.get(0);
        }
        boolean nullable = terms.stream().anyMatch(term -> term.getType().isNullable());
        return Scalars.BUILDER.makeCall(nullable ? NULLABLE_BOOLEAN : TRUE.getType(), connective, terms);
    }
}
