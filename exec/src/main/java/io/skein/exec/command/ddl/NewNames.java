package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.WrittenName;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Predicate;

/** Names for new objects: where they go, and what PostgreSQL calls those that the user leaves unnamed. */
final class NewNames {
    private static final int MAX_BYTES = 63;

    private NewNames() {}

    /** The name as SQL, with its schema. */
    static String sql(QualifiedName name) {
        return SqlText.identifier(name.schema()) + "." + SqlText.identifier(name.name());
    }

    /** The FROM item for a table's rows: with those of its partitions, but without those of tables that inherit from it. */
    static String rowsOf(TableDefinition table) {
        return (table.isPartitioned() ? "" : "ONLY ") + sql(table.name());
    }

    /** The name of a new relation, in the schema that is written or else the first of the path that exists. */
    static QualifiedName forCreation(WrittenName written, Workspace workspace) {
        Catalog catalog = workspace.catalog();
        String schema = written.schema();
        if (written.isTemporary()) {
            schema = workspace.temporarySchema();
        } else if (schema == null) {
            schema = workspace
                    .creationSchema()
                    .orElseThrow(() -> SqlState.INVALID_SCHEMA_NAME.error("no schema has been selected to create in"));
        } else if (QualifiedName.isTemporary(schema) && !workspace.searchPath().contains(schema)) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot create relations in temporary schemas of other sessions");
        } else if (!catalog.hasSchema(schema)) {
            throw NameErrors.missingSchema(schema).at(written.position());
        }
        return new QualifiedName(schema, written.name());
    }

    /** Whether a relation may be created under the name; if not, fails unless IF NOT EXISTS was written. */
    static boolean isFree(QualifiedName name, boolean ifNotExists, Workspace workspace) {
        boolean free = workspace.catalog().find(name).isEmpty();
        if (!free) {
            workspace.skipOrFail(ifNotExists, NameErrors.duplicateRelation(name));
        }
        return free;
    }

    static QualifiedName beside(Relation relation, String name) {
        return new QualifiedName(relation.name().schema(), name);
    }

    /** {@code table_columns_label}, shortened to fit and numbered if need be. */
    static String choose(String table, List<String> columns, String label, Predicate<String> taken) {
        String name = fit(table, String.join("_", columns), label);
        for (int number = 1; taken.test(name); number++) {
            name = fit(table, String.join("_", columns), label + number);
        }
        return name;
    }

    private static String fit(String table, String columns, String label) {
        String first = table;
        String second = columns;
        while (bytes(join(first, second, label)) > MAX_BYTES) {
            if (bytes(first) > bytes(second)) {
                first = withoutLastCharacter(first);
            } else {
                second = withoutLastCharacter(second);
            }
        }
        return join(first, second, label);
    }

    private static String join(String table, String columns, String label) {
        return table + "_" + (columns.isEmpty() ? "" : columns + "_") + label;
    }

    private static String withoutLastCharacter(String text) {
        return text.substring(0, text.offsetByCodePoints(text.length(), -1));
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
