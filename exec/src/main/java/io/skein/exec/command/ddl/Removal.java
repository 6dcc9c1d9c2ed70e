package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Drops objects, with what is part of them and, under CASCADE, with what depends on them. */
final class Removal {
    private final Workspace workspace;
    private final Lookup lookup;
    private final boolean cascade;
    /** The relations that the statement names, which are no obstacle to one another. */
    private final Set<Long> named = new HashSet<>();

    /** Those that are gone or going. Dependencies can form a circle, since a domain's default may name the domain. */
    private final Set<Long> removed = new HashSet<>();

    Removal(Workspace workspace, boolean cascade) {
        this.workspace = workspace;
        this.lookup = new Lookup(workspace);
        this.cascade = cascade;
    }

    void drop(Definition.Drop statement) {
        if (statement.kind() == ObjectKind.SCHEMA) {
            statement.names().forEach(name -> dropSchema(name.toString(), statement.ifExists()));
            return;
        }
        if (statement.kind() == ObjectKind.EXTENSION) {
            statement
                    .names()
                    .forEach(name -> workspace
                            .catalog()
                            .extension(name.name())
                            .ifPresentOrElse(
                                    this::remove,
                                    () -> workspace.skipOrFail(statement.ifExists(), Extensions.missing(name.name()))));
            return;
        }
        if (statement.kind().isType()) {
            dropTypes(statement);
            return;
        }
        List<Relation> relations = new ArrayList<>();
        for (var name : statement.names()) {
            Relation relation = lookup.lockedRelation(name, true);
            if (relation != null) {
                Lookup.requireKind(relation, statement.kind());
                requireStandalone(relation);
                relations.add(relation);
                named.add(relation.id());
                if (relation instanceof TableDefinition table) {
                    workspace.catalog().treeOf(table).tables().forEach(each -> named.add(each.id()));
                }
            } else {
                SqlState state =
                        statement.kind() == ObjectKind.INDEX ? SqlState.UNDEFINED_OBJECT : SqlState.UNDEFINED_TABLE;
                workspace.skipOrFail(statement.ifExists(), lookup.missing(name, state, Lookup.noun(statement.kind())));
            }
        }
        relations.forEach(this::remove);
    }

    /** Drops objects that are no obstacle to one another. */
    void removeAll(List<? extends Relation> objects) {
        objects.forEach(object -> named.add(object.id()));
        objects.forEach(this::remove);
    }

    void dropColumn(TableDefinition known, ColumnDefinition column) {
        PartitionAlteration.requireNotInKey(known, column);
        String subject = "column " + column.shownName() + " of table " + known.name();
        for (ColumnDefinition reader : GeneratedColumns.reading(known, column)) {
            if (!reader.isHidden()) {
                requireCascade(subject, known, "column " + reader.name());
            }
            if (workspace.table(known.id()).positionOf(reader.id()) >= 0) {
                dropColumn(workspace.table(known.id()), reader);
            }
        }
        TableDefinition table = workspace.table(known.id());
        Views.using(table, column, workspace.catalog()).forEach(view -> removeDependent(subject, view));
        List<SequenceDefinition> sequences = Sequences.ownedBy(table, column, workspace.catalog());
        TableDefinition changed = table.withColumns(Lists.without(table.columns(), column::equals))
                .withAllIndexes(Lists.without(
                        table.allIndexes(), index -> index.columns().contains(column.id())))
                .withChecks(Lists.without(table.checks(), check -> Constraints.reads(check.condition(), column)))
                .withForeignKeys(
                        Lists.without(table.foreignKeys(), key -> key.columns().contains(column.id())));
        narrow(subject, table, changed);
        // The partitions' defaults are about to go with their copies of the column.
        workspace.catalog().treeOf(changed).tables().stream().skip(1).forEach(each -> named.add(each.id()));
        sequences.forEach(this::remove);
    }

    void dropConstraint(TableDefinition table, Alteration.DropConstraint drop) {
        String name = drop.name().name();
        if (Constraints.has(table, name)) {
            Optional<IndexDefinition> key = Constraints.key(table, name);
            TableDefinition changed = table.withIndexes(
                            Lists.without(table.indexes(), index -> key.equals(Optional.of(index))))
                    .withChecks(
                            Lists.without(table.checks(), check -> check.name().equals(name)))
                    .withForeignKeys(Lists.without(
                            table.foreignKeys(), foreign -> foreign.name().equals(name)));
            narrowWithPartitions("constraint " + name + " on table " + table.name(), table, changed);
        } else {
            workspace.skipOrFail(drop.ifExists(), Constraints.missing(table, drop.name()));
        }
    }

