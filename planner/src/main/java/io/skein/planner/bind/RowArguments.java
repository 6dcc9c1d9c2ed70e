package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Bytes;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Binds the arguments of calls. There is no type for rows, but the functions that are commonly given one, which are
 * {@code count} and those that make JSON, can take it as a JSON object instead.
 */
final class RowArguments {
    private static final Set<String> JSON_MAKERS = Set.of(
            "to_json",
            "to_jsonb",
            "json_agg",
            "jsonb_agg",
            "json_object_agg",
            "jsonb_object_agg",
            "json_build_object",
            "jsonb_build_object",
            "json_build_array",
            "jsonb_build_array");

    /** What {@code json_agg} puts before each row but the first. */
    private static final String LINE_BREAK = "\n ";

    private final Scope scope;
    private final CallBinder calls;

    /** A row's fields, and the condition under which the row itself is not NULL. */
    record Row(List<Field> fields, Expr present) {}

    RowArguments(Scope scope) {
        this.scope = scope;
        this.calls = new CallBinder(scope);
    }

    Expr bind(Expression.Call call, Expression argument) {
        String function = call.name().name();
        boolean counts = function.equals("count");
        Row row = counts || JSON_MAKERS.contains(function) ? row(argument) : null;
        if (row == null) {
            return scope.bind(argument);
        }
        if (!counts) {
            return ifPresent(row, object(row, function.equals("json_agg") ? LINE_BREAK : ""));
        }
        return ifPresent(row, call.aggregation().distinct() ? key(row) : Expr.Constant.TRUE);
    }

    /** The result of a call, put right if the call was {@code json_agg} of rows. */
    Expr result(Expression.Call call, Expr value) {
        if (!call.name().name().equals("json_agg") || row(call.arguments().get(0)) == null) {
            return value;
        }
        List<Expr> arguments = List.of(
                scope.coercions().cast(value, BuiltinTypes.TEXT),
                Literals.text("^[[]" + LINE_BREAK),
                Literals.text("["));
        return scope.coercions().cast(calls.scalar("regexp_replace", arguments), BuiltinTypes.JSON);
    }

    /** {@code row_to_json}. */
    Expr toJson(Expression argument) {
        Row row = row(argument);
        if (row == null) {
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "function row_to_json(%s) does not exist",
                    scope.bind(argument).type());
        }
        return ifPresent(row, object(row, ""));
    }

    private @Nullable Row row(Expression argument) {
        if (!(argument instanceof Expression.Row)) {
            return new ColumnResolver(scope).wholeRow(argument);
        }
        List<Expr> values = new OperatorBinder(scope).fields(argument);
        List<String> names = IntStream.rangeClosed(1, values.size())
                .mapToObj(field -> "f" + field)
                .toList();
        return new Row(
                Field.of(names, values.stream().map(scope.coercions()::known).toList()), Expr.Constant.TRUE);
    }

    private static Expr ifPresent(Row row, Expr value) {
        return row.present.equals(Expr.Constant.TRUE)
                ? value
                : new Expr.Case(List.of(row.present, value, new Expr.Constant(null, value.type())), value.type());
    }

    private Expr object(Row row, String prefix) {
        List<Expr> parts = new ArrayList<>(List.of(Literals.text(prefix + "{")));
        for (Field field : row.fields) {
            if (parts.size() > 1) {
                parts.add(Literals.text(","));
            }
            parts.add(calls.scalar("to_json", List.of(Literals.text(field.name()))));
            parts.add(Literals.text(":"));
            Expr absent = new Expr.Constant(Bytes.utf8("null"), BuiltinTypes.JSON);
            parts.add(new Expr.Coalesce(
                    List.of(calls.scalar("to_json", List.of(field.value())), absent), BuiltinTypes.JSON));
        }
        parts.add(Literals.text("}"));
        return scope.coercions().cast(calls.scalar("concat", parts), BuiltinTypes.JSON);
    }

    /** A value that is equal for equal rows, which their JSON is unless equal fields can be spelled differently. */
    private Expr key(Row row) {
        List<Expr> values = new ArrayList<>();
        for (Expr value : Field.values(row.fields)) {
            TypeKind kind = value.type().kind();
            Comparisons.requireOrdered(value.type());
            if (kind == TypeKind.INTERVAL || kind == TypeKind.JSONB || kind == TypeKind.ARRAY) {
                throw SqlError.unsupported("counting distinct rows with a field of type " + value.type());
            }
            values.add(kind == TypeKind.CHAR ? scope.coercions().cast(value, BuiltinTypes.TEXT) : value);
        }
        return calls.scalar("jsonb_build_array", values);
    }
}
