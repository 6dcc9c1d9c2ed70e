package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds UNION, INTERSECT and EXCEPT, whose columns get their types pair by pair from the left. */
final class SetOperationBinder {
    private final Scope scope;

    SetOperationBinder(Scope scope) {
        this.scope = scope;
    }

    /** Generated SQL chains thousands of unions, so those that agree in their types form a balanced tree. */
    BoundQuery bind(Query.SetOperation last) {
        Deque<Query.SetOperation> chain = new ArrayDeque<>(List.of(last));
        for (Query.SetOperation earlier = continued(last); earlier != null; earlier = continued(earlier)) {
            chain.push(earlier);
        }
        QueryBinder queries = new QueryBinder(scope);
        List<BoundQuery> run =
                new ArrayList<>(List.of(queries.bind(chain.getFirst().left())));
        for (Query.SetOperation operation : chain) {
            BoundQuery next = queries.bind(operation.right());
            List<SqlType> types = commonTypes(operation, run.get(0), next);
            if (!types.equals(run.get(0).types())) {
                run = new ArrayList<>(List.of(typed(balanced(operation, run), types, operation)));
            }
            run.add(typed(next, types, operation));
        }
        return balanced(last, run);
    }

    /** The union of the same kind that is this one's left operand, if it is. */
    private static Query.@Nullable SetOperation continued(Query.SetOperation operation) {
        return operation.operator() == Query.SetOperator.UNION
                        && operation.left().body() instanceof Query.SetOperation earlier
                        && earlier.operator() == Query.SetOperator.UNION
                        && earlier.all() == operation.all()
                        && QueryBinder.isBare(operation.left())
                ? earlier
                : null;
    }

    private BoundQuery typed(BoundQuery query, List<SqlType> types, Query.SetOperation operation) {
        Relational rows = convert(query, types, operation.operator().name());
        List<Expr> values = IntStream.range(0, types.size())
                .mapToObj(column -> Operands.relabel(rows.columns().get(column), types.get(column)))
                .toList();
        return new BoundQuery(rows, Field.of(query.names(), values));
    }

    private BoundQuery balanced(Query.SetOperation operation, List<BoundQuery> run) {
        int half = run.size() / 2;
        return half == 0
                ? run.get(0)
                : combine(
                        operation,
                        balanced(operation, run.subList(0, half)),
                        balanced(operation, run.subList(half, run.size())));
    }

    BoundQuery combine(Query.SetOperation operation, BoundQuery left, BoundQuery right) {
        List<SqlType> types = commonTypes(operation, left, right);
        String construct = operation.operator().name();
        Relational combined = new Relational.SetOperation(
                operation.operator(),
                operation.all(),
                convert(left, types, construct),
                convert(right, types, construct),
                scope.variables()
                        .derive(
                                left.names(),
                                types,
                                List.of(Field.values(left.fields()), Field.values(right.fields()))));
        return BoundQuery.of(combined, left.names());
    }

    List<SqlType> commonTypes(Query.SetOperation operation, BoundQuery left, BoundQuery right) {
        try {
            if (left.fields().size() != right.fields().size()) {
                throw SqlState.SYNTAX_ERROR.error(
                        "each %s query must have the same number of columns", operation.operator());
            }
            List<SqlType> types = new ArrayList<>();
            for (int column = 0; column < left.fields().size(); column++) {
                List<SqlType> pair = List.of(
                        left.fields().get(column).value().type(),
                        right.fields().get(column).value().type());
                types.add(CommonTypes.of(pair, operation.operator().name()));
            }
            if (operation.operator() != Query.SetOperator.UNION || !operation.all()) {
                types.forEach(Comparisons::requireOrdered);
            }
            return types;
        } catch (SqlError error) {
            throw error.at(operation.right().position());
        }
    }

    Relational convert(BoundQuery query, List<SqlType> types, String construct) {
        List<Expr> values = IntStream.range(0, types.size())
                .mapToObj(column ->
                        scope.coercions().unify(query.fields().get(column).value(), types.get(column), construct))
                .toList();
        return new BoundQuery(query.input(), Field.of(query.names(), values)).project(scope.variables());
    }
}
