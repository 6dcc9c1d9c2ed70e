package io.skein.core.transaction;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Comments;
import io.skein.core.catalog.CompositeDefinition;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.ExtensionDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.catalog.RowTypeRules;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A transaction's DDL, over whatever others have committed. Each step first locks what it relies on. */
final class CatalogDraft {
    private final Store database;
    private final Locks.Holder holder;
    private final List<CatalogChange> changes = new ArrayList<>();
    private @Nullable Contents base;
    private Contents result = Contents.EMPTY;

    private record SchemaLock(String name) {}

    private record SubscriptionLock(String name) {}

    CatalogDraft(Store database, Locks.Holder holder) {
        this.database = database;
        this.holder = holder;
    }

    Contents current() {
        return over(database.readers().published().contents());
    }

    @SuppressWarnings("ReferenceEquality") // Each commit of DDL makes new contents.
    Contents over(Contents committed) {
        if (changes.isEmpty()) {
            return committed;
        }
        if (base != committed) {
            result = committed;
            changes.forEach(change -> result = change.applyTo(result));
            base = committed;
        }
        return result;
    }

    List<CatalogChange> changes() {
        return changes;
    }

    /** Makes the labels that the transaction has added to enums usable, as it is about to commit. */
    void commitLabels() {
        for (int at = 0; at < changes.size(); at++) {
            if (changes.get(at) instanceof CatalogChange.Define define
                    && define.relation() instanceof EnumDefinition type) {
                changes.set(
                        at,
                        new CatalogChange.Define(type.withLabels(type.labels().committed())));
                base = null;
            }
        }
    }

    void keepFirst(int count) {
        if (count < changes.size()) {
            changes.subList(count, changes.size()).clear();
            base = null;
        }
    }

    void createSchema(String name) {
        lock(new SchemaLock(name), true);
        if (current().catalog().hasSchema(name)) {
            throw NameErrors.duplicateSchema(name);
        }
        add(new CatalogChange.CreateSchema(name));
    }

    void dropSchema(String name) {
        lockSchema(name, true);
        if (!current().catalog().relationsIn(name).isEmpty()) {
            throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error(
                    "cannot drop schema %s because other objects depend on it", name);
        }
        add(new CatalogChange.DropSchema(name));
    }

    void create(Relation relation) {
        lock(relation.id(), true);
        define(relation, List.of());
        if (relation instanceof TableDefinition) {
            add(new CatalogChange.EmptyTable(relation.id(), new SharedTable(database.memory())));
        } else if (relation instanceof SequenceDefinition sequence) {
            add(new CatalogChange.StartSequence(sequence.id(), new SequenceCounter(sequence.start())));
        }
    }

    void replace(Relation old, Relation changed) {
        lockCurrent(old);
        if (changed instanceof TableDefinition table
                && current().catalog().subscriptionFeeding(table).isPresent()) {
            requireNothingGenerated(table);
        }
        if (!old.fieldTypes().equals(changed.fieldTypes())) {
            // Those who write the rows as values must not go on with the old fields.
            current().catalog().holdersOf(old.id()).forEach(holding -> lockRelation(holding.id()));
            RowTypeRules.requireReadable(old, changed, current().catalog());
        }
        define(changed, old.parts());
    }

    void drop(Relation relation) {
        if (relation instanceof IndexDefinition index) {
            lockRelation(index.tableId());
            current().requireCurrent(index);
            TableDefinition table = current().catalog().table(index.tableId());
            add(new CatalogChange.Define(table.withAllIndexes(table.allIndexes().stream()
                    .filter(other -> !other.equals(index))
                    .toList())));
        } else {
            lockCurrent(relation);
            add(new CatalogChange.Drop(relation.id()));
        }
    }

    void describe(Comments.Subject subject, @Nullable String text) {
        if (subject.part() == Comments.Part.SCHEMA) {
            lockSchema(subject.name(), false);
        }
        add(new CatalogChange.Describe(subject, text));
    }

    void subscribe(Subscription subscription) {
        Catalog catalog = current().catalog();
        subscription.mirror().allTables().forEach(mirrored -> {
            if (catalog.find(mirrored.id()).orElse(null) instanceof TableDefinition table) {
                table.requireWritable();
                requireNothingGenerated(table);
            }
        });
        add(new CatalogChange.Subscribe(subscription));
    }

    /** Replicated rows are stored as they arrive, so nothing would compute such a column. */
    private static void requireNothingGenerated(TableDefinition table) {
        if (table.hasGeneratedColumns()) {
            throw SqlError.unsupported(
                    "a generated column, or a partial or expression index, on the replicated table \"" + table.name()
                            + "\"");
        }
    }

    /** Keeps others from defining a function or an extension of this name, which the name alone does not identify. */
    void lockName(QualifiedName name) {
        lockSchema(name.schema(), false);
        lock(name, true);
    }

    void truncate(TableDefinition table) {
        lockCurrent(table);
        add(new CatalogChange.EmptyTable(table.id(), new SharedTable(database.memory())));
    }

    void restart(SequenceDefinition sequence, long value) {
        lockCurrent(sequence);
        add(new CatalogChange.StartSequence(sequence.id(), new SequenceCounter(value)));
    }

