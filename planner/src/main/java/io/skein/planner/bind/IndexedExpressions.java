package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Generation;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.FromItem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lets a query use partial indexes, and the indexes and partition keys that are expressions. Each of those is a hidden column.
 * An expression is replaced by its column, and a condition that implies a predicate gains a test of its guard. The planner then
 * sees only plain columns.
 */
final class IndexedExpressions {
    /** The hidden columns of the tables whose rows no outer join may replace by NULLs. */
    private final List<Computed> columns = new ArrayList<>(0);

    private final Scope scope;

    /** A column as the expression that it holds where the predicate is true. */
    record Computed(Expr.Column variable, Expr value, Expr predicate) {
        boolean isGuard() {
            return value.equals(Expr.Constant.TRUE);
        }
    }

    IndexedExpressions(Scope scope, Relational... inputs) {
        this.scope = scope;
        for (Relational input : inputs) {
            collect(input);
        }
    }

    static Computed computed(ColumnDefinition column, TableDefinition table, List<Expr.Column> row, TableRules rules) {
        Expr.Column variable = row.get(table.positionOf(column.id()));
        Generation generation = column.generation();
        if (generation == null || !column.isHidden()) {
            return new Computed(variable, variable, Expr.Constant.TRUE);
        }
        Expr value = rules.generated(new Generation(generation.kind(), generation.expression(), null), table);
        Expr predicate =
                generation.condition() == null ? Expr.Constant.TRUE : rules.condition(generation.condition(), table);
        return new Computed(variable, Variables.over(value, row), Variables.over(predicate, row));
    }

    static List<Expr> conjuncts(Expr condition) {
        return condition instanceof Expr.And and
                ? and.operands().stream()
                        .flatMap(term -> conjuncts(term).stream())
                        .toList()
                : condition.conjuncts();
    }

    /** A condition that is true of the same rows. */
    Expr condition(Expr condition) {
        if (columns.isEmpty()) {
            return condition;
        }
        List<Expr> known = conjuncts(condition);
        List<Expr> terms = new ArrayList<>(Lists.map(known, term -> replaced(term, known)));
        for (Computed column : columns) {
            if (column.isGuard() && Implication.holds(known, column.predicate)) {
                terms.add(new Expr.Compare(Comparison.EQUAL, column.variable, Expr.Constant.TRUE));
            }
        }
        return Expr.all(terms);
    }

    /** A value that is the same in the rows that meet a condition. */
    Expr value(Expr value, Expr condition) {
        return columns.isEmpty() ? value : replaced(value, conjuncts(condition));
    }

    private Expr replaced(Expr expression, List<Expr> known) {
        if (Subquery.of(expression) != null || expression.operands().isEmpty()) {
            return expression;
        }
        // The column of a partial index comes first, since that index is the smaller one.
        return columns.stream()
                .filter(column -> column.value.equals(expression) && Implication.holds(known, column.predicate))
                .min(Comparator.comparing(column -> column.predicate.equals(Expr.Constant.TRUE)))
                .<Expr>map(Computed::variable)
                .orElseGet(() -> Operands.map(expression, operand -> replaced(operand, known)));
    }

    private void collect(Relational node) {
        if (node instanceof Relational.Scan scan) {
            scan.table()
                    .hiddenColumns()
                    .forEach(column ->
                            columns.add(computed(column, scan.table(), scan.columns(), new TableRules(scope))));
        } else if (node instanceof Relational.Filter filter) {
            collect(filter.input());
        } else if (node instanceof Relational.Join join) {
            if (join.kind() == FromItem.JoinKind.INNER || join.kind() == FromItem.JoinKind.LEFT) {
                collect(join.left());
            }
            if (join.kind() == FromItem.JoinKind.INNER || join.kind() == FromItem.JoinKind.RIGHT) {
                collect(join.right());
            }
        }
    }
}
