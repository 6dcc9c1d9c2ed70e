package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The table that a statement changes: its columns by name, what SET assigns to them, and what RETURNING yields. */
final class WriteTarget {
    private final Scope scope;
    private final Modification statement;
    private final TableDefinition table;
    private final TableRules rules;
    private Scope returningScope;

    /** Makes the plan node of a write. */
    interface Lowering {
        Plan lower(Output output, Plan input, TableWrite write);
    }

    WriteTarget(Scope scope, Modification statement) {
        this.scope = scope;
        this.returningScope = scope;
        this.statement = statement;
        this.table = TableBinder.requireTable(
                scope.namespace().find(statement.target().name()));
        this.rules = new TableRules(scope);
    }

    TableDefinition table() {
        return table;
    }

    TableRules rules() {
        return rules;
    }

    /** Whether the statement names ONLY a partitioned table, which has no rows of its own. */
    boolean isEmpty() {
        return statement.target().only() && table.isPartitioned();
    }

    /** A partition's column is what that of its topmost ancestor is. */
    ColumnDefinition.Identity identityOf(ColumnDefinition column) {
        List<TableDefinition> above = scope.context().catalog().ancestorsOf(table);
        TableDefinition top = above.isEmpty() ? table : above.get(above.size() - 1);
        // While ALTER TABLE changes a type, the partition has a column that the ancestor lacks.
        int position = top.positionOf(column.name());
        return (position < 0 ? column : top.columns().get(position)).identity();
    }

    /** New variables for a row of the table. */
    List<Expr.Column> newRow() {
        return scope.context().variablesFor(table);
    }

    /** A row under the name that the statement gives the table. */
    Source source(List<? extends Expr> row) {
        return Source.of(table, row).aliased(statement.target().alias());
    }

    List<Field> fields(List<? extends Expr> row) {
        return Field.of(table, row);
    }

    List<Expr> nullRow() {
        return table.types().stream()
                .<Expr>map(type -> new Expr.Constant(null, type))
                .toList();
    }

    int positionOf(Identifier column) {
        int position = table.positionOf(column.name());
        if (position < 0) {
            throw NameErrors.missingColumn(column.name(), table.name().name()).at(column.position());
        }
        return position;
    }

    Expr assign(Expr value, int position) {
        ColumnDefinition column = table.columns().get(position);
        return scope.coercions().assign(value, column.name(), column.type());
    }

    /** Binds RETURNING. The rows named {@code old} and {@code new} are there unless a source has the name. */
    List<Field> returning(List<Source> sources, Map<String, List<? extends Expr>> versions) {
        List<Source> visible = new ArrayList<>(sources);
        versions.forEach((name, row) -> {
            if (sources.stream().noneMatch(source -> name.equals(source.name()))) {
                visible.add(Source.of(table, row).hiddenAs(name));
            }
        });
        returningScope = scope.seeing(visible).in(Clause.RETURNING);
        return ResultTargets.bind(statement.returning(), returningScope).stream()
                .map(field -> new Field(field.name(), scope.coercions().known(field.value())))
                .toList();
    }

    /** The write of an input's rows. Subqueries in RETURNING are evaluated above it, on the variables that they read. */
    BoundQuery write(
            Relational input, List<Expr.Column> written, List<Field> returning, boolean cascades, Lowering lowering) {
        List<Expr> values = Field.values(returning);
        boolean above = values.stream().anyMatch(Subquery::occursIn);
        List<Expr.Column> columns = above
                ? List.copyOf(Variables.readBy(values))
                : scope.variables().derive(Field.names(returning), Variables.typesOf(values), List.of(values));
        List<Expr.Column> row = Lists.concat(written, input.columns());
        List<Expr> returned = (above ? columns : values)
                .stream().map(value -> Variables.byPosition(value, row)).toList();
        if (above && columns.isEmpty()) {
            // A write with no columns to return yields no rows either.
            columns = List.of(scope.variables().create("written", BuiltinTypes.BOOLEAN));
            returned = List.of(Expr.Constant.TRUE);
        }
        TableWrite write =
                new TableWrite(table, rules.checks(table), returned, cascades ? rules.cascades(table) : Set.of());
        Relational node = new Relational.Write(input, (output, plan) -> lowering.lower(output, plan, write), columns);
        BoundQuery result = BoundQuery.of(
                above ? new BoundQuery(node, returning).project(scope.variables()) : node, Field.names(returning));
        return new CollationBinder(returningScope).results(result, statement.returning());
    }
}
