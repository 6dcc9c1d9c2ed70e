package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.OrderByItem;
import io.skein.planner.sql.syntax.SelectItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The columns of a result, and the items of ORDER BY, GROUP BY and DISTINCT ON that may refer to them. */
final class ResultTargets {
    private static final int MAX_COLUMNS = 1664;

    private final Scope scope;
    private final List<Field> fields;

    /** The values of the result columns as they were written. */
    private final List<Expr> written;

    /** For each key of the grouping sets, the result column that it stands for. */
    private final Map<Expr, Integer> groupedColumns = new HashMap<>();

    ResultTargets(Scope scope, List<Field> fields) {
        this.scope = scope;
        this.fields = new ArrayList<>(fields);
        this.written = Field.values(fields);
    }

    static List<Field> bind(List<SelectItem> items, Scope scope) {
        List<Field> fields = new ArrayList<>();
        for (SelectItem item : items) {
            if (item.expression() instanceof Expression.Star star) {
                fields.addAll(new ColumnResolver(scope).expand(star));
            } else {
                // Bound first, since that finds the stack which naming needs too.
                Expr value = scope.bind(item.expression());
                fields.add(new Field(new DefaultColumnNames(scope.level()).of(item), value));
            }
        }
        if (fields.size() > MAX_COLUMNS) {
            throw SqlState.TOO_MANY_COLUMNS.error("target lists can have at most %d entries", MAX_COLUMNS);
        }
        return fields;
    }

    List<Field> fields() {
        return fields;
    }

    /** The order with its rows taken apart, but for result columns and these keys of GROUP BY and DISTINCT ON. */
    List<Ordering> byFields(List<Ordering> order, List<Expr> whole) {
        return order.stream()
                .flatMap(key ->
                        whole.contains(key.value()) || Field.values(fields).contains(key.value())
                                ? Stream.of(key)
                                : key.byFields(scope.coercions()))
                .toList();
    }

    List<Ordering> order(List<OrderByItem> items) {
        return items.stream()
                .map(item -> Ordering.of(item, sortKey(item.expression(), "ORDER BY")))
                .toList();
    }

    /** A bare name means a result column before a column of FROM. */
    Expr sortKey(Expression item, String clause) {
        int column = columnOf(item, clause);
        return column >= 0 ? key(column, item.position()) : shared(scope.key(item));
    }

    /** A bare name means a column of FROM before a result column. */
    Expr groupKey(Expression item, boolean inSets) {
        boolean input = item instanceof Expression.ColumnReference reference
                && new ColumnResolver(scope).isLocalColumn(reference.names().get(0));
        int column = input ? -1 : columnOf(item, "GROUP BY");
        if (column < 0) {
            Expr key = shared(scope.in(Clause.GROUP_BY).key(item));
            return inSets ? keyOfSets(key, written.indexOf(key)) : key;
        }
        Expr key = key(column, item.position());
        try {
            if (scope.level().hasAggregateIn(key)) {
                Clause.GROUP_BY.requireAggregates();
            }
            if (scope.level().windows().occurIn(key)) {
                Clause.GROUP_BY.requireWindows();
            }
        } catch (SqlError error) {
            throw error.at(scope.context().positions().of(key));
        }
        return inSets ? keyOfSets(key, column) : key;
    }

    /**
     * Two result columns with one value are two keys, since a grouping set may hold one and leave the other NULL. Keys
     * are told apart by their expressions, so the later one is wrapped in a COALESCE, which keeps its value.
     */
    private Expr keyOfSets(Expr value, int column) {
        Expr key = value;
        while (column >= 0 && groupedColumns.computeIfAbsent(key, unused -> column) != column) {
            key = new Expr.Coalesce(List.of(key, new Expr.Constant(null, key.type())), key.type());
        }
        if (column >= 0) {
            fields.set(column, new Field(fields.get(column).name(), key));
        }
        return key;
    }

    /** The result column at this place as a key, which gives it a type if it had none. */
    Expr key(int column, int position) {
        Field field = fields.get(column);
        Expr key = scope.key(field.value(), position);
        fields.set(column, new Field(field.name(), key));
        return key;
    }

    /** A key that is written like a result column is that column, even if it is volatile. */
    private Expr shared(Expr key) {
        return Field.values(fields).stream().filter(key::equals).findFirst().orElse(key);
    }

    private int columnOf(Expression item, String clause) {
        if (item instanceof Expression.Literal literal) {
            return ordinal(literal, clause);
        }
        int found = -1;
        if (item instanceof Expression.ColumnReference reference
                && reference.names().size() == 1) {
            for (int column = fields.size() - 1; column >= 0; column--) {
                Field field = fields.get(column);
                if (!field.name().equals(reference.names().get(0))) {
                    continue;
                }
                if (found >= 0 && !fields.get(found).value().equals(field.value())) {
                    throw SqlState.AMBIGUOUS_COLUMN
                            .error("%s \"%s\" is ambiguous", clause, field.name())
                            .at(item.position());
                }
                found = column;
            }
        }
        return found;
    }

    private int ordinal(Expression.Literal literal, String clause) {
        if (!Literals.of(literal).type().equals(BuiltinTypes.INTEGER)) {
            throw SqlState.SYNTAX_ERROR
                    .error("non-integer constant in %s", clause)
                    .at(literal.position());
        }
        int ordinal = Integer.parseInt(literal.text());
        if (ordinal < 1 || ordinal > fields.size()) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error("%s position %d is not in select list", clause, ordinal)
                    .at(literal.position());
        }
        return ordinal - 1;
    }
}
