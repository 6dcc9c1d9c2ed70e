package io.skein.exec.source.system;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.function.general.SessionFunctions;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.DomainType;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The columns of PostgreSQL's own catalogs by which tools find relations, types and keys. */
record PostgresViews(Inventory.Source inventories) {
    /** An object with the number of its schema, which holds within one statement. */
    record Placed<T>(T object, long namespace) {}

    SystemView<Placed<String>> namespaces() {
        return placed(inventory -> inventory.schemas().stream(), schema -> schema)
                .bigint("oid", Placed::namespace)
                .text("nspname", Placed::object);
    }

    SystemView<Placed<Relation>> classes() {
        return placed(Inventory::relations, relation -> relation.name().schema())
                .bigint("oid", row -> row.object.id())
                .text("relname", row -> row.object.name().name())
                .bigint("relnamespace", Placed::namespace)
                .text("relkind", row -> kindOf(row.object))
                .text("relpersistence", row -> row.object.name().isTemporary() ? "t" : "p")
                .column(
                        "relispartition",
                        BuiltinTypes.BOOLEAN,
                        row -> row.object instanceof TableDefinition table && table.partitionOf() != null);
    }

    SystemView<Placed<ConstraintViews.Constraint>> constraints() {
        return placed(
                        ConstraintViews::constraintsOf,
                        constraint -> constraint.name().schema())
                .text("conname", row -> row.object.name().name())
                .bigint("connamespace", Placed::namespace)
                .text("contype", row -> row.object.type().substring(0, 1).toLowerCase(Locale.ROOT))
                .bigint("conrelid", row -> row.object.table().id())
                .bigint(
                        "confrelid",
                        row -> row.object.reference() == null
                                ? 0
                                : row.object.target().table().id());
    }

    SystemView<Placed<SqlType>> types() {
        return placed(
                        inventory -> Stream.concat(
                                TypeLibrary.types().stream(),
                                inventory.stored(TypeDefinition.class).map(TypeDefinition::type)),
                        type -> type.identity().schema())
                .bigint("oid", row -> (long) row.object.oid())
                .text("typname", row -> row.object.catalogName())
                .bigint("typnamespace", Placed::namespace)
                .text("typtype", row -> kindOf(row.object))
                .bigint("typarray", row -> (long) row.object.identity().arrayOid())
                .bigint(
                        "typbasetype",
                        row -> row.object instanceof DomainType domain
                                ? (long) domain.base().oid()
                                : 0L);
    }

    SystemView<TableDefinition> tables() {
        return inventories
                .view(inventory -> inventory.stored(TableDefinition.class))
                .text("schemaname", table -> table.name().schema())
                .text("tablename", table -> table.name().name())
                .text("tableowner", table -> SessionFunctions.USER)
                .column(
                        "hasindexes",
                        BuiltinTypes.BOOLEAN,
                        table -> !table.indexes().isEmpty());
    }

    private <T> SystemView<Placed<T>> placed(Function<Inventory, Stream<T>> objects, Function<T, String> schema) {
        return inventories.view(inventory -> {
            List<String> schemas = inventory.schemas();
            return objects.apply(inventory)
                    .map(object -> new Placed<>(object, schemas.indexOf(schema.apply(object)) + 1L));
        });
    }

    private static String kindOf(SqlType type) {
        if (type instanceof DomainType) {
            return "d";
        }
        return switch (type.category()) {
            case ENUM -> "e";
            case COMPOSITE -> "c";
            case RANGE -> "r";
            case UNKNOWN -> "p";
            default -> "b";
        };
    }

    private static String kindOf(Relation relation) {
        if (relation instanceof TableDefinition table) {
            return table.isPartitioned() ? "p" : "r";
        }
        if (relation instanceof ViewDefinition) {
            return "v";
        }
        return relation instanceof IndexDefinition ? "i" : "S";
    }
}
