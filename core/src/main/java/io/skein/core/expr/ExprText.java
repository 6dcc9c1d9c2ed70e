package io.skein.core.expr;

import io.skein.core.function.FunctionProperty;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Numeric;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An expression as EXPLAIN prints it. */
public final class ExprText {
    /** A long IN list would hide the plan. */
    private static final int MOST_VALUES_SHOWN = 100;

    private final List<String> columnNames;

    private ExprText(List<String> columnNames) {
        this.columnNames = columnNames;
    }

    public static String of(Expr expr, List<String> columnNames) {
        return new ExprText(columnNames).text(expr);
    }

    private String text(Expr expr) {
        if (expr instanceof Expr.Column column) {
            return columnNames.get(column.index());
        }
        if (expr instanceof Expr.Constant constant) {
            return literal(constant.value(), constant.type());
        }
        if (expr instanceof Expr.Parameter parameter) {
            return "$" + (parameter.slot() + 1);
        }
        List<String> operands = expr.operands().stream().map(this::text).toList();
        if (expr instanceof Expr.Call call) {
            return call(call, operands);
        }
        if (expr instanceof Expr.Case) {
            return caseOf(operands);
        }
        if (expr instanceof Expr.Coalesce) {
            return "COALESCE(" + String.join(", ", operands) + ")";
        }
        return "(" + condition(expr, operands) + ")";
    }

    private static String condition(Expr expr, List<String> operands) {
        if (expr instanceof Expr.Compare compare) {
            return String.join(" " + compare.comparison().symbol() + " ", operands);
        }
        if (expr instanceof Expr.Not) {
            return "NOT " + operands.get(0);
        }
        if (expr instanceof Expr.IsNull) {
            return operands.get(0) + " IS NULL";
        }
        if (expr instanceof Expr.In in) {
            String shown = in.values().stream()
                    .limit(MOST_VALUES_SHOWN)
                    .map(value -> literal(value, in.operand().type()))
                    .collect(Collectors.joining(", "));
            return operands.get(0) + " IN (" + shown + (in.values().size() > MOST_VALUES_SHOWN ? ", ...)" : ")");
        }
        if (expr instanceof Expr.Quantified quantified) {
            String array = (quantified.all() ? "ALL (" : "ANY (") + operands.get(1) + ")";
            String test = of(quantified.test(), List.of(operands.get(0), array));
            return test.startsWith("(") ? test.substring(1, test.length() - 1) : test;
        }
        return String.join(expr instanceof Expr.Or ? " OR " : " AND ", operands);
    }

    private static String call(Expr.Call call, List<String> operands) {
        String name = call.function().signature().name();
        if (call.function().has(FunctionProperty.CAST)) {
            return "(" + operands.get(0) + ")::" + call.type();
        }
        if (name.startsWith(".")) {
            return "(" + operands.get(0) + ")" + name;
        }
        if (name.startsWith("[")) {
            return subscripted(operands, name.equals("[:]") ? 2 : 1);
        }
        if (Character.isLetter(name.charAt(0))) {
            return name + "(" + String.join(", ", operands) + ")";
        }
        return "(" + (operands.size() == 1 ? name + " " : "") + String.join(" " + name + " ", operands) + ")";
    }

    private static String subscripted(List<String> operands, int perDimension) {
        StringBuilder text = new StringBuilder(operands.get(0));
        for (int at = 1; at < operands.size(); at += perDimension) {
            text.append('[')
                    .append(String.join(":", operands.subList(at, at + perDimension)))
                    .append(']');
        }
        return text.toString();
    }

    private static String caseOf(List<String> operands) {
        StringBuilder text = new StringBuilder("CASE");
        int otherwise = operands.size() - 1;
        for (int when = 0; when < otherwise; when += 2) {
            text.append(" WHEN ").append(operands.get(when)).append(" THEN ").append(operands.get(when + 1));
        }
        return text.append(" ELSE ")
                .append(operands.get(otherwise))
                .append(" END")
                .toString();
    }

    private static String literal(@Nullable Object value, SqlType type) {
        if (value == null) {
            return "NULL";
        }
        if (type.kind() == TypeKind.BOOLEAN) {
            return String.valueOf(value.equals(1L));
        }
        String text = TextForm.of(type, Zone.UTC).print(value);
        boolean bare = type.kind().isInteger() || (value instanceof Numeric number && number.isFinite());
        return bare ? text : "'" + text.replace("'", "''") + "'::" + type.withoutModifiers();
    }
}