    boolean hasLockedSubscription(String name) {
        return holder.holds(new SubscriptionLock(name));
    }

    void lockSubscription(String name) {
        lock(new SubscriptionLock(name), true);
    }

    private void define(Relation relation, List<Relation> oldParts) {
        Set<QualifiedName> ownNames = oldParts.stream().map(Relation::name).collect(Collectors.toSet());
        Set<QualifiedName> names = new HashSet<>();
        for (Relation part : relation.parts()) {
            QualifiedName name = part.name();
            if (!names.add(name)) {
                throw NameErrors.duplicateRelation(name);
            }
            if (part instanceof RoutineDefinition || part instanceof ExtensionDefinition) {
                lockName(name);
            } else if (!ownNames.contains(name)) {
                claimName(part);
            }
        }
        RowTypeRules.requireHoldable(relation, current().catalog());
        requireOneLifetime(relation);
        if (!(relation instanceof SequenceDefinition)) {
            List<Long> held = oldParts.isEmpty() ? List.of() : oldParts.get(0).dependencies();
            relation.dependencies().stream()
                    .filter(id -> id != relation.id() && !held.contains(id))
                    .forEach(id -> dependOn(id, relation));
        }
        add(new CatalogChange.Define(relation));
    }

    /** Nothing lasting may need what goes with a session, and no other session's writes may reach a temporary table. */
    private void requireOneLifetime(Relation relation) {
        boolean temporary = relation.name().isTemporary();
        if (temporary && !(relation instanceof TableDefinition || relation instanceof SequenceDefinition)) {
            return;
        }
        Catalog catalog = current().catalog();
        if (!temporary && relation.heldTypes().stream().anyMatch(catalog::isTemporary)) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "permanent relation \"%s\" cannot hold values of a temporary type", relation.name());
        }
        if (relation instanceof TableDefinition table
                && table.partitionOf() != null
                && catalog.table(table.partitionOf().parentId()).name().isTemporary() != temporary) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "partition \"%s\" and its parent must both be temporary, or neither", relation.name());
        }
        // A table outlives a sequence that it uses, and loses only the default or the check.
        for (long id : relation instanceof TableDefinition table ? table.referencedTables() : relation.dependencies()) {
            Relation needed = catalog.find(id).orElse(relation);
            if (needed.name().isTemporary() != temporary) {
                throw SqlState.INVALID_TABLE_DEFINITION.error(
                        "%s relation \"%s\" cannot refer to %s relation \"%s\"",
                        temporary ? "temporary" : "permanent",
                        relation.name(),
                        temporary ? "permanent" : "temporary",
                        needed.name());
            }
        }
    }

    /** The name of a table or a view is also that of the type of its rows, so no other type may have it. */
    private void claimName(Relation claimant) {
        QualifiedName name = claimant.name();
        lockName(name);
        Catalog catalog = current().catalog();
        Relation holder = catalog.find(name).orElse(null);
        boolean composite = catalog.findType(name).orElse(null) instanceof CompositeDefinition;
        if ((holder != null || composite) && !(claimant instanceof TypeDefinition)) {
            throw NameErrors.duplicateRelation(name);
        }
        if (holder instanceof TableDefinition
                || holder instanceof ViewDefinition
                || (catalog.findType(name).isPresent() && !(claimant instanceof IndexDefinition))) {
            throw NameErrors.duplicateType(name);
        }
    }

    /** A new foreign key must wait for the writers of its target, who do not know of it. */
    private void dependOn(long id, Relation dependent) {
        Relation known = current().catalog().find(id).orElse(null);
        lock(
                id,
                dependent instanceof TableDefinition table
                        && table.referencedTables().contains(id));
        if (current().catalog().find(id).isEmpty()) {
            throw (known instanceof TypeDefinition ? SqlState.UNDEFINED_OBJECT : SqlState.UNDEFINED_TABLE)
                    .error("an object that \"%s\" depends on has been dropped", dependent.name());
        }
    }

    /**
     * Locks a partition's ancestors too, from the top. So whoever writes through a partitioned table needs to lock only that
     * before taking a snapshot, and finds every partition below as the snapshot has it.
     */
    void lockRelation(long id) {
        lockParentOf(id);
        lock(id, true);
        // It may have been attached during the wait.
        lockParentOf(id);
    }

    private void lockParentOf(long id) {
        if (current().catalog().find(id).orElse(null) instanceof TableDefinition table && table.partitionOf() != null) {
            long parentId = table.partitionOf().parentId();
            lockParentOf(parentId);
            lock(parentId, true);
        }
    }

    private void lockCurrent(Relation relation) {
        lockRelation(relation.id());
        current().requireCurrent(relation);
    }

    private void lockSchema(String name, boolean exclusive) {
        lock(new SchemaLock(name), exclusive);
        if (!current().catalog().hasSchema(name)) {
            throw NameErrors.missingSchema(name);
        }
    }

    private void lock(Object key, boolean exclusive) {
        database.locks().acquire(holder, key, exclusive);
    }

    void add(CatalogChange change) {
        Contents committed = database.readers().published().contents();
        result = change.applyTo(over(committed));
        base = committed;
        changes.add(change);
    }
}
