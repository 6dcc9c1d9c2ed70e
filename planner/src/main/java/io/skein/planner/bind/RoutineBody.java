package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.parse.ParsedStatement;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Query;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds the body of a function in {@code LANGUAGE sql} for some arguments, and makes its result of the last statement's columns. */
final class RoutineBody {
    /** Nested calls that each name their parameter twice would otherwise double the expression at each level. */
    private static final int TALLEST_OPERAND = 8;

    private final RoutineDefinition routine;
    private final RoutineArguments arguments;
    private final Scope scope;

    RoutineBody(Scope caller, RoutineDefinition routine, List<Expr> values) {
        this.routine = routine;
        this.arguments = new RoutineArguments(routine, values);
        this.scope = Scope.root(caller.context(), caller.namespace().ofBody(arguments));
    }

    /** One that returns nothing gives an empty string, as {@code void} is printed. */
    static SqlType resultType(RoutineDefinition routine, Function<TypePattern, SqlType> types) {
        List<RoutineDefinition.Parameter> outputs = routine.outputs();
        if (outputs.size() > 1) {
            List<String> names = IntStream.range(0, outputs.size())
                    .mapToObj(at -> outputs.get(at).name().isEmpty()
                            ? "column" + (at + 1)
                            : outputs.get(at).name())
                    .toList();
            return RowType.anonymous(names, Lists.map(outputs, output -> types.apply(output.type())));
        }
        TypePattern result =
                outputs.isEmpty() ? routine.result() : outputs.get(0).type();
        return result == null ? BuiltinTypes.TEXT : types.apply(result);
    }

    BoundQuery bind(Plannable statement) {
        return new QueryBinder(scope).bind(statement);
    }

    /** A statement's text with numbers in place of the parameters' names. */
    String numbered(String text) {
        if (Parser.parse(text, false).get(0).statement() instanceof Plannable statement) {
            bind(statement);
        }
        return arguments.numberedIn(text);
    }

    Expr result(List<Expr> columns, SqlType type) {
        List<Expr> fields = fields(columns, type);
        return fields == null
                ? converted(columns.get(0), type)
                : scope.coercions().cast(RowValues.construct(Objects.requireNonNull(RowType.of(type)), fields), type);
    }

    /** The fields of the result, or null if the only column is the whole of it. */
    @Nullable
    List<Expr> fields(List<Expr> columns, SqlType type) {
        RowType row = RowType.of(type);
        if (columns.size() == 1
                && (row == null
                        || RowType.of(columns.get(0).type()) != null
                        || (Coercions.isUnknown(columns.get(0)) && row.parts().size() != 1))) {
            return null;
        }
        if (row != null && row.isShapeless()) {
            throw SqlError.unsupported(
                    "a function that returns record without output parameters or a column definition list");
        }
        if (row == null || row.parts().size() != columns.size()) {
            throw mismatch(type);
        }
        return IntStream.range(0, columns.size())
                .mapToObj(at -> converted(columns.get(at), row.parts().get(at)))
                .toList();
    }

    /** The body in the place of a call, if it is one expression that keeps the function's promises; else null. */
    @Nullable
    Expr asExpression(List<Expr> operands, SqlType type) {
        BoundQuery query = inlined(operands);
        if (query == null
                || !(query.input() instanceof Relational.SingleRow)
                || Field.values(query.fields()).stream().anyMatch(Subquery::occursIn)) {
            return null;
        }
        Expr value = result(Field.values(query.fields()), type);
        if (!RoutineCall.promiseOf(routine).isAtLeast(RoutineCall.promisedVolatility(value))) {
            return null;
        }
        return routine.behaviour().strict() && !operands.isEmpty()
                ? Operands.onlyIf(
                        Expr.all(Lists.map(operands, operand -> new Expr.Not(new Expr.IsNull(operand)))), value)
                : value;
    }

    /** The body as a subquery in FROM, if nobody could tell that from a call; else null. */
    @Nullable
    BoundQuery asQuery(List<Expr> operands) {
        boolean suits = routine.behaviour().constancy() != RoutineDefinition.Constancy.VOLATILE
                && !routine.behaviour().strict();
        return suits ? inlined(operands) : null;
    }

    /** An operand is evaluated wherever the body names it, which is any number of times. */
    private @Nullable BoundQuery inlined(List<Expr> operands) {
        Set<Long> underWay = scope.context().inlinedRoutines();
        if (routine.returnsNothing()
                || operands.stream()
                        .anyMatch(operand -> Variables.isVolatile(operand)
                                || Subquery.occursIn(operand)
                                || operand.isTallerThan(TALLEST_OPERAND))
                || !underWay.add(routine.id())) {
            return null;
        }
        try {
            List<ParsedStatement> statements = Parser.parse(routine.body(), false);
            // The scope is nested, which refuses a WITH that writes.
            return statements.size() == 1
                            && statements.get(0).statement() instanceof Query query
                            && query.locking().isEmpty()
                    ? new QueryBinder(scope.nested()).bind(query)
                    : null;
        } catch (SqlError invalid) {
            // The call reports it if a row ever reaches that, and at a position in the right text.
            return null;
        } finally {
            underWay.remove(routine.id());
        }
    }

    private Expr converted(Expr value, SqlType type) {
        try {
            return scope.coercions().assign(value, "", type);
        } catch (SqlError error) {
            throw error.state() == SqlState.DATATYPE_MISMATCH ? mismatch(type) : error;
        }
    }

    private static SqlError mismatch(SqlType type) {
        return SqlState.INVALID_FUNCTION_DEFINITION.error(
                "return type mismatch in function declared to return %s", type);
    }
}