    private void dropTypes(Definition.Drop statement) {
        List<TypeDefinition> types = statement.names().stream()
                .flatMap(name -> Stream.ofNullable(
                        new UserTypes(workspace).locked(statement.kind(), name, statement.ifExists())))
                .toList();
        removeAll(types);
    }

    private void dropSchema(String schema, boolean ifExists) {
        if (workspace.catalog().hasSchema(schema)) {
            List<Relation> relations = workspace.catalog().relationsIn(schema);
            if (cascade) {
                relations.forEach(relation -> named.add(relation.id()));
            }
            relations.forEach(relation -> removeDependent("schema " + schema, relation));
            workspace.transaction().dropSchema(schema);
        } else {
            workspace.skipOrFail(ifExists, NameErrors.missingSchema(schema));
        }
    }

    /** The index of a constraint and the sequence of an identity column go only with their owner. */
    private void requireStandalone(Relation relation) {
        boolean required = relation instanceof SequenceDefinition sequence
                ? sequence.servesIdentity(workspace.catalog())
                : relation instanceof IndexDefinition index && (Indexes.isConstraint(index) || isInherited(index));
        if (required) {
            throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error(
                    "cannot drop %s because a constraint, an identity column or a parent's index requires it",
                    describe(relation));
        }
    }

    private boolean isInherited(IndexDefinition index) {
        TableDefinition table = workspace.table(index.tableId());
        PartitionOf place = table.partitionOf();
        return place != null
                && Inheritance.disowns(
                        table.withAllIndexes(Lists.without(table.allIndexes(), index::equals)),
                        workspace.table(place.parentId()));
    }

    void remove(Relation doomed) {
        Relation relation = lookup.lockedAgain(doomed);
        if (relation instanceof IndexDefinition index) {
            TableDefinition table = workspace.table(index.tableId());
            narrowWithPartitions(
                    describe(index), table, table.withAllIndexes(Lists.without(table.allIndexes(), index::equals)));
            new HiddenColumns(workspace).dropUnused(table.id());
        } else if (relation != null && removed.add(relation.id())) {
            named.add(relation.id());
            if (relation instanceof TableDefinition table) {
                workspace.catalog().subscriptionFeeding(table).ifPresent(subscription -> {
                    throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error(
                            "cannot drop %s because %s replicates into it", describe(table), subscription);
                });
                workspace.requireNothingDeferred(table);
                removePartitions(table);
            }
            removeDependents(relation);
            workspace.transaction().drop(workspace.catalog().find(relation.id()).orElseThrow());
            if (relation instanceof TableDefinition table
                    && table.partitionOf() != null
                    && !named.contains(table.partitionOf().parentId())) {
                new HiddenColumns(workspace).dropUnused(table.partitionOf().parentId());
            }
        }
    }

    /** Also the foreign keys that refer to the table's rows through an ancestor which stays. */
    private void removePartitions(TableDefinition table) {
        PartitionTree tree = workspace.catalog().treeOf(table);
        tree.tables().forEach(each -> named.add(each.id()));
        tree.partitions().all().forEach(partition -> remove(partition.table()));
        for (TableDefinition ancestor : workspace.catalog().ancestorsOf(table)) {
            if (!named.contains(ancestor.id())) {
                removeForeignKeys(describe(table), ancestor, key -> true);
            }
        }
    }

    private void narrowWithPartitions(String subject, TableDefinition table, TableDefinition changed) {
        narrow(subject, table, changed);
        for (PartitionTree each :
                workspace.catalog().treeOf(changed).partitions().all()) {
            TableDefinition partition = Lookup.asTable(lookup.lockedAgain(each.table()));
            narrowWithPartitions(subject, partition, Inheritance.disinherit(partition, table, changed));
        }
    }

    private void removeDependents(Relation relation) {
        String subject = describe(relation);
        for (Relation dependent : workspace.catalog().dependentsOf(relation.id())) {
            if (dependent instanceof RoutineDefinition
                    || (dependent.view() != null
                            && dependent.view().dependencies().contains(relation.id()))) {
                removeDependent(subject, dependent);
            } else if (dependent instanceof SequenceDefinition) {
                remove(dependent);
            } else if (dependent instanceof TypeDefinition) {
                removeFromType(subject, dependent, relation);
            } else {
                removeFromTable(subject, (TableDefinition) dependent, relation);
            }
        }
        removeForeignKeys(subject, relation, key -> true);
    }

