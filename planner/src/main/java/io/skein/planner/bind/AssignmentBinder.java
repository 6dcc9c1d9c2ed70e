package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Generation;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.plan.TableWrite;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Binds the SET of one UPDATE or upsert. */
final class AssignmentBinder {
    private final Scope scope;
    private final WriteTarget target;
    private final List<Expr.Column> oldRow;

    /** By position in the table, which is the order in which PostgreSQL evaluates them. */
    private final Map<Integer, Expr> values = new TreeMap<>();

    private final Map<Integer, ColumnParts> parts = new HashMap<>();

    AssignmentBinder(Scope scope, WriteTarget target, List<Expr.Column> oldRow) {
        this.scope = scope;
        this.target = target;
        this.oldRow = oldRow;
    }

    List<TableWrite.Assignment> bind(List<Modification.Assignment> items) {
        for (Modification.Assignment item : items) {
            if (item instanceof Modification.SetColumn set) {
                set(set.destination(), valueOf(set.value()));
            } else {
                setAll((Modification.SetColumns) item);
            }
        }
        parts.forEach((position, changes) -> values.put(position, changes.appliedTo(oldRow.get(position))));
        return values.entrySet().stream()
                .map(entry -> new TableWrite.Assignment(entry.getKey(), entry.getValue()))
                .toList();
    }

    private void setAll(Modification.SetColumns set) {
        List<@Nullable Expr> row = new ArrayList<>();
        if (set.source() instanceof Expression.Subquery subquery) {
            row.addAll(new SubqueryBinder(scope).row(subquery.query()));
        } else {
            for (Expression field : ((Expression.Row) set.source()).fields()) {
                if (field instanceof Expression.Star star) {
                    row.addAll(Field.values(new ColumnResolver(scope).expand(star)));
                } else {
                    row.add(valueOf(field));
                }
            }
        }
        if (row.size() != set.destinations().size()) {
            throw SqlState.SYNTAX_ERROR
                    .error("number of columns does not match number of values")
                    .at(set.source().position());
        }
        for (int field = 0; field < row.size(); field++) {
            set(set.destinations().get(field), row.get(field));
        }
    }

    /** Null stands for DEFAULT. */
    private @Nullable Expr valueOf(Expression syntax) {
        return syntax instanceof Expression.Default ? null : scope.bind(syntax);
    }

    private void set(Modification.Destination destination, @Nullable Expr value) {
        int position = target.positionOf(destination.column());
        ColumnDefinition column = target.table().columns().get(position);
        try {
            if (value != null
                    && (column.isGenerated() || target.identityOf(column) == ColumnDefinition.Identity.ALWAYS)) {
                throw SqlState.GENERATED_ALWAYS.error("column \"%s\" can only be updated to DEFAULT", column.name());
            }
            if (values.containsKey(position) || (destination.isWhole() && parts.containsKey(position))) {
                throw SqlState.SYNTAX_ERROR.error("multiple assignments to same column \"%s\"", column.name());
            }
            if (destination.isWhole()) {
                values.put(position, value == null ? defaultOf(column) : target.assign(value, position));
            } else if (value == null) {
                throw ColumnParts.noDefault();
            } else {
                parts.computeIfAbsent(position, key -> new ColumnParts(scope, column))
                        .add(destination, value);
            }
        } catch (SqlError error) {
            throw error.at(destination.column().position());
        }
    }

    /** The write computes a generated column again if it also changes what that reads. */
    private Expr defaultOf(ColumnDefinition column) {
        Generation generation = column.generation();
        return generation == null
                ? target.rules().defaultOf(column)
                : scope.coercions()
                        .assign(
                                Variables.over(target.rules().generated(generation, target.table()), oldRow),
                                column.shownName(),
                                column.type());
    }
}
