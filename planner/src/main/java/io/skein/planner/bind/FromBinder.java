package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.TableFunction;
import io.skein.core.function.registry.Functions;
import io.skein.core.plan.Plan;
import io.skein.core.type.Collation;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Binds the items of FROM. */
final class FromBinder {
    private final Scope scope;

    /**
     * One or more FROM items.
     *
     * @param sources all that names can find in them
     */
    record Bound(Relational relation, List<Source> sources) {
        static Bound of(Relational relation, Source source) {
            return new Bound(relation, List.of(source));
        }

        /** What {@code *} stands for. */
        List<Field> fields() {
            return sources.stream()
                    .filter(Source::exposed)
                    .flatMap(source -> source.fields().stream())
                    .toList();
        }
    }

    FromBinder(Scope scope) {
        this.scope = scope;
    }

    /** The items' cross join. Its sources start with those given, which come before the first item. */
    Bound bind(List<FromItem> items, List<Source> before) {
        Relational relation = new Relational.SingleRow();
        List<Source> sources = before;
        for (FromItem item : items) {
            Bound next = item(item, sources);
            sources = Source.combine(sources, next.sources, item.position());
            relation = relation instanceof Relational.SingleRow
                    ? next.relation
                    : JoinBinder.inner(relation, next.relation, Expr.Constant.TRUE);
        }
        return new Bound(relation, sources);
    }

    /** One item, which may read the sources to its left if it is lateral. */
    Bound item(FromItem item, List<Source> left) {
        return scope.context().relation(() -> byKind(item, left));
    }

    private Bound byKind(FromItem item, List<Source> left) {
        try {
            if (item instanceof FromItem.Table table) {
                return new TableBinder(scope).bind(table);
            }
            if (item instanceof FromItem.Join join) {
                return new JoinBinder(scope).bind(join, left);
            }
            if (item instanceof FromItem.Function function) {
                Bound external = new ExternalBinder(scope.seeing(left)).function(function);
                return external != null ? external : functions(function, scope.seeing(left));
            }
            FromItem.Derived derived = (FromItem.Derived) item;
            BoundQuery query =
                    new QueryBinder(scope.seeing(derived.lateral() ? left : List.of())).table(derived.query());
            return Bound.of(query.input(), Source.of(null, query.fields()).aliased(derived.alias()));
        } catch (SqlError error) {
            throw error.at(item.position());
        }
    }

    private Bound functions(FromItem.Function item, Scope inside) {
        List<Expression.Call> calls =
                item.calls().stream().flatMap(FromBinder::splitUnnest).toList();
        String name = calls.get(0).name().name();
        String onlyColumn =
                item.alias() != null && calls.size() == 1 ? item.alias().name() : null;
        if (!calls.stream().allMatch(FromBinder::returnsRows)) {
            if (calls.size() > 1) {
                throw SqlError.unsupported("a function of one value in ROWS FROM");
            }
            return singleValue(item, inside, Objects.requireNonNullElse(onlyColumn, name));
        }
        ProjectionBuilder arguments = new ProjectionBuilder(scope.variables(), new Relational.SingleRow());
        List<Plan.ProjectSet.Call> planned = new ArrayList<>();
        List<Expr.Column> columns = new ArrayList<>();
        for (Expression.Call call : calls) {
            CallBinder.Resolved resolved = new CallBinder(inside).resolve(call);
            TableFunction function = (TableFunction) resolved.function();
            List<TableFunction.Column> results = function.columns().isEmpty()
                    ? List.of(new TableFunction.Column(
                            Objects.requireNonNullElse(onlyColumn, call.name().name()), resolved.type()))
                    : function.columns();
            Collation collation = new CollationBinder(inside).of(call.arguments(), resolved.operands());
            results.forEach(result -> columns.add(scope.variables().create(result.name(), result.type(), collation)));
            planned.add(new Plan.ProjectSet.Call(
                    function,
                    resolved.operands().stream().map(arguments::addSubqueriesOf).toList(),
                    results.stream().map(TableFunction.Column::type).toList()));
        }
        if (item.withOrdinality()) {
            columns.add(scope.variables().create("ordinality", BuiltinTypes.BIGINT));
        }
        Relational rows = new Relational.ProjectSet(arguments.build(), planned, item.withOrdinality(), columns);
        return named(rows, columns, item);
    }

    private Bound singleValue(FromItem.Function item, Scope inside, String column) {
        ProjectionBuilder row = new ProjectionBuilder(scope.variables(), new Relational.SingleRow());
        row.addAnew(scope.coercions().known(inside.bind(item.calls().get(0))), column);
        if (item.withOrdinality()) {
            row.addAnew(new Expr.Constant(1L, BuiltinTypes.BIGINT), "ordinality");
        }
        return named(row.build(), row.columns(), item);
    }

    private Bound named(Relational rows, List<Expr.Column> columns, FromItem.Function item) {
        List<Field> fields = Field.of(scope.variables().namesOf(columns), columns);
        Source source = new Source(item.calls().get(0).name().name(), null, fields, true, fields.size() == 1);
        return Bound.of(rows, source.aliased(item.alias()));
    }

    private static boolean returnsRows(Expression.Call call) {
        return call.over() == null
                && call.aggregation().equals(Expression.Aggregation.NONE)
                && Functions.named(call.name().name()).stream().anyMatch(TableFunction.class::isInstance);
    }

    /** {@code unnest(a, b)} unnests its arrays side by side. */
    private static Stream<Expression.Call> splitUnnest(Expression.Call call) {
        return call.name().name().equals("unnest") && call.arguments().size() > 1
                ? call.arguments().stream().map(array -> Expression.Call.of("unnest", List.of(array), call.position()))
                : Stream.of(call);
    }
}
