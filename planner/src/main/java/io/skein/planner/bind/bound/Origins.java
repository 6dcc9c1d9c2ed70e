package io.skein.planner.bind.bound;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.plan.ColumnOrigin;
import io.skein.planner.sql.syntax.FromItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Traces variables back to the columns of tables. */
final class Origins {
    private Origins() {}

    /** For each column of a query; null for those that are computed. */
    static List<@Nullable ColumnOrigin> ofColumns(Relational query) {
        Map<Expr, ColumnOrigin> origins = of(query);
        List<@Nullable ColumnOrigin> columns = new ArrayList<>();
        query.columns().forEach(column -> columns.add(origins.get(column)));
        return Collections.unmodifiableList(columns);
    }

    private static Map<Expr, ColumnOrigin> of(Relational node) {
        Map<Expr, ColumnOrigin> origins = new HashMap<>();
        if (node instanceof Relational.Scan scan) {
            List<ColumnDefinition> columns = scan.table().columns();
            for (int i = 0; i < columns.size(); i++) {
                origins.put(scan.columns().get(i), new ColumnOrigin(scan.table().name(), columns.get(i), false));
            }
        } else if (node instanceof Relational.Project project) {
            Map<Expr, ColumnOrigin> below = of(project.input());
            for (int i = 0; i < project.columns().size(); i++) {
                if (project.expressions().get(i) instanceof Expr.Column source && below.containsKey(source)) {
                    origins.put(project.columns().get(i), below.get(source));
                }
            }
        } else if (node instanceof Relational.Join join) {
            boolean full = join.kind() == FromItem.JoinKind.FULL;
            addSide(join.left(), full || join.kind() == FromItem.JoinKind.RIGHT, origins);
            addSide(join.right(), full || join.kind() == FromItem.JoinKind.LEFT, origins);
        } else if (node instanceof Relational.Unary unary && !(node instanceof Relational.Write)) {
            return of(unary.input());
        }
        return origins;
    }

    private static void addSide(Relational side, boolean padded, Map<Expr, ColumnOrigin> origins) {
        of(side).forEach((variable, origin) ->
                origins.put(variable, padded ? new ColumnOrigin(origin.table(), origin.column(), true) : origin));
    }
}
