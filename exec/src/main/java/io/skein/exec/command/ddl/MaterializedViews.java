package io.skein.exec.command.ddl;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.bind.bound.BoundView;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Plannable;
import java.util.List;

/** CREATE and REFRESH MATERIALIZED VIEW. Such a view is a table that remembers its query. */
final class MaterializedViews {
    private final Workspace workspace;

    MaterializedViews(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the number of rows. */
    long create(Definition.CreateMaterializedView statement) {
        BoundView bound = new Views(workspace).define(statement.query());
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        if (!NewNames.isFree(name, statement.ifNotExists(), workspace)) {
            return 0;
        }
        if (Views.needs(bound).anyMatch(workspace.catalog()::isTemporary)) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("materialized views must not use temporary tables or views");
        }
        List<String> names = Columns.renamed(bound.columnNames(), statement.columns());
        TableDefinition table = TableCreation.withColumns(
                new TableCreation(workspace).empty(name, statement.options()),
                names,
                bound.columnTypes(),
                bound.collations());
        ViewDefinition query = new ViewDefinition(
                table.id(),
                name,
                names,
                bound.query(),
                bound.sources(),
                bound.keyedTables(),
                ViewDefinition.CheckOption.NONE);
        workspace.transaction().create(table);
        return fill(table, query, statement.withData());
    }

    void refresh(Definition.Refresh statement) {
        TableDefinition table = new Lookup(workspace).lockedTable(statement.name());
        TableDefinition.Materialization known = table.materialization();
        if (known == null) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("\"%s\" is not a materialized view", table.name());
        }
        if (statement.concurrently()) {
            requireConcurrent(table, known.populated(), statement.withData());
        }
        // Readers never wait, and go on seeing the old rows until the commit. That is all that CONCURRENTLY asks for.
        workspace.transaction().truncateForLaterReaders(table);
        TableDefinition writable = table.withMaterialization(null);
        workspace.replace(table, writable);
        fill(writable, known.query(), statement.withData());
    }

    private static void requireConcurrent(TableDefinition table, boolean populated, boolean withData) {
        if (!populated) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "CONCURRENTLY cannot be used when the materialized view is not populated");
        }
        if (!withData) {
            throw SqlState.SYNTAX_ERROR.error("CONCURRENTLY and WITH NO DATA cannot be used together");
        }
        if (table.indexes().stream()
                .noneMatch(index -> index.isUnique()
                        && index.columns().stream()
                                .noneMatch(id -> table.column(id).isHidden()))) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "cannot refresh materialized view \"%s\" concurrently, since it has no unique index of plain columns",
                    table.name());
        }
    }

    /** Makes an empty table the materialized view of a query. A stored query is bound only as a view, so it is one meanwhile. */
    private long fill(TableDefinition table, ViewDefinition query, boolean withData) {
        long rows = 0;
        if (withData) {
            long id = workspace.newId();
            ViewDefinition source = new ViewDefinition(
                    id,
                    NewNames.beside(table, "pg_refresh_" + id),
                    query.columnNames(),
                    query.query(),
                    query.sources(),
                    query.keyedTables(),
                    query.checkOption());
            workspace.transaction().create(source);
            String insert = "INSERT INTO " + NewNames.sql(table.name()) + " TABLE " + NewNames.sql(source.name());
            rows = workspace.run(workspace.planQuery(
                    (Plannable) Parser.parse(insert, false).get(0).statement()));
            workspace.transaction().drop(source);
        }
        workspace.replace(table, table.withMaterialization(new TableDefinition.Materialization(query, withData)));
        return rows;
    }
}
