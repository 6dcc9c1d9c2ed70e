package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.UserType;
import io.skein.planner.bind.TypeResolver;
import io.skein.planner.sql.parse.SqlText;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives an enum's labels new keys, when two neighbours have none left between them. Each table that holds the enum is
 * copied aside with its labels as text, emptied, and filled again. This is rare: see {@link EnumLabels}.
 */
final class EnumRespacing {
    private final Workspace workspace;
    private final EnumDefinition type;
    private final List<TableDefinition> tables;
    private final Set<Long> holdingTypes = new HashSet<>();

    EnumRespacing(Workspace workspace, EnumDefinition type) {
        this.workspace = workspace;
        this.type = type;
        List<Relation> holders = new Lookup(workspace).lockedHoldersOf(type);
        this.tables = Lists.only(holders, TableDefinition.class);
        holdingTypes.add(type.id());
        holders.forEach(holder -> holdingTypes.add(holder.id()));
    }

    /** Returns the enum with its new keys. */
    EnumDefinition run() {
        tables.forEach(workspace.catalog()::requireUnsubscribed);
        // Rows go back in through the top of a partitioned table, since the hash of a key may choose another partition.
        Map<TableDefinition, TableDefinition> copies = new LinkedHashMap<>();
        tables.forEach(table -> edit(table, current -> current.withMaterialization(null)));
        tables.stream()
                .filter(table -> table.partitionOf() == null)
                .forEach(table -> copies.put(table, copyAside(table)));

        EnumDefinition respaced = type.withLabels(type.labels().respaced());
        workspace.replace(type, respaced);
        for (TableDefinition table : tables) {
            // A row may come back before the one that it refers to, so foreign keys are left out meanwhile.
            edit(
                    table,
                    current -> current.withForeignKeys(List.of())
                            .withChecks(List.of())
                            .withMaterialization(null)
                            .withPartitionOf(null));
            workspace.transaction().truncate(workspace.table(table.id()));
        }
        tables.forEach(table -> edit(table, current -> current.withPartitionOf(placeOf(table, respaced))));
        copies.forEach(this::fill);
        tables.forEach(table -> edit(
                table,
                current -> current.withForeignKeys(table.foreignKeys())
                        .withChecks(table.checks())
                        .withMaterialization(table.materialization())));
        return respaced;
    }

    private TableDefinition copyAside(TableDefinition table) {
        long id = workspace.newId();
        TableDefinition copy = new TableDefinition(
                id, NewNames.beside(table, "pg_respacing_" + id), List.of(), List.of(), List.of(), List.of());
        for (ColumnDefinition column : table.visibleColumns()) {
            copy = Columns.append(
                    copy, Columns.plain(copy, column.name(), holds(column) ? BuiltinTypes.TEXT : column.type()));
        }
        workspace.transaction().create(copy);
        workspace.run("INSERT INTO " + NewNames.sql(copy.name()) + " TABLE " + NewNames.rowsOf(table));
        return copy;
    }

    private void fill(TableDefinition table, TableDefinition copy) {
        List<ColumnDefinition> given = Lists.without(table.columns(), ColumnDefinition::isGenerated);
        String names =
                given.stream().map(column -> SqlText.identifier(column.name())).collect(Collectors.joining(", "));
        String values = given.stream()
                .map(column -> SqlText.identifier(column.name())
                        + (holds(column) ? "::" + TypeResolver.storedName(column.type()) : ""))
                .collect(Collectors.joining(", "));
        workspace.run("INSERT INTO %s (%s) OVERRIDING SYSTEM VALUE SELECT %s FROM %s"
                .formatted(NewNames.sql(table.name()), names, values, NewNames.sql(copy.name())));
        workspace.transaction().drop(copy);
    }

    /** A partition's place, with its bound in the new keys. */
    private @Nullable PartitionOf placeOf(TableDefinition table, EnumDefinition respaced) {
        PartitionOf place = table.partitionOf();
        if (place == null || place.bound() instanceof PartitionBound.Hash) {
            return place;
        }
        TableDefinition parent = workspace.table(place.parentId());
        List<ColumnDefinition> key =
                Lists.map(Objects.requireNonNull(parent.partitionKey()).columns(), parent::column);
        if (key.stream().noneMatch(this::holds)) {
            return place;
        }
        if (key.stream().skip(1).anyMatch(this::holds)
                || !key.get(0).type().withoutModifiers().equals(type.type())) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                    "enum %s has no room for a label there, and the partition key of \"%s\" keeps it from making some",
                    type.name(), parent.name());
        }
        return new Bounds(workspace, parent).translate(place, type.labels(), respaced.labels());
    }

    private boolean holds(ColumnDefinition column) {
        UserType user = UserType.within(column.type());
        return user != null && holdingTypes.contains(user.id());
    }

    private void edit(TableDefinition table, UnaryOperator<TableDefinition> change) {
        TableDefinition current = workspace.table(table.id());
        workspace.replace(current, change.apply(current));
    }
}
