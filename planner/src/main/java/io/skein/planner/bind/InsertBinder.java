package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Binds INSERT: its rows, completed with defaults and converted to the columns' types, and ON CONFLICT. */
final class InsertBinder {
    private final Scope scope;
    private final Modification.Insert insert;
    private final WriteTarget target;
    private final List<ColumnDefinition> columns;
    private final List<Integer> positions = new ArrayList<>();
    private final Map<Integer, Expr> defaults = new HashMap<>();

    InsertBinder(Scope scope, Modification.Insert insert, WriteTarget target) {
        this.scope = scope;
        this.insert = insert;
        this.target = target;
        this.columns = target.table().columns();
        for (Modification.Destination destination : insert.columns()) {
            Identifier column = destination.column();
            int position = target.positionOf(column);
            if (positions.contains(position) && (destination.isWhole() || isWhole(positions.indexOf(position)))) {
                throw NameErrors.repeatedColumn(column.name()).at(column.position());
            }
            positions.add(position);
        }
    }

    /** The values of the table's columns for the action of a MERGE, which has one row. Generated columns are left to the write. */
    List<Expr> actionRow() {
        Query query = insert.source();
        List<Expression> row =
                query == null ? List.of() : ((Query.Values) query.body()).rows().get(0);
        if (query != null) {
            requireWidth(row.size(), query.position());
        }
        List<Field> given = IntStream.range(0, row.size())
                .mapToObj(field -> new Field("", cell(row.get(field), field, scope.in(Clause.VALUES), false)))
                .toList();
        return completed(new BoundQuery(new Relational.SingleRow(), given));
    }

    BoundQuery bind() {
        BoundQuery given = source();
        Relational rows =
                generated(new BoundQuery(given.input(), Field.of(target.table().columnNames(), completed(given)))
                        .project(scope.variables()));
        Modification.OnConflict syntax = insert.onConflict();
        ConflictBinder.Bound conflict = syntax == null ? null : new ConflictBinder(scope, target).bind(syntax, rows);
        TableWrite.OnConflict onConflict = conflict == null ? null : conflict.onConflict();
        boolean updates = syntax != null && !syntax.assignments().isEmpty();
        List<Expr.Column> written = target.newRow();
        List<Field> returning = target.returning(
                List.of(target.source(written)),
                insert.returning().isEmpty()
                        ? Map.of()
                        : updates
                                ? Map.of("new", target.unaliased(written))
                                : Map.of(
                                        "old",
                                        target.onlyIf(Expr.Constant.FALSE, written),
                                        "new",
                                        target.unaliased(written)));
        return target.write(
                conflict == null ? rows : conflict.input(),
                written,
                returning,
                target.checkOption(written),
                updates,
                (output, input, write) -> new Plan.Insert(output, input, write, onConflict));
    }

    /** The rows as they are given, with a field for each of the first columns that the statement lists. */
    private BoundQuery source() {
        Query query = insert.source();
        if (query == null) {
            return new BoundQuery(new Relational.Values(List.of(List.of()), List.of()), List.of());
        }
        if (query.body() instanceof Query.Values values && QueryBinder.isBare(query) && !hasStar(values)) {
            return values(values);
        }
        BoundQuery rows = new QueryBinder(scope).bind(query);
        requireWidth(rows.fields().size(), query.position());
        for (int field = 0; field < rows.fields().size(); field++) {
            requireWritable(positions.get(field), query.position());
        }
        return rows;
    }

    private static boolean hasStar(Query.Values values) {
        return values.rows().stream().flatMap(List::stream).anyMatch(Expression.Star.class::isInstance);
    }

    private BoundQuery values(Query.Values values) {
        int width = values.rows().get(0).size();
        boolean single = values.rows().size() == 1;
        Scope inside = scope.in(single ? Clause.SINGLE_ROW_VALUES : Clause.VALUES);
        List<List<Expr>> rows = QueryBinder.rows(values, row -> {
            requireWidth(row.size(), values.position());
            return IntStream.range(0, row.size())
                    .mapToObj(field -> cell(row.get(field), field, inside, single))
                    .toList();
        });
        List<String> names = positions.stream()
                .limit(width)
                .map(position -> columns.get(position).name())
                .toList();
        if (!scope.level().sets().all().isEmpty()) {
            Relational expanded =
                    new SetExpansion(scope).expandRest(new Relational.SingleRow(), UnaryOperator.identity());
            return new BoundQuery(expanded, Field.of(names, rows.get(0)));
        }
        List<Expr.Column> variables = scope.variables().create(names, Variables.typesOf(rows.get(0)));
        return single
                ? onlyRow(rows.get(0), variables, names)
                : BoundQuery.of(new Relational.Values(rows, variables), names);
    }