    private void removeFromType(String subject, Relation dependent, Relation doomed) {
        if (lookup.lockedAgain(dependent) instanceof TypeDefinition type) {
            requireCascade(subject, type, describe(type));
            TypeDefinition rest = named.contains(type.id()) ? null : type.independentOf(doomed.id());
            if (rest == null) {
                remove(type);
            } else {
                workspace.replace(type, rest);
            }
        }
    }

    /** Removes the columns, defaults and checks that need an object. A partitioned table goes with a column of its key. */
    private void removeFromTable(String subject, TableDefinition known, Relation doomed) {
        if (removed.contains(known.id())) {
            return;
        }
        if (known.usedByTexts().contains(doomed.id()) && !known.heldTypes().contains(doomed.id())) {
            requireCascade(subject, known, "a default, a check or an expression of " + describe(known));
        }
        for (ColumnDefinition column : known.columns()) {
            if (column.generatingTexts().stream()
                            .anyMatch(text -> text.dependencies().contains(doomed.id()))
                    && lookup.lockedAgain(known) instanceof TableDefinition table
                    && table.positionOf(column.id()) >= 0) {
                requireCascade(subject, table, "column " + column.shownName() + " of " + describe(table));
                if (table.partitionKey() != null
                        && table.partitionKey().columns().contains(column.id())) {
                    remove(table);
                } else {
                    dropColumn(table, column);
                }
            }
        }
        while (known.heldTypes().contains(doomed.id()) && lookup.lockedAgain(known) instanceof TableDefinition table) {
            int position = table.positionOfType(doomed.id());
            if (position < 0) {
                break;
            }
            ColumnDefinition column = table.columns().get(position);
            requireCascade(subject, table, "column " + column.name() + " of " + describe(table));
            boolean inKey = table.partitionKey() != null
                    && table.partitionKey().columns().contains(column.id());
            if (inKey
                    || (named.contains(table.id())
                            && !workspace.catalog().holdersOf(table.id()).isEmpty())) {
                remove(table);
            } else {
                dropColumn(table, column);
            }
        }
        if (known.usedByTexts().contains(doomed.id())) {
            edit(known, table -> table.independentOf(doomed.id()));
        }
    }

    private void removeDependent(String subject, Relation dependent) {
        requireCascade(subject, dependent, describe(dependent));
        remove(dependent);
    }

    /** Replaces a table by one with fewer parts, and removes the foreign keys and views that lose the key they need. */
    private void narrow(String subject, TableDefinition table, TableDefinition changed) {
        if (table.primaryKey().isPresent() && changed.primaryKey().isEmpty()) {
            Views.needingKeyOf(table, workspace.catalog()).forEach(view -> removeDependent(subject, view));
        }
        workspace.replace(table, changed);
        removeForeignKeys(subject, table, key -> !Indexes.hasKey(changed, key.referencedColumns()));
    }

    private void removeForeignKeys(String subject, Relation parent, Predicate<ForeignKey> orphaned) {
        for (Catalog.Reference reference : workspace.catalog().referencesTo(parent.id())) {
            if (orphaned.test(reference.key())) {
                TableDefinition child = reference.table();
                requireCascade(subject, child, "constraint " + reference.key().name() + " on " + describe(child));
                edit(
                        child,
                        table -> table.withForeignKeys(Lists.without(table.foreignKeys(), reference.key()::equals)));
            }
        }
    }

    private void edit(TableDefinition known, UnaryOperator<TableDefinition> change) {
        if (lookup.lockedAgain(known) instanceof TableDefinition table) {
            workspace.replace(table, change.apply(table));
        }
    }

    private void requireCascade(String subject, Relation holder, String dependent) {
        if (!cascade && !named.contains(holder.id())) {
            throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error(
                    "cannot drop %s because %s depends on it (CASCADE drops that too)", subject, dependent);
        }
    }

    private static String describe(Relation relation) {
        return (relation instanceof RoutineDefinition ? "function" : Lookup.noun(Lookup.kindOf(relation))) + " "
                + relation.name();
    }
}
