package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexTraits;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.key.SortKey;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of DDL as a subscription takes them. Unlike a statement, a step is not refused for the sake of a view, and takes
 * the publisher's word that the rows fit. The rows could not be tested anyway, since the stream has yet to bring them up to date.
 */
public final class ReplicaDdl {
    /** The classes of the errors that say an expression does not fit its operands' types. */
    private static final Set<String> MISFITS = Set.of("0A", "22", "42");

    private final Workspace workspace;
    private final List<LostConstraint> losses = new ArrayList<>();

    public ReplicaDdl(Workspace workspace) {
        this.workspace = workspace;
    }

    public Transaction transaction() {
        return workspace.transaction();
    }

    public Catalog catalog() {
        return workspace.catalog();
    }

    public TableDefinition table(long id) {
        return workspace.table(id);
    }

    /** What the steps so far have cost. */
    public List<LostConstraint> losses() {
        return List.copyOf(losses);
    }

    /** The table that a relation must be, once its writers have finished; or null if it is gone by then. */
    public @Nullable TableDefinition locked(Relation relation) {
        Lookup lookup = new Lookup(workspace);
        Relation current = lookup.lockedAgain(relation);
        return current == null
                ? null
                : lookup.lockedWithPartitions(Lookup.asTable(current)).get(0);
    }

    /** Creates a table without columns, and its schema if need be. Returns its id. */
    public long create(QualifiedName name) {
        requireSchema(name.schema());
        long id = workspace.newId();
        transaction().create(new TableDefinition(id, name, List.of(), List.of(), List.of(), List.of()));
        return id;
    }

    /** Changes a table and builds the indexes that it gains. A table that stays as it is does not get locked. */
    public void edit(long id, UnaryOperator<TableDefinition> change) {
        if (change.apply(table(id)).equals(table(id))) {
            return;
        }
        transaction().lockExclusively(id);
        TableDefinition old = table(id);
        TableDefinition changed = change.apply(old);
        changed.indexes().forEach(index -> requireIndexable(index, changed));
        workspace.replace(old, changed);
        losses.addAll(LostConstraint.between(old, changed));
        for (SequenceDefinition sequence : Sequences.ownedBy(old, catalog())) {
            if (changed.positionOf(sequence.ownerColumn()) < 0) {
                workspace.replace(sequence, sequence.withOwner(0, 0));
            }
        }
        if (!changed.isPartitioned()) {
            new Validation(workspace).buildIndexes(old, table(id));
        }
    }

    /** Gives a table a name that is free. Its indexes and sequences follow it into another schema. */
    public void rename(long id, QualifiedName name) {
        requireSchema(name.schema());
        transaction().lockExclusively(id);
        Renaming renaming = new Renaming(workspace);
        renaming.rename(table(id), name);
        for (Relation part : Lists.<Relation>concat(table(id).indexes(), Sequences.ownedBy(table(id), catalog()))) {
            QualifiedName moved = new QualifiedName(name.schema(), part.name().name());
            if (!moved.equals(part.name())) {
                renaming.rename(part, catalog().find(moved).isEmpty() ? moved : freeName(moved, "moved"));
            }
        }
    }

    /** A name that nothing has, made of one that is taken and a label. */
    public QualifiedName freeName(QualifiedName taken, String label) {
        String schema = taken.schema();
        return new QualifiedName(
                schema,
                NewNames.choose(
                        taken.name(),
                        List.of(),
                        label,
                        name -> catalog().find(new QualifiedName(schema, name)).isPresent()));
    }

    /** The table with a key on these columns, as its last index. */
    public TableDefinition withKey(TableDefinition table, List<String> columns, IndexDefinition.Kind kind) {
        List<SortKey> keys =
                Lists.map(columns, name -> SortKey.ascending(table.column(name).id()));
        return new Indexes(workspace).add(table, null, keys, kind, IndexTraits.NONE);
    }

    /** An index like another, but on other columns, and so yet to be built. */
    public IndexDefinition rebuilt(IndexDefinition index, List<SortKey> keys, IndexDefinition.Kind kind) {
        return new IndexDefinition(
                workspace.newId(),
                index.name(),
                index.tableId(),
                keys,
                kind,
                index.awaitedPartitions(),
                index.traits());
    }

