package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view that only filters the rows of one table and computes from them, so that writing or locking its rows means the table's. */
final class UpdatableView {
    private final Scope outer;
    private final ViewDefinition view;
    private final Query.Select select;
    private final FromItem.Table from;
    private final @Nullable UpdatableView inner;
    private final TableDefinition table;

    /**
     * A row of the table as the view shows it.
     *
     * @param conditions of this view and of those below it, the lowest first
     */
    record Shown(List<Field> fields, List<Condition> conditions) {
        Expr condition() {
            return Expr.all(conditions.stream()
                    .flatMap(each -> each.test.conjuncts().stream())
                    .toList());
        }
    }

    /** @param checked whether a row that is written must meet it */
    record Condition(String view, Expr test, boolean checked) {}

    /** @param needsSupport whether a view that does not suit is a missing feature, rather than a mistake as in PostgreSQL */
    UpdatableView(Scope scope, ViewDefinition view, boolean needsSupport) {
        this.outer = scope;
        this.view = view;
        Query query = Parser.parseQuery(view.query().text());
        SqlError refusal = (needsSupport ? SqlState.FEATURE_NOT_SUPPORTED : SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE)
                .error(
                        "view \"%s\" does not show the rows of one table, so they cannot be changed or locked through it",
                        view.name());
        if (!(query.body() instanceof Query.Select body
                        && isPlain(query, body)
                        && body.from().get(0) instanceof FromItem.Table named)
                || scope.namespace().stored(view).external(named.name()) != null) {
            throw refusal;
        }
        this.select = body;
        this.from = named;
        Relation source = scope.namespace().stored(view).find(named.name());
        scope.context().enter(view);
        this.inner = source instanceof ViewDefinition below ? new UpdatableView(scope, below, needsSupport) : null;
        scope.context().leave(view);
        this.table = inner == null ? TableBinder.requireTable(source) : inner.table;
        Scope trial = newScope();
        show(scope.variables().create(table), trial);
        Level level = trial.level();
        if (!level.aggregates().all().isEmpty()
                || !level.windows().all().isEmpty()
                || !level.sets().all().isEmpty()) {
            throw refusal;
        }
    }

    TableDefinition table() {
        return table;
    }

    /** Whether it leaves out the rows of partitions and of children. */
    boolean only() {
        return inner == null ? from.only() : inner.only();
    }

    Shown show(List<Expr.Column> row) {
        return show(row, newScope());
    }

    /** A row that the view shows, under the view's name. */
    Source source(List<Field> fields) {
        List<Expr> values = Field.values(fields);
        return new Source(
                view.name().name(),
                view.name().schema(),
                fields,
                true,
                false,
                new Source.NamedRow(() -> view.rowType(view.columnNames(), Variables.typesOf(values)), values));
    }

    private Shown show(List<Expr.Column> row, Scope scope) {
        Shown below = inner == null
                ? new Shown(scope.namespace().fields(from.name(), new Relational.Scan(table, "", row)), List.of())
                : inner.show(row);
        Source source = inner == null ? Source.of(table, row) : inner.source(below.fields);
        List<String> known =
                inner == null ? Field.names(below.fields) : scope.namespace().columnNames(from.name(), inner.view);
        Scope inside = scope.seeing(List.of(new Source(
                        from.name().name(),
                        source.schema(),
                        Field.of(known, Field.values(below.fields).subList(0, known.size())),
                        true,
                        false,
                        source.namedRow())
                .aliased(from.alias())));
        List<Expr> values = Lists.map(
                Field.values(ResultTargets.bind(select.items(), inside.in(Clause.SELECT))), inside.coercions()::known);
        List<Condition> conditions = new ArrayList<>(below.conditions);
        if (view.checkOption() == ViewDefinition.CheckOption.CASCADED) {
            conditions.replaceAll(each -> new Condition(each.view, each.test, true));
        }
        conditions.add(new Condition(
                view.name().name(),
                inside.in(Clause.WHERE).condition(select.where(), "WHERE"),
                view.checkOption() != ViewDefinition.CheckOption.NONE));
        return new Shown(Field.of(view.columnNames(), values), conditions);
    }

    private Scope newScope() {
        return Scope.root(outer.context(), outer.namespace().stored(view));
    }

    private static boolean isPlain(Query query, Query.Select select) {
        return query.with() == null
                && query.limit() == null
                && query.offset() == null
                && !select.distinct()
                && select.distinctOn().isEmpty()
                && select.groupBy().isEmpty()
                && select.having() == null
                && select.windows().isEmpty()
                && select.from().size() == 1;
    }
}
