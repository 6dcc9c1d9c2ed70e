package io.skein.planner.bind;

import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.TableFunction;
import io.skein.core.function.json.JsonRows;
import io.skein.core.function.registry.Functions;
import io.skein.core.plan.Plan;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds the functions in FROM. One whose result is a row gives a column for each of the row's fields. */
final class FunctionItemBinder {
    private final Scope scope;
    private final FromItem.Function item;
    private final List<FromItem.Invocation> invocations;
    private final List<Field> fields = new ArrayList<>();

    /** The scope sees the items to the left. */
    FunctionItemBinder(Scope scope, FromItem.Function item) {
        this.scope = scope;
        this.item = item;
        this.invocations = item.invocations().stream()
                .flatMap(FunctionItemBinder::splitUnnest)
                .toList();
    }

    FromBinder.Bound bind() {
        if (invocations.stream().allMatch(invocation -> returnsSet(invocation.call()))) {
            FromBinder.Bound inlined =
                    invocations.size() == 1 && !item.withOrdinality() ? inlined(invocations.get(0)) : null;
            return inlined != null ? inlined : sets();
        }
        if (invocations.size() > 1) {
            throw SqlError.unsupported("a function of one value in ROWS FROM");
        }
        return singleValue(invocations.get(0));
    }

    /** The body of a function of the user's as a subquery, so that conditions reach its scans; null if that cannot be. */
    private FromBinder.@Nullable Bound inlined(FromItem.Invocation invocation) {
        if (scope.namespace().routines(invocation.call().name()).isEmpty()) {
            return null;
        }
        CallBinder.Resolved resolved = new CallBinder(scope).resolve(invocation.call());
        RoutineDefinition routine = RoutineCall.routineOf(resolved.function());
        RoutineBody body = routine == null ? null : new RoutineBody(scope, routine, resolved.operands());
        BoundQuery query = body == null ? null : body.asQuery(resolved.operands());
        if (body == null || query == null) {
            return null;
        }
        SqlType type = resultType(resolved.type(), invocation);
        List<Expr> values = Field.values(query.fields());
        List<Expr> parts = body.fields(values, type);
        ProjectionBuilder rows = new ProjectionBuilder(scope.variables(), query.input());
        Expr.Column whole = rows.addAnew(body.result(values, type), columnName(invocation));
        if (parts == null) {
            expose(whole);
        } else {
            List<String> names = Objects.requireNonNull(RowType.of(type)).names();
            IntStream.range(0, names.size())
                    .forEach(at -> fields.add(new Field(names.get(at), rows.addAnew(parts.get(at), names.get(at)))));
        }
        return named(rows.build(), List.of(whole));
    }

    /** Output parameters name the fields of a row as a column definition list would. */
    private SqlType resultType(SqlType returned, FromItem.Invocation invocation) {
        return invocation.columns().isEmpty() && !outputsOf(invocation).isEmpty()
                ? returned
                : DefinedColumns.resultType(returned, invocation.columns(), scope);
    }

    private List<RoutineDefinition.Parameter> outputsOf(FromItem.Invocation invocation) {
        return scope.namespace().routines(invocation.call().name()).stream()
                .limit(1)
                .flatMap(routine -> routine.outputs().stream())
                .toList();
    }

    private FromBinder.Bound sets() {
        ProjectionBuilder arguments = new ProjectionBuilder(scope.variables(), new Relational.SingleRow());
        List<Plan.ProjectSet.Call> planned = new ArrayList<>();
        List<Expr.Column> columns = new ArrayList<>();
        for (FromItem.Invocation invocation : invocations) {
            CallBinder.Resolved resolved = new CallBinder(scope).resolve(invocation.call());
            TableFunction function = (TableFunction) resolved.function();
            SqlType type = resultType(resolved.type(), invocation);
            List<TableFunction.Column> results = function.columns().isEmpty()
                    ? List.of(new TableFunction.Column(columnName(invocation), type))
                    : function.columns();
            for (TableFunction.Column result : results) {
                Collation collation = new CollationBinder(scope)
                        .of(result.type(), invocation.call().arguments(), resolved.operands());
                columns.add(expose(scope.variables().create(result.name(), result.type(), collation)));
            }
            planned.add(new Plan.ProjectSet.Call(
                    function,
                    resolved.operands().stream().map(arguments::addSubqueriesOf).toList(),
                    results.stream().map(TableFunction.Column::type).toList()));
        }
        if (item.withOrdinality()) {
            columns.add(expose(scope.variables().create("ordinality", BuiltinTypes.BIGINT)));
        }
        return named(new Relational.ProjectSet(arguments.build(), planned, item.withOrdinality(), columns), columns);
    }

