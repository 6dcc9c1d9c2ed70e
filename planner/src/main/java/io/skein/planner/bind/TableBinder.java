package io.skein.planner.bind;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.FromItem;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Binds a FROM item that is a name: a common table, a view or a table. */
final class TableBinder {
    private final Scope scope;

    /** A relation's rows, with its columns as the text knows them and as they are now. The two differ only within a view. */
    private record Rows(Relational input, List<Field> known, Source.NamedRow current) {}

    TableBinder(Scope scope) {
        this.scope = scope;
    }

    FromBinder.Bound bind(FromItem.Table item) {
        String name = item.name().name();
        WithQuery common = item.name().schema() == null ? scope.commonTable(name) : null;
        if (common != null) {
            BoundQuery rows = common.read();
            return FromBinder.Bound.of(
                    rows.input(), Source.of(name, rows.fields()).aliased(item.alias()));
        }
        FromBinder.Bound external = new ExternalBinder(scope).table(item);
        if (external != null) {
            return external;
        }
        Relation relation = scope.namespace().find(item.name());
        Rows rows = relation instanceof ViewDefinition view ? view(view, item) : table(requireTable(relation), item);
        String schema =
                Objects.requireNonNullElse(item.name().schema(), relation.name().schema());
        return FromBinder.Bound.of(
                rows.input, new Source(name, schema, rows.known, true, false, rows.current).aliased(item.alias()));
    }

    static TableDefinition requireTable(Relation relation) {
        if (relation instanceof TableDefinition table) {
            return table;
        }
        if (relation instanceof IndexDefinition) {
            throw SqlState.WRONG_OBJECT_TYPE.error("cannot open relation \"%s\": it is an index", relation.name());
        }
        throw SqlError.unsupported(
                relation instanceof ViewDefinition ? "changing rows through a view" : "a sequence as a table");
    }

    static String aliasOf(FromItem.Table item) {
        return item.alias() == null ? item.name().name() : item.alias().name();
    }

    private Rows table(TableDefinition table, FromItem.Table item) {
        Relational.Scan scan =
                new Relational.Scan(table, aliasOf(item), scope.context().variablesFor(table));
        scope.level().scans().add(scan);
        Relational rows = item.only() ? ownRows(scan) : allRows(scan);
        return new Rows(rows, scope.namespace().fields(item.name(), scan), Source.NamedRow.of(table, scan.columns()));
    }

    private static Relational ownRows(Relational.Scan scan) {
        return scan.table().isPartitioned() ? new Relational.Filter(scan, Expr.Constant.FALSE) : scan;
    }

    private Relational allRows(Relational.Scan scan) {
        List<TableDefinition> tables = scope.context().catalog().withDescendants(scan.table());
        return tables.size() == 1 ? scan : new InheritedRows(scope, scan.table()).union(tables, scan.columns());
    }

    /** The type that has a view's name. */
    RowType rowTypeOf(ViewDefinition view) {
        return rowTypeOf(
                view, body(view).input().columns().subList(0, view.columnNames().size()));
    }

    private RowType rowTypeOf(ViewDefinition view, List<Expr.Column> columns) {
        return view.rowType(view.columnNames(), Variables.typesOf(columns))
                .withCollations(scope.variables().collationsOf(columns));
    }

    /** The query of a view, which may have more columns than the view if it reads a file. */
    BoundQuery body(ViewDefinition view) {
        scope.context().enter(view);
        Scope inside = Scope.root(scope.context(), scope.namespace().stored(view));
        BoundQuery body =
                new QueryBinder(inside).table(Parser.parseQuery(view.query().text()));
        scope.context().leave(view);
        if (inside.namespace().hasOpenColumns()) {
            requireSamePlaces(view, body.names());
        }
        return body;
    }

    private Rows view(ViewDefinition view, FromItem.Table item) {
        Relational rows = body(view).input();
        List<String> names = scope.namespace().columnNames(item.name(), view);
        List<Expr.Column> columns = rows.columns();
        List<Expr.Column> current = columns.subList(0, view.columnNames().size());
        return new Rows(
                rows,
                Field.of(names, columns.subList(0, names.size())),
                new Source.NamedRow(() -> rowTypeOf(view, current), current));
    }

    /** A file or a registered table may have other columns than it had, and a view takes its own by position. */
    private static void requireSamePlaces(ViewDefinition view, List<String> found) {
        List<String> names = view.columnNames();
        if (found.size() < names.size()
                || IntStream.range(0, names.size())
                        .anyMatch(at -> !found.get(at).equals(names.get(at)) && found.contains(names.get(at)))) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "view \"%s\" has the columns %s, but its query now gives %s; create it again",
                    view.name(), names, found);
        }
    }
}
