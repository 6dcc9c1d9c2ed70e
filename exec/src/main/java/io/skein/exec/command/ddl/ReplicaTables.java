package io.skein.exec.command.ddl;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.publisher.PublishedTable;
import io.skein.planner.sql.parse.ParsedStatement;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Definition;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds or creates the local tables of a subscription, by the statements that a user would write. */
public final class ReplicaTables {
    private final Workspace workspace;

    public ReplicaTables(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The id of the table of the same name, which is created if need be. Local writers have finished with it. */
    public long adopt(PublishedTable published) {
        Relation existing = workspace.catalog().find(published.name()).orElse(null);
        Relation locked = existing == null ? null : new Lookup(workspace).lockedAgain(existing);
        if (locked == null) {
            create(published, "");
            return idOf(published.name());
        }
        TableDefinition table = Lookup.asTable(locked);
        new Lookup(workspace).lockedWithPartitions(table);
        workspace.catalog().subscriptionFeeding(table).ifPresent(other -> {
            throw SqlState.OBJECT_IN_USE.error("table \"%s\" already belongs to %s", table.name(), other);
        });
        addMissingColumns(published, table.id());
        return table.id();
    }

    /** Returns whether the table lacked any. A partition gains them through the topmost table above it. */
    public boolean addMissingColumns(PublishedTable published, long tableId) {
        TableDefinition table = workspace.table(tableId);
        List<TableDefinition> ancestors = workspace.catalog().ancestorsOf(table);
        QualifiedName top = (ancestors.isEmpty() ? table : ancestors.get(ancestors.size() - 1)).name();
        List<PublishedTable.Column> missing = published.columns().stream()
                .filter(column -> table.positionOf(column.name()) < 0)
                .toList();
        missing.forEach(column -> run("ALTER TABLE " + NewNames.sql(top) + " ADD COLUMN " + declared(column)));
        return !missing.isEmpty();
    }

    private void create(PublishedTable table, String partitioning) {
        Stream<String> columns =
                table.columns().stream().map(column -> declared(column) + (column.notNull() ? " NOT NULL" : ""));
        Stream<String> keys =
                table.keys().stream().map(key -> (key.primary() ? "PRIMARY KEY " : "UNIQUE ") + list(key.columns()));
        run("CREATE SCHEMA IF NOT EXISTS " + SqlText.identifier(table.name().schema()));
        run("CREATE TABLE " + NewNames.sql(table.name())
                + Stream.concat(columns, keys).collect(Collectors.joining(", ", " (", ")")) + partitioning);
        if (table.place() != null) {
            attach(table.name(), table.place());
        }
    }

    /** Puts a partition below its parent, so that the parent's name works here too. */
    private void attach(QualifiedName partition, PublishedTable.Place place) {
        QualifiedName parent = place.parent().name();
        if (workspace.catalog().find(parent).isEmpty()) {
            create(place.parent(), " PARTITION BY " + place.strategy() + " " + list(place.keyColumns()));
        }
        try {
            run("ALTER TABLE " + NewNames.sql(parent) + " ATTACH PARTITION " + NewNames.sql(partition) + " "
                    + place.bound());
        } catch (SqlError misfit) {
            throw misfit.in("partitions are published under their own names; " + PublishedTable.VIA_ROOT);
        }
    }

    private void run(String sql) {
        try {
            ParsedStatement statement = Parser.parse(sql, false).get(0);
            Definitions.run((Definition) statement.statement(), workspace);
        } catch (SqlError error) {
            // Its position would point into a text that the user has never seen.
            throw error.state().error("%s (in %s)", error.message(), sql);
        }
    }

    private long idOf(QualifiedName name) {
        return workspace.catalog().find(name).orElseThrow().id();
    }

    private static String declared(PublishedTable.Column column) {
        return SqlText.identifier(column.name()) + " " + column.type();
    }

    private static String list(List<String> columns) {
        return columns.stream().map(SqlText::identifier).collect(Collectors.joining(", ", "(", ")"));
    }
}