    private FromBinder.Bound singleValue(FromItem.Invocation invocation) {
        Expr value = scope.coercions().known(scope.bind(invocation.call()));
        SqlType type = resultType(value.type(), invocation);
        // A function such as json_to_record learns from the type of its call which fields to make.
        Expr typed = value instanceof Expr.Call call
                ? new Expr.Call(call.function(), call.operands(), type)
                : Operands.relabel(value, type);
        ProjectionBuilder row = new ProjectionBuilder(scope.variables(), new Relational.SingleRow());
        expose(row.addAnew(typed, columnName(invocation)));
        if (item.withOrdinality()) {
            expose(row.addAnew(new Expr.Constant(1L, BuiltinTypes.BIGINT), "ordinality"));
        }
        return named(row.build(), row.columns());
    }

    private String columnName(FromItem.Invocation invocation) {
        List<RoutineDefinition.Parameter> outputs = outputsOf(invocation);
        if (outputs.size() == 1 && !outputs.get(0).name().isEmpty()) {
            return outputs.get(0).name();
        }
        return item.alias() != null && invocations.size() == 1
                ? item.alias().name()
                : invocation.call().name().name();
    }

    /** Adds a result to the item's columns: as it is, or field by field if it is a row. */
    private Expr.Column expose(Expr.Column result) {
        if (RowType.of(result.type()) == null) {
            fields.add(new Field(scope.variables().nameOf(result), result));
            return result;
        }
        boolean unchecked = invocations.stream()
                .anyMatch(each -> JsonRows.fillsRows(each.call().name().name()));
        UnaryOperator<Expr> checked =
                value -> unchecked ? scope.coercions().enforceDomains(value, value.type()) : value;
        FieldBinder.all(checked.apply(result))
                .forEach(field -> fields.add(new Field(field.name(), checked.apply(field.value()))));
        return result;
    }

    private FromBinder.Bound named(Relational rows, List<Expr.Column> results) {
        RowType type = results.size() == 1 ? RowType.of(results.get(0).type()) : null;
        Source source = new Source(
                invocations.get(0).call().name().name(),
                null,
                List.copyOf(fields),
                true,
                results.size() == 1 && type == null,
                type == null || type.isAnonymous() ? null : new Source.NamedRow(() -> type, Field.values(fields)));
        return FromBinder.Bound.of(rows, source.aliased(item.alias()));
    }

    private boolean returnsSet(Expression.Call call) {
        if (!scope.namespace().routines(call.name()).isEmpty()) {
            return new CallBinder(scope).resolve(call).function() instanceof TableFunction;
        }
        return call.over() == null
                && call.aggregation().equals(Expression.Aggregation.NONE)
                && Stream.concat(
                                Functions.named(call.name().name()).stream(),
                                scope
                                        .context()
                                        .externals()
                                        .functions(call.name().name())
                                        .stream())
                        .anyMatch(TableFunction.class::isInstance);
    }

    /** {@code unnest(a, b)} unnests its arrays side by side. */
    private static Stream<FromItem.Invocation> splitUnnest(FromItem.Invocation invocation) {
        Expression.Call call = invocation.call();
        if (!call.name().name().equals("unnest") || call.arguments().size() < 2) {
            return Stream.of(invocation);
        }
        if (!invocation.columns().isEmpty()) {
            throw SqlState.SYNTAX_ERROR.error("UNNEST() with multiple arguments cannot have a column definition list");
        }
        return call.arguments().stream()
                .map(array -> Expression.Call.of("unnest", List.of(array), call.position()))
                .map(single -> new FromItem.Invocation(single, List.of()));
    }
}
