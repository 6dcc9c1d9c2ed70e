package io.skein.exec.source.system;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.function.SessionAccess;
import io.skein.core.function.general.SessionFunctions;
import io.skein.core.type.builtin.ObjectNameType;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** PostgreSQL's views that list relations of one kind by name, such as {@code pg_tables}. */
record ListingViews(Inventory.Source inventories) {
    /** An object, with the session that can tell its size or its position. */
    private record Live<T>(SessionAccess session, T it) {}

    void addTo(Map<String, SystemView<?>> views) {
        views.put(
                "pg_tables",
                named(
                                "table",
                                inventory ->
                                        inventory.stored(TableDefinition.class).filter(table -> table.view() == null))
                        .constant("tableowner", SessionFunctions.USER)
                        .value("hasindexes", row -> !row.it().allIndexes().isEmpty())
                        .constant("hasrules", false)
                        .constant("hastriggers", false)
                        .constant("rowsecurity", false));
        views.put(
                "pg_views",
                named("view", inventory -> inventory.stored(ViewDefinition.class))
                        .constant("viewowner", SessionFunctions.USER)
                        .value("definition", row -> new DefinitionSql(row.in()).view(row.it())));
        views.put(
                "pg_matviews",
                named(
                                "matview",
                                inventory ->
                                        inventory.stored(TableDefinition.class).filter(table -> table.view() != null))
                        .constant("matviewowner", SessionFunctions.USER)
                        .value("hasindexes", row -> !row.it().allIndexes().isEmpty())
                        .value(
                                "ispopulated",
                                row -> Objects.requireNonNull(row.it().materialization())
                                        .populated())
                        .value(
                                "definition",
                                row -> new DefinitionSql(row.in())
                                        .view(Objects.requireNonNull(row.it().view()))));
        views.put(
                "pg_indexes",
                named("index", inventory -> inventory.stored(IndexDefinition.class))
                        .value(
                                "tablename",
                                row -> row.in()
                                        .catalog()
                                        .table(row.it().tableId())
                                        .name()
                                        .name())
                        .value("indexdef", row -> new DefinitionSql(row.in()).index(row.it(), false)));
        views.put("pg_sequences", sequences());
        views.put(
                "pg_stat_user_tables",
                live(TableDefinition.class)
                        .value("relid", row -> row.it.oid())
                        .value("relname", row -> row.it.name().name())
                        .value("n_live_tup", row -> row.session.sizeOf(row.it).rows()));
    }

    private SystemView<Live<SequenceDefinition>> sequences() {
        return live(SequenceDefinition.class)
                .value("sequencename", row -> row.it.name().name())
                .constant("sequenceowner", SessionFunctions.USER)
                .value(
                        "data_type",
                        row -> ObjectNameType.datum(
                                row.it.type().oid(), row.it.type().toString()))
                .value("start_value", row -> row.it.start())
                .value("min_value", row -> row.it.minimum())
                .value("max_value", row -> row.it.maximum())
                .value("increment_by", row -> row.it.increment())
                .value("cycle", row -> row.it.cycle())
                .constant("cache_size", 1)
                .value("last_value", row -> {
                    Map.Entry<Long, Boolean> position = row.session.positionOf(row.it);
                    return position.getValue() ? position.getKey() : null;
                });
    }

    private <T extends Relation> SystemView<Live<T>> live(Class<T> kind) {
        return new SystemView<Live<T>>(request -> inventories
                        .of(request.environment())
                        .stored(kind)
                        .map(it -> new Live<>(request.environment().session(), it)))
                .value("schemaname", row -> row.it.name().schema());
    }

    private <T extends Relation> SystemView<Inventory.Listed<T>> named(
            String kind, Function<Inventory, Stream<T>> objects) {
        return inventories
                .listing(objects)
                .value("schemaname", row -> row.it().name().schema())
                .value(kind + "name", row -> row.it().name().name());
    }
}
