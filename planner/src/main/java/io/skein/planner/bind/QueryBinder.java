package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Binds whole queries and writes that stand in one place: their WITH, their body and their order. */
final class QueryBinder {
    private final Scope scope;
    private final boolean columnsAreRead;

    QueryBinder(Scope scope) {
        this(scope, true);
    }

    private QueryBinder(Scope scope, boolean columnsAreRead) {
        this.scope = scope;
        this.columnsAreRead = columnsAreRead;
    }

    /** For EXISTS, which asks only whether there is a row. */
    static QueryBinder ofRowsOnly(Scope scope) {
        return new QueryBinder(scope, false);
    }

    BoundQuery bind(Plannable statement) {
        return scope.context().relation(() -> withCommonTables(statement));
    }

    private BoundQuery withCommonTables(Plannable statement) {
        WithList with = statement.with();
        if (with == null) {
            return withoutWith(statement);
        }
        WithClause clause = new WithClause(with, scope);
        BoundQuery body = new QueryBinder(clause.scope(), columnsAreRead).withoutWith(statement);
        return body.over(clause.around(body.input()));
    }

    /** Whether a query is its body and nothing more. */
    static boolean isBare(Query query) {
        return query.with() == null
                && query.orderBy().isEmpty()
                && query.limit() == null
                && query.offset() == null
                && query.locking().isEmpty();
    }

    /** A query as a FROM item sees it. */
    BoundQuery table(Plannable statement) {
        BoundQuery query = bind(statement).withKnownTypes(scope.coercions());
        return BoundQuery.of(query.project(scope.variables()), query.names());
    }

    private BoundQuery withoutWith(Plannable statement) {
        if (statement instanceof Modification.Insert insert) {
            Scope inside = scope.nested();
            return new InsertBinder(inside, insert, new WriteTarget(inside, insert)).bind();
        }
        if (statement instanceof Modification.Merge merge) {
            return new MergeBinder(scope.nested(), merge).bind();
        }
        if (statement instanceof Modification.Update update) {
            return new ChangeBinder(scope.nested(), update).update(update);
        }
        if (statement instanceof Modification.Delete delete) {
            return new ChangeBinder(scope.nested(), delete).delete(delete);
        }
        Query query = (Query) statement;
        if (!query.locking().isEmpty() && !(query.body() instanceof Query.Select)) {
            throw LockBinder.unsupported(query, "with VALUES, UNION, INTERSECT or EXCEPT");
        }
        if (query.body() instanceof Query.Select select) {
            return new SelectBinder(scope.nested(), select, query).bind(columnsAreRead);
        }
        if (query.body() instanceof Query.SetOperation operation) {
            return ordered(new SetOperationBinder(scope).bind(operation), query);
        }
        return ordered(values((Query.Values) query.body()), query);
    }

    private BoundQuery values(Query.Values values) {
        Scope inside = scope.nested().in(Clause.VALUES);
        List<List<Expr>> rows = rows(values, inside::bindWithStars);
        int width = rows.get(0).size();
        List<SqlType> types = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            int index = column;
            try {
                types.add(CommonTypes.of(
                        rows.stream().map(row -> row.get(index).type()).toList(), "VALUES"));
            } catch (SqlError error) {
                throw error.at(values.position());
            }
        }
        List<List<Expr>> converted = rows.stream()
                .map(row -> IntStream.range(0, width)
                        .mapToObj(column -> scope.coercions().unify(row.get(column), types.get(column), "VALUES"))
                        .toList())
                .toList();
        List<String> names = IntStream.rangeClosed(1, width)
                .mapToObj(column -> "column" + column)
                .toList();
        List<Expr.Column> columns = IntStream.range(0, width)
                .mapToObj(column -> scope.variables()
                        .create(names.get(column), types.get(column), collation(values, converted, column)))
                .toList();
        return BoundQuery.of(new Relational.Values(converted, columns), names);
    }

    /** A row with a star is shorter as written than as bound, so its clauses cannot be placed. */
    private Collation collation(Query.Values written, List<List<Expr>> rows, int column) {
        return new CollationBinder(scope)
                .of(
                        written.rows().stream()
                                .filter(row -> row.size() == rows.get(0).size())
                                .map(row -> row.get(column))
                                .toList(),
                        rows.stream().map(row -> row.get(column)).toList());
    }

    /** The rows of VALUES, which must be equally long, each as the function binds it. */
    static List<List<Expr>> rows(Query.Values values, Function<List<Expression>, List<Expr>> binder) {
        List<List<Expr>> rows = new ArrayList<>();
        for (List<Expression> row : values.rows()) {
            List<Expr> bound = binder.apply(row);
            if (!rows.isEmpty() && bound.size() != rows.get(0).size()) {
                throw SqlState.SYNTAX_ERROR
                        .error("VALUES lists must all be the same length")
                        .at(row.get(0).position());
            }
            rows.add(bound);
        }
        return rows;
    }

    /** Applies ORDER BY and LIMIT to a body that is not a SELECT. */
    BoundQuery ordered(BoundQuery body, Query query) {
        if (query.orderBy().isEmpty() && query.limit() == null && query.offset() == null) {
            return body;
        }
        Scope inside = scope.nested().seeing(List.of(Source.of(null, body.fields())));
        List<Ordering> order = new ResultTargets(inside.in(Clause.RESULT_ORDER), body.fields()).order(query.orderBy());
        for (int key = 0; key < order.size() && query.body() instanceof Query.SetOperation; key++) {
            if (!Field.values(body.fields()).contains(order.get(key).value())) {
                throw SqlState.FEATURE_NOT_SUPPORTED
                        .error("only result column names can be used in ORDER BY of UNION, INTERSECT or EXCEPT")
                        .at(query.orderBy().get(0).expression().position());
            }
        }
        return new ResultOrder(inside, query, order).apply(body.input(), body.fields());
    }
}
