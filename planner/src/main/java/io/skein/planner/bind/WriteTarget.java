package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table that a statement changes, perhaps through a view: its columns by name, what SET assigns to them, and what RETURNING yields. */
final class WriteTarget {
    private final Scope scope;
    private final Modification statement;
    private final TableDefinition table;
    private final @Nullable UpdatableView view;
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
        Relation named = scope.namespace().find(statement.target().name());
        this.view = named instanceof ViewDefinition definition ? new UpdatableView(scope, definition, false) : null;
        this.table = view == null ? TableBinder.requireTable(named) : view.table();
        table.requireWritable();
        this.rules = new TableRules(scope);
    }

    TableDefinition table() {
        return table;
    }

    TableRules rules() {
        return rules;
    }

    /** A scan of the table that also yields the ids of its rows. */
    Relational.Scan scan(List<Expr.Column> row, Expr.Column rowId) {
        if (!only()) {
            scope.context().catalog().requireChildless(table);
        }
        return new Relational.Scan(
                table,
                view == null
                        ? TableBinder.aliasOf(statement.target())
                        : table.name().name(),
                Lists.plus(row, rowId));
    }

    /** What the rows meet that the statement may change. A partitioned table has no rows of its own. */
    Expr reach(List<Expr.Column> row) {
        if (only() && table.isPartitioned()) {
            return Expr.Constant.FALSE;
        }
        return view == null ? Expr.Constant.TRUE : view.show(row).condition();
    }

    private boolean only() {
        return view == null ? statement.target().only() : view.only();
    }

    /** A partition's column is what that of its topmost ancestor is. */
    ColumnDefinition.Identity identityOf(ColumnDefinition column) {
        TableDefinition top = scope.context().catalog().rootOf(table);
        // While ALTER TABLE changes a type, the partition has a column that the ancestor lacks.
        int position = top.positionOf(column.name());
        return (position < 0 ? column : top.columns().get(position)).identity();
    }

    /** New variables for a row of the table. */
    List<Expr.Column> newRow() {
        return scope.context().variablesFor(table);
    }

    /** A row under the name that the statement gives the table. */
    Source source(List<Expr.Column> row) {
        return unaliased(row)
                .withSystemFields(view == null ? SystemColumns.ofWritten(table, row, scope.context()) : List.of())
                .aliased(statement.target().alias());
    }

    /** The same for a stored row. */
    Source source(List<Expr.Column> row, Expr.Column rowId) {
        return source(row)
                .withSystemFields(view == null ? SystemColumns.of(table, row, rowId, scope.context()) : List.of());
    }

    /** A row under the name of the table or the view. */
    Source unaliased(List<Expr.Column> row) {
        return view == null ? Source.of(table, row) : view.source(view.show(row).fields());
    }

    /** A row that is there only where a condition holds, and is NULL elsewhere. */
    Source onlyIf(Expr condition, List<Expr.Column> row) {
        List<Field> fields = Lists.map(
                unaliased(row).fields(),
                field -> new Field(
                        field.name(),
                        condition.equals(Expr.Constant.FALSE)
                                ? new Expr.Constant(null, field.value().type())
                                : Operands.onlyIf(condition, field.value())));
        return view == null ? Source.of(table, Field.values(fields)) : view.source(fields);
    }

    /** The positions of the columns that an INSERT gives if it lists none. */
    List<Integer> defaultPositions(int count) {
        if (view == null) {
            return IntStream.range(0, table.visibleColumns().size()).boxed().toList();
        }
        return view.show(newRow()).fields().stream()
                .limit(count)
                .map(field -> positionOf(new Identifier(field.name(), SqlError.NO_POSITION)))
                .toList();
    }

    int positionOf(Identifier column) {
        int position = table.positionOf(column.name());
        if (view != null) {
            List<Expr.Column> row = newRow();
            List<Field> named = unaliased(row).fieldsNamed(column.name());
            position = named.isEmpty() ? -1 : row.indexOf(named.get(0).value());
            if (position < 0 && !named.isEmpty()) {
                throw SqlState.FEATURE_NOT_SUPPORTED
                        .error("cannot write to column \"%s\", which is no column of the view's table", column.name())
                        .at(column.position());
            }
        }
        if (position < 0) {
            throw NameErrors.missingColumn(
                            column.name(), statement.target().name().name())
                    .at(column.position());
        }
        return position;
    }

    Expr assign(Expr value, int position) {
        ColumnDefinition column = table.columns().get(position);
        return scope.coercions().assign(value, column.name(), column.type());
    }

    /** Binds RETURNING. The rows named {@code old} and {@code new} are there unless a source has the name. */
    List<Field> returning(List<Source> sources, Map<String, Source> versions) {
        List<Source> visible = new ArrayList<>(sources);
        versions.forEach((name, row) -> {
            if (sources.stream().noneMatch(source -> name.equals(source.name()))) {
                visible.add(row.hiddenAs(name));
            }
        });
        returningScope = scope.seeing(visible).in(Clause.RETURNING);
        return ResultTargets.bind(statement.returning(), returningScope).stream()
                .map(field -> new Field(field.name(), scope.coercions().known(field.value())))
                .toList();
    }

    /** What raises an error for a written row that a view with a check option would not show; or null if there is no such view. */
    @Nullable
    Expr checkOption(List<Expr.Column> written) {
        List<Expr> branches = new ArrayList<>();
        for (UpdatableView.Condition condition : view == null
                ? List.<UpdatableView.Condition>of()
                : view.show(written).conditions()) {
            if (condition.checked() && Subquery.occursIn(condition.test())) {
                throw SqlError.unsupported("WITH CHECK OPTION for a condition with a subquery");
            }
            if (condition.checked()) {
                branches.add(new Expr.Compare(Comparison.DISTINCT, condition.test(), Expr.Constant.TRUE));
                branches.add(ChangedRows.raising(
                        () -> SqlState.WITH_CHECK_OPTION_VIOLATION.error(
                                "new row violates check option for view \"%s\"", condition.view()),
                        BuiltinTypes.BOOLEAN));
            }
        }
        return branches.isEmpty()
                ? null
                : new Expr.Case(Lists.plus(branches, Expr.Constant.TRUE), BuiltinTypes.BOOLEAN);
    }

    /**
     * The write of an input's rows. Subqueries in RETURNING are evaluated above it, on the variables that they read.
     *
     * @param check evaluated for each written row, for the sake of its error
     */
    BoundQuery write(
            Relational input,
            List<Expr.Column> written,
            List<Field> returning,
            @Nullable Expr check,
            boolean cascades,
            Lowering lowering) {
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
        if (check != null) {
            columns = Lists.plus(columns, scope.variables().create("check", BuiltinTypes.BOOLEAN));
            returned = Lists.plus(returned, Variables.byPosition(check, row));
        }
        TableWrite write =
                new TableWrite(table, rules.checks(table), returned, cascades ? rules.cascades(table) : Set.of());
        Relational node = new Relational.Write(input, (output, plan) -> lowering.lower(output, plan, write), columns);
        BoundQuery result = above
                ? BoundQuery.of(new BoundQuery(node, returning).project(scope.variables()), Field.names(returning))
                : new BoundQuery(node, Field.of(Field.names(returning), columns.subList(0, returning.size())));
        return new CollationBinder(returningScope).results(result, statement.returning());
    }
}