    /** Removes the foreign keys from and to a table that have lost their unique key, or join types that no longer match. */
    public void dropBrokenForeignKeys(long id) {
        Stream<Long> referrers =
                catalog().referencesTo(id).stream().map(from -> from.table().id());
        Stream.concat(Stream.of(id), referrers)
                .forEach(referrer -> edit(
                        referrer,
                        table -> table.withForeignKeys(
                                Lists.without(table.foreignKeys(), key -> isBroken(key, table)))));
    }

    /** Removes the checks that mean nothing under the new types of a table's columns, such as {@code v > 0} for a text. */
    public void dropBrokenChecks(long id) {
        edit(id, table -> table.withChecks(Lists.without(table.checks(), check -> isBroken(check, table))));
    }

    private boolean isBroken(TableDefinition.Check check, TableDefinition table) {
        try {
            workspace.binder().checksOf(table.withChecks(List.of(check)));
            return false;
        } catch (SqlError error) {
            if (MISFITS.contains(error.state().errorClass())) {
                return true;
            }
            throw error;
        }
    }

    private boolean isBroken(ForeignKey key, TableDefinition table) {
        TableDefinition target = table(key.referencedTable());
        return !Indexes.hasKey(target, key.referencedColumns())
                || !IntStream.range(0, key.columns().size())
                        .allMatch(at -> Constraints.canRefer(
                                table.column(key.columns().get(at)).type(),
                                target.column(key.referencedColumns().get(at)).type()));
    }

    /** A table's checks under the new names of its columns. Those that read a column which has no new name are left out. */
    public static List<TableDefinition.Check> checksAfter(TableDefinition table, Map<String, String> names) {
        List<ColumnDefinition> lost = Lists.without(table.columns(), column -> names.containsKey(column.name()));
        TableDefinition rest = table.withChecks(Lists.without(
                table.checks(),
                check -> lost.stream().anyMatch(column -> Constraints.reads(check.condition(), column))));
        return Constraints.rewritten(
                rest,
                text -> DefinitionText.columnsOf(text).stream().allMatch(name -> name.equals(names.get(name)))
                        ? text
                        : DefinitionText.replaceColumns(
                                text, name -> SqlText.identifier(names.getOrDefault(name, name))));
    }

    /** Makes a table a partition. The bound is written as in {@code ATTACH PARTITION}. */
    public void attach(long id, long parentId, String bound) {
        transaction().lockExclusively(parentId);
        PartitionOf place =
                new Bounds(workspace, table(parentId)).place(table(id).name().name(), Parser.parseBound(bound));
        edit(id, table -> table.withPartitionOf(place));
    }

    /** Gives a partition the indexes and constraints of its parent. Fails if their columns differ. */
    public void inherit(long id, long parentId) {
        Inheritance.requireSameColumns(table(id), table(parentId));
        edit(id, table -> new Inheritance(workspace).inherit(table, table(parentId)));
    }

    /** The datum of a column's type that a text stands for. */
    public Object parse(String text, ColumnDefinition column) {
        return workspace.environment().textForm(column.type()).parse(text);
    }

    private static void requireIndexable(IndexDefinition index, TableDefinition table) {
        try {
            Indexes.requireIndexable(Lists.map(Indexes.columnsOf(index), table::column));
        } catch (SqlError refusal) {
            boolean constraint = index.isUnique() && index.kind() != IndexDefinition.Kind.UNIQUE_INDEX;
            String remedy = constraint
                    ? "ALTER TABLE " + NewNames.sql(table.name()) + " DROP CONSTRAINT "
                            + SqlText.identifier(index.name().name())
                    : "DROP INDEX " + NewNames.sql(index.name());
            throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error(
                    "the local index \"%s\" cannot follow table \"%s\" (%s); run %s here",
                    index.name(), table.name(), refusal.message(), remedy);
        }
    }

    private void requireSchema(String schema) {
        if (!catalog().hasSchema(schema)) {
            transaction().createSchema(schema);
        }
    }
}
