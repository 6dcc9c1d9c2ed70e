package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ExtensionDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the relations and columns that a statement names, or fails as PostgreSQL does. */
public final class Lookup {
    private final Workspace workspace;

    public Lookup(Workspace workspace) {
        this.workspace = workspace;
    }

    public Relation relation(WrittenName name) {
        Relation relation = find(name);
        if (relation == null) {
            throw missing(name, SqlState.UNDEFINED_TABLE, "relation");
        }
        return relation;
    }

    /** The table as it is once the transaction may write to it. */
    public TableDefinition writableTable(WrittenName name) {
        TableDefinition table = asTable(locked(name, false, workspace.transaction()::lockForWriting));
        workspace.catalog().requireUnsubscribed(table);
        table.requireWritable();
        return table;
    }

    /** The table as it is once no other transaction may write to it or change it. */
    TableDefinition lockedTable(WrittenName name) {
        return asTable(locked(name, false, workspace.transaction()::lockExclusively));
    }

    /** As {@link #lockedTable}, for any relation; null only if it is absent and may be. */
    @Nullable
    Relation lockedRelation(WrittenName name, boolean ifExists) {
        return locked(name, ifExists, workspace.transaction()::lockExclusively);
    }

    /** The object of a kind, other than a schema, as it is once locked. */
    Relation locked(ObjectKind kind, WrittenName name) {
        if (kind.isType()) {
            return new UserTypes(workspace).locked(kind, name);
        }
        if (kind == ObjectKind.EXTENSION) {
            return Objects.requireNonNull(locked(
                    () -> workspace.catalog().extension(name.name()).orElseThrow(() -> Extensions.missing(name.name())),
                    workspace.transaction()::lockExclusively));
        }
        Relation relation = Objects.requireNonNull(lockedRelation(name, false));
        requireKind(relation, kind);
        return relation;
    }

    /** A table that is locked and all partitions below it, each before its own partitions, and locked as well. */
    List<TableDefinition> lockedWithPartitions(TableDefinition table) {
        List<TableDefinition> tables = workspace.catalog().treeOf(table).tables();
        tables.forEach(each -> workspace.transaction().lockExclusively(each.id()));
        return tables;
    }

    /** The relation as it is once locked, or null if it is gone by then. */
    @Nullable
    Relation lockedAgain(Relation relation) {
        workspace.transaction().lockExclusively(lockOf(relation));
        return workspace.catalog().find(relation.id()).orElse(null);
    }

    /** The tables and types whose values contain those of a locked type, as they are once locked too. */
    List<Relation> lockedHoldersOf(TypeDefinition type) {
        while (true) {
            Catalog catalog = workspace.catalog();
            List<Relation> holders = catalog.holdersOf(type.id());
            holders.forEach(holder -> workspace.transaction().lockExclusively(holder.id()));
            if (catalog.version() == workspace.catalog().version()) {
                return holders;
            }
        }
    }

    @Nullable
    Relation find(WrittenName name) {
        return workspace.path().find(name);
    }

    SqlError missing(WrittenName name, SqlState state, String noun) {
        if (workspace.isExternal(name)) {
            return SqlState.WRONG_OBJECT_TYPE
                    .error("the database does not store the rows of \"%s\": expected a query that reads it", name)
                    .at(name.position());
        }
        String schema = name.schema();
        return schema != null && !name.isTemporary() && !workspace.catalog().hasSchema(schema)
                ? NameErrors.missingSchema(schema).at(name.position())
                : state.error("%s \"%s\" does not exist", noun, name).at(name.position());
    }

    /** The position of a column. */
    public static int position(TableDefinition table, Identifier column) {
        int position = table.positionOf(column.name());
        if (position < 0) {
            throw NameErrors.missingColumn(column.name(), table.name()).at(column.position());
        }
        return position;
    }

    static ObjectKind kindOf(Relation relation) {
        if (relation instanceof TableDefinition) {
            return relation.view() == null ? ObjectKind.TABLE : ObjectKind.MATERIALIZED_VIEW;
        }
        if (relation instanceof ExtensionDefinition) {
            return ObjectKind.EXTENSION;
        }
        if (relation instanceof ViewDefinition) {
            return ObjectKind.VIEW;
        }
        if (relation instanceof TypeDefinition) {
            return ObjectKind.TYPE;
        }
        return relation instanceof IndexDefinition ? ObjectKind.INDEX : ObjectKind.SEQUENCE;
    }

    static void requireKind(Relation relation, ObjectKind kind) {
        if (kindOf(relation) != kind) {
            String article = kind == ObjectKind.INDEX ? "an" : "a";
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is not %s %s", relation.name(), article, noun(kind));
        }
    }

    static String noun(ObjectKind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** A table, or a materialized view. */
    static TableDefinition asTable(@Nullable Relation relation) {
        if (!(relation instanceof TableDefinition)) {
            requireKind(Objects.requireNonNull(relation), ObjectKind.TABLE);
        }
        return (TableDefinition) relation;
    }

    private @Nullable Relation locked(WrittenName name, boolean ifExists, LongConsumer lock) {
        return locked(() -> ifExists ? find(name) : relation(name), lock);
    }

    /** Locks what a search finds. During the wait the name may come to mean something else, so it then searches again. */
    static <T extends Relation> @Nullable T locked(Supplier<@Nullable T> search, LongConsumer lock) {
        T held = null;
        while (true) {
            T found = search.get();
            if (found == null || (held != null && found.id() == held.id())) {
                return found;
            }
            lock.accept(lockOf(found));
            held = found;
        }
    }

    /** An index is part of its table's definition. */
    private static long lockOf(Relation relation) {
        return relation instanceof IndexDefinition index ? index.tableId() : relation.id();
    }
}
