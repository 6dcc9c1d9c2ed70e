package io.skein.planner.bind;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Expression;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Binds what the catalog says of a table's rows: their defaults and checks, and those of the tables that follow it. */
final class TableRules {
    private final Scope scope;

    /** Stored text sees nothing of the statement that uses it. */
    TableRules(Scope user) {
        this(user.context(), user.namespace().stored(null));
    }

    /** For expressions that a statement itself spells out. */
    TableRules(Context context, Namespace namespace) {
        this.scope = Scope.root(context, namespace);
    }

    Expr defaultOf(ColumnDefinition column) {
        SqlType type = column.type();
        StoredSql value = column.defaultValue();
        if (value == null && type instanceof DomainType domain) {
            value = scope.context().catalog().domain(domain).defaultValue();
        }
        return value == null
                ? scope.coercions().enforceDomains(new Expr.Constant(null, type), type)
                : defaultValue(Parser.parseExpression(value.text()), column.name(), type);
    }

    Expr defaultValue(Expression value, String column, SqlType type) {
        try {
            return scope.coercions().assign(scope.in(Clause.DEFAULT).bind(value), column, type);
        } catch (SqlError error) {
            throw error.at(value.position());
        }
    }

    /** A condition over the table's columns by position. */
    Expr check(Expression condition, TableDefinition table) {
        List<Expr.Column> columns = scope.variables().create(table);
        Source row = Source.of(table, columns);
        return Variables.byPosition(scope.seeing(List.of(row)).in(Clause.CHECK).condition(condition, "CHECK"), columns);
    }

    List<Expr> checks(TableDefinition table) {
        return table.checks().stream()
                .map(check -> check(Parser.parseExpression(check.condition().text()), table))
                .toList();
    }

    /** The ids of the tables that a change of this one's rows may reach through the actions of foreign keys. */
    Set<Long> cascades(TableDefinition table) {
        Set<Long> cascades = new HashSet<>();
        addCascades(table, cascades);
        return Set.copyOf(cascades);
    }

    private void addCascades(TableDefinition table, Set<Long> cascades) {
        for (Catalog.Reference reference : scope.context().catalog().declaredReferencesToRowsOf(table)) {
            boolean acts = changesRows(reference.key().onDelete())
                    || changesRows(reference.key().onUpdate());
            if (acts && cascades.add(reference.table().id())) {
                addCascades(reference.table(), cascades);
            }
        }
    }

    private static boolean changesRows(ForeignKey.Action action) {
        return action != ForeignKey.Action.NO_ACTION && action != ForeignKey.Action.RESTRICT;
    }
}
