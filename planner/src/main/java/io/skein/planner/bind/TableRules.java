package io.skein.planner.bind;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.Generation;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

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
        return byPosition(table, inside -> inside.condition(condition, "CHECK"));
    }

    /** An expression over the table's columns by position. */
    Expr overRow(Expression expression, TableDefinition table) {
        return byPosition(table, inside -> inside.bind(expression));
    }

    /** The value of a generated column before it is assigned, by position. */
    Expr generated(Generation generation, TableDefinition table) {
        Expr value = overRow(Parser.parseExpression(generation.expression().text()), table);
        return generation.condition() == null
                ? value
                : Operands.onlyIf(
                        condition(generation.condition(), table),
                        scope.coercions().known(value));
    }

    Expr condition(StoredSql condition, TableDefinition table) {
        return check(Parser.parseExpression(condition.text()), table);
    }

    /** The values of the table's generated columns, in order and by position. */
    List<TableWrite.Assignment> generation(TableDefinition table) {
        List<TableWrite.Assignment> all = new ArrayList<>();
        for (int position = 0; position < table.columns().size(); position++) {
            ColumnDefinition column = table.columns().get(position);
            if (column.generation() != null) {
                all.add(new TableWrite.Assignment(
                        position,
                        scope.coercions()
                                .assign(generated(column.generation(), table), column.shownName(), column.type())));
            }
        }
        return all;
    }

    private Expr byPosition(TableDefinition table, Function<Scope, Expr> binding) {
        List<Expr.Column> columns = scope.variables().create(table);
        return Variables.byPosition(
                binding.apply(scope.seeing(List.of(Source.of(table, columns))).in(Clause.CHECK)), columns);
    }

    List<Expr> checks(TableDefinition table) {
        return table.checks().stream()
                .map(check -> condition(check.condition(), table))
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
