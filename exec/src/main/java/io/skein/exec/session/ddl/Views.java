package io.skein.exec.session.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.planner.bound.BoundView;
import io.skein.planner.parse.Parser;
import io.skein.planner.syntax.Definition;
import io.skein.planner.syntax.Query;
import java.util.List;

/** CREATE VIEW, and what views need of their tables. */
final class Views {
    private final Workspace workspace;

    Views(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<Relation> using(TableDefinition table, ColumnDefinition column, Catalog catalog) {
        return catalog.dependentsOf(table.id()).stream()
                .filter(dependent -> dependent instanceof ViewDefinition view && uses(view, table, column))
                .toList();
    }

    private static boolean uses(ViewDefinition view, TableDefinition table, ColumnDefinition column) {
        return view.sources().values().stream()
                .filter(source -> source.relationId() == table.id())
                .flatMap(source -> source.columns().stream())
                .anyMatch(known -> known.used() && known.id() == column.id());
    }

    void create(Definition.CreateView statement) {
        BoundView bound = bindWithSourcesLocked(statement.query().node());
        // A view of a temporary relation is temporary itself.
        boolean temporary = statement.name().schema() == null
                && bound.sources().values().stream()
                        .anyMatch(source -> workspace
                                .catalog()
                                .find(source.relationId())
                                .orElseThrow()
                                .name()
                                .isTemporary());
        QualifiedName name =
                Names.forCreation(temporary ? statement.name().asTemporary() : statement.name(), workspace);
        List<String> columns = Columns.renamed(bound.columnNames(), statement.columns());
        Relation old = Names.isFree(name, statement.orReplace(), workspace.catalog())
                ? null
                : new Lookup(workspace)
                        .lockedAgain(workspace.catalog().find(name).orElseThrow());
        long id = old == null ? workspace.newId() : old.id();
        ViewDefinition view =
                new ViewDefinition(id, name, columns, statement.query().text(), bound.sources());
        if (old == null) {
            workspace.transaction().create(view);
        } else {
            Lookup.requireKind(old, Definition.ObjectKind.VIEW);
            requireSameColumnsFirst(old, columns, bound.columnTypes());
            requireNoCycle(view, view);
            workspace.transaction().replace(old, view);
        }
    }

    /** The locks keep another transaction from dropping a source before it can know of the view. */
    private BoundView bindWithSourcesLocked(Query query) {
        while (true) {
            Catalog catalog = workspace.catalog();
            BoundView bound = workspace.binder().bindView(query);
            bound.sources().values().forEach(source -> workspace.transaction().lockForWriting(source.relationId()));
            if (catalog.version() == workspace.catalog().version()) {
                return bound;
            }
        }
    }

    private void requireSameColumnsFirst(Relation view, List<String> names, List<SqlType> types) {
        BoundView old = workspace.binder().bindView(Parser.parseQuery("TABLE " + Names.sql(view.name())));
        int count = old.columnNames().size();
        if (names.size() < count
                || !names.subList(0, count).equals(old.columnNames())
                || !types.subList(0, count).equals(old.columnTypes())) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot drop, rename or retype the columns of view \"%s\", only add to them", view.name());
        }
    }

    private void requireNoCycle(ViewDefinition replaced, ViewDefinition reader) {
        for (long source : reader.dependencies()) {
            if (source == replaced.id()) {
                throw SqlState.INVALID_OBJECT_DEFINITION.error("view \"%s\" would read itself", replaced.name());
            }
            if (workspace.catalog().find(source).orElseThrow() instanceof ViewDefinition view) {
                requireNoCycle(replaced, view);
            }
        }
    }
}
