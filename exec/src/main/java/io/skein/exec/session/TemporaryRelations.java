package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.planner.sql.syntax.Definition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A session's temporary tables, views and sequences. They lie in the database's catalog, in a schema that only this session
 * looks into and that the log and checkpoints leave out.
 */
public final class TemporaryRelations {
    private final String schema;
    private final Map<Long, Definition.CommitAction> onCommit = new LinkedHashMap<>();
    private volatile boolean used;

    TemporaryRelations(int session) {
        this.schema = QualifiedName.TEMPORARY_SCHEMA + "_" + session;
    }

    /** The name of the schema, which is created if the transaction does not have it. */
    public String schemaIn(Transaction transaction) {
        used = true;
        if (!transaction.catalog().hasSchema(schema)) {
            transaction.createSchema(schema);
        }
        return schema;
    }

    /** The schemas of the setting without other sessions' temporary ones. This session's is where it is named, or else first. */
    List<String> searchPath(Settings settings) {
        List<String> named = namedSchemas(settings);
        return used && !named.contains(schema)
                ? Stream.concat(Stream.of(schema), named.stream()).toList()
                : named;
    }

    /** The schema for a new relation whose name has none: the first that the setting names and that exists or is temporary. */
    public Optional<String> creationSchema(Settings settings, Transaction transaction) {
        return namedSchemas(settings).stream()
                .filter(name -> name.equals(schema) || transaction.catalog().hasSchema(name))
                .findFirst()
                .map(name -> name.equals(schema) ? schemaIn(transaction) : name);
    }

    /** The schemas of the setting, with {@code pg_temp} under its own name. */
    List<String> namedSchemas(Settings settings) {
        return settings.get(Setting.SEARCH_PATH).stream()
                .map(name -> name.equals(QualifiedName.TEMPORARY_SCHEMA) ? schema : name)
                .filter(name -> name.equals(schema) || !QualifiedName.isTemporary(name))
                .toList();
    }

    /** What a cached plan depends on. Once names may mean temporary relations, plans are not shared with other sessions. */
    List<Object> planningValues(Settings settings) {
        return used ? List.of(schema, settings.planningValues()) : settings.planningValues();
    }

    public void atEachCommit(TableDefinition table, Definition.CommitAction action) {
        onCommit.put(table.id(), action);
    }

    /** Carries out {@code ON COMMIT}, as the last step of a transaction. */
    void beforeCommit(Transaction transaction) {
        if (onCommit.isEmpty()) {
            return;
        }
        // Should the commit fail, tables that it would have dropped for good were its own, or are back and still
        // listed.
        Catalog committed = transaction.database().catalog();
        onCommit.keySet()
                .removeIf(id -> committed.find(id).isEmpty()
                        && transaction.catalog().find(id).isEmpty());
        onCommit.forEach((id, action) -> {
            if (transaction.catalog().find(id).orElse(null) instanceof TableDefinition table) {
                if (action == Definition.CommitAction.DROP) {
                    drop(table.id(), transaction);
                } else {
                    empty(table, transaction);
                }
            }
        });
    }

    /** Drops them all, when the session has ended its last transaction. */
    void close(Store database) {
        if (!used || !database.catalog().hasSchema(schema)) {
            return;
        }
        Transaction transaction = database.begin(() -> {});
        try {
            dropAll(transaction);
            transaction.dropSchema(schema);
            transaction.commit(false);
        } finally {
            transaction.rollback();
        }
    }

    public void dropAll(Transaction transaction) {
        if (transaction.catalog().hasSchema(schema)) {
            transaction.catalog().relationsIn(schema).stream()
                    .filter(relation -> !(relation instanceof IndexDefinition))
                    .forEach(relation -> drop(relation.id(), transaction));
        }
    }

    /** A partition follows its own ON COMMIT, and not its parent's. */
    private void empty(TableDefinition table, Transaction transaction) {
        for (Catalog.Reference reference : transaction.catalog().referencesToRowsOf(table)) {
            if (onCommit.get(reference.table().id()) != Definition.CommitAction.DELETE_ROWS) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "unsupported ON COMMIT and foreign key combination: table \"%s\" references \"%s\", but would keep its rows",
                        reference.table().name(), table.name());
            }
        }
        if (!table.isPartitioned() && transaction.rowCount(table.id()) > 0) {
            transaction.truncate(table);
        }
    }

    /** As {@code DROP … CASCADE}, if the relation is still there. */
    private static void drop(long id, Transaction transaction) {
        if (transaction.catalog().find(id).orElse(null) instanceof TableDefinition table) {
            for (TableDefinition part : transaction.catalog().treeOf(table).tables()) {
                if (part.id() != id) {
                    drop(part.id(), transaction);
                }
            }
        }
        for (Relation dependent : transaction.catalog().dependentsOf(id)) {
            if (dependent instanceof TableDefinition) {
                // Another session may be changing a lasting table that uses a temporary sequence.
                transaction.lockExclusively(dependent.id());
                if (transaction.catalog().find(dependent.id()).orElse(null) instanceof TableDefinition user) {
                    transaction.replace(user, user.independentOf(id));
                }
            } else {
                drop(dependent.id(), transaction);
            }
        }
        transaction.catalog().find(id).ifPresent(transaction::drop);
    }
}
