package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.bind.bound.BoundView;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.Sourced;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** CREATE VIEW, and what views need of their tables. */
final class Views {
    private final Workspace workspace;

    Views(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The views whose GROUP BY relies on a table's primary key. */
    static List<Relation> needingKeyOf(TableDefinition table, Catalog catalog) {
        return catalog.dependentsOf(table.id()).stream()
                .filter(dependent -> dependent.view() != null
                        && dependent.view().keyedTables().contains(table.id()))
                .toList();
    }

    static List<Relation> using(TableDefinition table, ColumnDefinition column, Catalog catalog) {
        return catalog.dependentsOf(table.id()).stream()
                .filter(dependent -> dependent.view() != null && uses(dependent.view(), table, column))
                .toList();
    }

    private static boolean uses(ViewDefinition view, TableDefinition table, ColumnDefinition column) {
        return view.sources().values().stream()
                .filter(source -> source.relationId() == table.id())
                .flatMap(source -> source.columns().stream())
                .anyMatch(known -> known.used() && known.id() == column.id());
    }

    /** Binds a query, and locks what it reads. */
    BoundView define(Sourced<Query> query) {
        return workspace.bindLocking(
                binder -> binder.defineView(query, workspace::evaluate),
                view -> needs(view).toList());
    }

    void create(Definition.CreateView statement) {
        BoundView bound = define(statement.query());
        // A view of a temporary relation is temporary itself.
        boolean temporary =
                statement.name().schema() == null && needs(bound).anyMatch(workspace.catalog()::isTemporary);
        QualifiedName name =
                NewNames.forCreation(temporary ? statement.name().asTemporary() : statement.name(), workspace);
        List<String> columns = Columns.renamed(bound.columnNames(), statement.columns());
        for (int column = 0; column < columns.size(); column++) {
            RowType.requireStorable(columns.get(column), bound.columnTypes().get(column));
        }
        Relation old = workspace.catalog().find(name).isEmpty() || !statement.orReplace()
                ? null
                : new Lookup(workspace)
                        .lockedAgain(workspace.catalog().find(name).orElseThrow());
        long id = old == null ? workspace.newId() : old.id();
        ViewDefinition view = new ViewDefinition(
                id, name, columns, bound.query(), bound.sources(), bound.keyedTables(), statement.checkOption());
        if (view.checkOption() != ViewDefinition.CheckOption.NONE) {
            workspace.binder().requireCheckable(view);
        }
        if (old == null) {
            workspace.transaction().create(view);
        } else {
            Lookup.requireKind(old, Definition.ObjectKind.VIEW);
            requireSameColumnsFirst((ViewDefinition) old, columns, bound);
            requireNoCycle(view, view, new HashSet<>());
            RowTypeUsers users = new RowTypeUsers(workspace);
            workspace.replace(old, view);
            users.requireUnharmed(old);
        }
    }

    static Stream<Long> needs(BoundView view) {
        return Stream.concat(
                view.sources().values().stream().map(ViewDefinition.Source::relationId),
                view.query().dependencies().stream());
    }

    BoundStatement bind(ViewDefinition view) {
        return workspace.binder().bind(Parser.parseQuery("TABLE " + NewNames.sql(view.name())), List.of());
    }

    private void requireSameColumnsFirst(ViewDefinition view, List<String> names, BoundView replacement) {
        int count = view.columnNames().size();
        if (names.size() < count
                || !names.subList(0, count).equals(view.columnNames())
                || changesTypes(view, replacement)) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot drop, rename or retype the columns of view \"%s\", only add to them", view.name());
        }
    }

    private boolean changesTypes(ViewDefinition view, BoundView replacement) {
        BoundStatement old;
        try {
            old = bind(view);
        } catch (SqlError unreadable) {
            if (unreadable.state() == SqlState.QUERY_CANCELED) {
                throw unreadable;
            }
            // A view that no longer fits a replicated table has no types to keep, and replacing it is how it is mended.
            return false;
        }
        int count = view.columnNames().size();
        return !replacement.columnTypes().subList(0, count).equals(old.columnTypes())
                || !replacement.collations().subList(0, count).equals(old.collations());
    }

    private void requireNoCycle(ViewDefinition replaced, ViewDefinition reader, Set<Long> seen) {
        for (long source : reader.dependencies()) {
            if (source == replaced.id()) {
                throw SqlState.INVALID_OBJECT_DEFINITION.error("view \"%s\" would read itself", replaced.name());
            }
            if (seen.add(source) && workspace.catalog().find(source).orElse(null) instanceof ViewDefinition view) {
                requireNoCycle(replaced, view, seen);
            }
        }
    }
}