    /** The calls of sequences in a single row are made among those of the defaults, in the order of the table's columns. */
    private static BoundQuery onlyRow(List<Expr> row, List<Expr.Column> variables, List<String> names) {
        List<Expr> cells = new ArrayList<>(row);
        List<Expr> fields = new ArrayList<>(variables);
        for (int field = 0; field < row.size(); field++) {
            Expr cell = row.get(field);
            if (cell.volatility().isAtLeast(Volatility.SESSION)) {
                fields.set(field, cell);
                cells.set(field, new Expr.Constant(null, cell.type()));
            }
        }
        return new BoundQuery(new Relational.Values(List.of(cells), variables), Field.of(names, fields));
    }

    /** A single row keeps its parameters as they are, so that a batch of them can take the row's place. */
    private Expr cell(Expression syntax, int field, Scope inside, boolean single) {
        int position = positions.get(field);
        if (syntax instanceof Expression.Default) {
            if (!isWhole(field)) {
                throw ColumnParts.noDefault().at(syntax.position());
            }
            return isOverridden(position) || columns.get(position).isGenerated()
                    ? new Expr.Constant(null, columns.get(position).type())
                    : defaultOf(position);
        }
        requireWritable(position, syntax.position());
        try {
            Expr value = inside.bind(syntax);
            Expr assigned = isWhole(field)
                    ? target.assign(value, position)
                    : partsOf(position).assign(insert.columns().get(field), value);
            return single && syntax instanceof Expression.Parameter ? inside.bind(syntax) : assigned;
        } catch (SqlError error) {
            throw error.at(syntax.position());
        }
    }

    private boolean isWhole(int field) {
        return insert.columns().isEmpty() || insert.columns().get(field).isWhole();
    }

    private ColumnParts partsOf(int position) {
        return new ColumnParts(scope.in(Clause.VALUES), columns.get(position));
    }

    /** The value of a column that the statement lists, as a whole or in parts. */
    private Expr valueOf(int position, BoundQuery given) {
        int first = positions.indexOf(position);
        if (isWhole(first)) {
            return target.assign(given.fields().get(first).value(), position);
        }
        ColumnParts parts = partsOf(position);
        for (int field = first; field < positions.size(); field++) {
            if (positions.get(field) == position) {
                parts.add(insert.columns().get(field), given.fields().get(field).value());
            }
        }
        return parts.appliedTo(new Expr.Constant(null, columns.get(position).type()));
    }

    private Expr defaultOf(int position) {
        return defaults.computeIfAbsent(position, key -> target.rules().defaultOf(columns.get(position)));
    }

    private void requireWidth(int width, int position) {
        if (positions.isEmpty()) {
            positions.addAll(target.defaultPositions(width));
        }
        if (width > positions.size()) {
            throw SqlState.SYNTAX_ERROR
                    .error("INSERT has more expressions than target columns")
                    .at(position);
        }
        if (width < insert.columns().size()) {
            throw SqlState.SYNTAX_ERROR
                    .error("INSERT has more target columns than expressions")
                    .at(insert.columns().get(width).column().position());
        }
    }

    private void requireWritable(int position, int place) {
        ColumnDefinition column = columns.get(position);
        if (column.isGenerated()) {
            throw SqlState.GENERATED_ALWAYS
                    .error("cannot insert a non-DEFAULT value into generated column \"%s\"", column.name())
                    .at(place);
        }
        if (target.identityOf(column) == ColumnDefinition.Identity.ALWAYS
                && insert.overriding() == Modification.Overriding.NONE) {
            throw SqlState.GENERATED_ALWAYS
                    .error("cannot insert a non-DEFAULT value into identity column \"%s\"", column.name())
                    .at(place);
        }
    }

    /** Whether an identity column takes its next value whatever the statement gives it. */
    private boolean isOverridden(int position) {
        return insert.overriding() == Modification.Overriding.USER_VALUE
                && target.identityOf(columns.get(position)) != ColumnDefinition.Identity.NONE;
    }

    /** The rows with their generated columns computed. */
    private Relational generated(Relational rows) {
        if (!target.table().hasGeneratedColumns()) {
            return rows;
        }
        List<Expr> values = new ArrayList<>(rows.columns());
        target.rules()
                .generation(target.table())
                .forEach(column -> values.set(column.column(), Variables.over(column.value(), values)));
        return new BoundQuery(rows, Field.of(target.table().columnNames(), values)).project(scope.variables());
    }

    private List<Expr> completed(BoundQuery given) {
        List<Expr> row = new ArrayList<>();
        for (int position = 0; position < columns.size(); position++) {
            int field = positions.indexOf(position);

            try {
                if (columns.get(position).isGenerated()) {
                    row.add(new Expr.Constant(null, columns.get(position).type()));
                    continue;
                }
                row.add(
                        field < 0 || field >= given.fields().size() || isOverridden(position)
                                ? defaultOf(position)
                                : valueOf(position, given));
            } catch (SqlError error) {
                throw error.at(insert.position());
            }
        }
        return row;
    }
}
