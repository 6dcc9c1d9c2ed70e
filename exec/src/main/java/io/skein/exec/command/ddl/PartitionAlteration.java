package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.TableConstraint;
import org.jspecify.annotations.Nullable;

/** What an action of ALTER TABLE may do to a table in a family of partitions, and what it means for the tables below. */
final class PartitionAlteration {
    private PartitionAlteration() {}

    /** Columns are changed at the top of a family, and those of a partition key not at all. */
    static void requireAllowed(TableDefinition table, Alteration alteration) {
        if (table.partitionOf() == null) {
            return;
        }
        if (alteration instanceof Alteration.AddColumn) {
            throw SqlState.WRONG_OBJECT_TYPE.error("cannot add column to partition \"%s\"", table.name());
        }
        if (alteration instanceof Alteration.DropColumn
                || alteration instanceof Alteration.RenameColumn
                || alteration instanceof Alteration.SetType
                || alteration instanceof Alteration.SetExpression
                || changesIdentity(alteration)) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot alter a column that partition \"%s\" inherits", table.name());
        }
    }

    /** Whether an action on ONLY a table with partitions leaves them as they are. It fails if it cannot. */
    static boolean staysInParent(Alteration alteration, TableDefinition table) {
        TableConstraint added = alteration instanceof Alteration.AddConstraint add ? add.constraint() : null;
        if (added instanceof TableConstraint.Key
                || alteration instanceof Alteration.SetDefault
                || alteration instanceof Alteration.SetOptions
                || alteration instanceof Alteration.SetOwner
                || alteration instanceof Alteration.Tuning
                || (alteration instanceof Alteration.SetNotNull set && !set.notNull())) {
            return true;
        }
        if (alteration instanceof Alteration.DropConstraint) {
            throw SqlError.unsupported("dropping a constraint from ONLY a partitioned table");
        }
        if (added instanceof TableConstraint.ForeignKey) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "cannot use ONLY for foreign key on partitioned table \"%s\"", table.name());
        }
        if (alteration instanceof Alteration.RenameConstraint && below(alteration, table) == null) {
            return false;
        }
        throw notOnOnly(table);
    }

    static SqlError notOnOnly(TableDefinition table) {
        return SqlState.INVALID_TABLE_DEFINITION.error(
                "the partitions of \"%s\" must be altered too: do not specify ONLY", table.name());
    }

    static void requireNotInKey(TableDefinition table, ColumnDefinition column) {
        PartitionKey key = table.partitionKey();
        if (key != null
                && Lists.plus(GeneratedColumns.reading(table, column), column).stream()
                        .anyMatch(each -> key.columns().contains(each.id()))) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot drop or alter column \"%s\" because it is part of the partition key of relation \"%s\"",
                    column.shownName(), table.name());
        }
    }

    /** A partition keeps all that it has from its parent. */
    static void requireInherited(TableDefinition table, Catalog catalog) {
        PartitionOf place = table.partitionOf();
        if (place != null && Inheritance.disowns(table, catalog.table(place.parentId()))) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "cannot drop or rename a constraint that partition \"%s\" inherits", table.name());
        }
    }

    /**
     * The action that brings a partition's columns and names into line, if it needs one. Constraints that come and go are
     * {@link Inheritance}'s concern.
     */
    static @Nullable Alteration below(Alteration alteration, TableDefinition before) {
        if (alteration instanceof Alteration.RenameConstraint rename) {
            return before.checks().stream()
                            .anyMatch(check -> check.name().equals(rename.name().name()))
                    ? rename
                    : null;
        }

        boolean same = alteration instanceof Alteration.DropColumn
                || alteration instanceof Alteration.RenameColumn
                || alteration instanceof Alteration.SetDefault
                || alteration instanceof Alteration.SetNotNull
                || alteration instanceof Alteration.SetExpression;
        return same ? alteration : null;
    }

    private static boolean changesIdentity(Alteration alteration) {
        return alteration instanceof Alteration.AddIdentity
                || alteration instanceof Alteration.SetIdentity
                || alteration instanceof Alteration.DropIdentity;
    }
}
