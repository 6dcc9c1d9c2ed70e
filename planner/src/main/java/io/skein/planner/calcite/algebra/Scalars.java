package io.skein.planner.calcite.algebra;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Converts between our expressions and Calcite's. */
public final class Scalars {
    public static final RexBuilder BUILDER = new RexBuilder(Types.FACTORY);

    private Scalars() {}

    /** An expression of which the caller converts the columns, and any other part for which it does not answer null. */
    public static RexNode convert(Expr expression, Function<Expr, @Nullable RexNode> special) {
        RexNode converted = special.apply(expression);
        if (converted != null) {
            return converted;
        }
        RelDataType type = Types.of(expression.type(), true);
        if (expression instanceof Expr.Parameter parameter) {
            return BUILDER.makeDynamicParam(type, parameter.slot());
        }
        if (expression instanceof Expr.Constant constant) {
            return constant(constant, type);
        }
        if (expression instanceof Expr.Not not && not.operand() instanceof Expr.IsNull test) {
            return BUILDER.makeCall(SqlStdOperatorTable.IS_NOT_NULL, convert(test.operand(), special));
        }
        List<RexNode> operands = expression.operands().stream()
                .map(operand -> convert(operand, special))
                .toList();
        if (expression instanceof Expr.Case) {
            return BUILDER.makeCall(type, SqlStdOperatorTable.CASE, operands);
        }
        // A COALESCE of one operand relabels it, which Calcite would undo.
        if (expression instanceof Expr.Coalesce && operands.size() > 1) {
            return BUILDER.makeCall(type, SqlStdOperatorTable.COALESCE, operands);
        }
        SqlOperator logical = logicalOperator(expression);
        if (logical == null) {
            return BUILDER.makeCall(type, new OpaqueOperator(expression), operands);
        }
        RexNode call = BUILDER.makeCall(logical, operands);
        return expression instanceof Expr.And || expression instanceof Expr.Or ? RexUtil.flatten(BUILDER, call) : call;
    }

    private static RexNode constant(Expr.Constant constant, RelDataType nullableType) {
        if (constant.value() == null) {
            return BUILDER.makeNullLiteral(nullableType);
        }
        return constant.type().equals(BuiltinTypes.BOOLEAN)
                ? BUILDER.makeLiteral(constant.equals(Expr.Constant.TRUE))
                : BUILDER.makeCall(Types.of(constant.type(), false), new OpaqueOperator(constant), List.of());
    }

    private static @Nullable SqlOperator logicalOperator(Expr expression) {
        if (expression instanceof Expr.Compare compare) {
            return operator(compare.comparison());
        }
        if (expression instanceof Expr.And) {
            return SqlStdOperatorTable.AND;
        }
        if (expression instanceof Expr.Or) {
            return SqlStdOperatorTable.OR;
        }
        if (expression instanceof Expr.Not) {
            return SqlStdOperatorTable.NOT;
        }
        return expression instanceof Expr.IsNull ? SqlStdOperatorTable.IS_NULL : null;
    }

    public static SqlOperator operator(Comparison comparison) {
        return switch (comparison) {
            case EQUAL -> SqlStdOperatorTable.EQUALS;
            case NOT_EQUAL -> SqlStdOperatorTable.NOT_EQUALS;
            case LESS -> SqlStdOperatorTable.LESS_THAN;
            case LESS_OR_EQUAL -> SqlStdOperatorTable.LESS_THAN_OR_EQUAL;
            case GREATER -> SqlStdOperatorTable.GREATER_THAN;
            case GREATER_OR_EQUAL -> SqlStdOperatorTable.GREATER_THAN_OR_EQUAL;
            case DISTINCT -> SqlStdOperatorTable.IS_DISTINCT_FROM;
            case NOT_DISTINCT -> SqlStdOperatorTable.IS_NOT_DISTINCT_FROM;
        };
    }

    /** An expression without subqueries or correlation variables. */
    public static Expr toExpr(RexNode node) {
        SqlType type = Types.sqlType(node.getType());
        if (node instanceof RexInputRef column) {
            return new Expr.Column(column.getIndex(), type);
        }
        if (node instanceof RexDynamicParam parameter) {
            return new Expr.Parameter(parameter.getIndex(), type);
        }
        if (node instanceof RexLiteral literal) {
            return new Expr.Constant(datum(literal), type);
        }
        if (!(node instanceof RexCall call) || node instanceof RexSubQuery) {
            throw new IllegalArgumentException("not a plain expression: " + node);
        }
        List<Expr> operands = Lists.map(call.getOperands(), Scalars::toExpr);
        return call.getOperator() instanceof OpaqueOperator opaque
                ? Operands.replace(opaque.template(), operands)
                : standardCall(call, operands, type);
    }

    private static @Nullable Object datum(RexLiteral literal) {
        if (literal.isNull()) {
            return null;
        }
        return literal.getTypeName() == SqlTypeName.BOOLEAN
                ? Long.valueOf(literal.isAlwaysTrue() ? 1 : 0)
                : literal.getValueAs(Long.class);
    }

    private static Expr standardCall(RexCall call, List<Expr> operands, SqlType type) {
        Expr first = operands.get(0);
        for (Comparison comparison : Comparison.values()) {
            if (call.isA(operator(comparison).getKind())) {
                return new Expr.Compare(comparison, first, operands.get(1));
            }
        }
        return switch (call.getKind()) {
            case AND -> new Expr.And(operands);
            case OR -> new Expr.Or(operands);
            case NOT -> new Expr.Not(first);
            case IS_NULL -> new Expr.IsNull(first);
            case IS_NOT_NULL -> new Expr.Not(new Expr.IsNull(first));
            case CASE -> new Expr.Case(operands, type);
            case COALESCE -> new Expr.Coalesce(operands, type);
            default -> throw new IllegalArgumentException("not an operator of ours: " + call);
        };
    }
}
