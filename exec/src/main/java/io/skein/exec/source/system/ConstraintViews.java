package io.skein.exec.source.system;

import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.DomainDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The views that list keys and checks. */
record ConstraintViews(Inventory.Source inventories) {
    /** A key's column, counted from 0. */
    record KeyColumn(Inventory in, TableRule key, int place) {
        String name() {
            return key.table().column(key.columns().get(place)).name();
        }

        /** For a foreign key, the column that it refers to. */
        String usedName() {
            return key.reference() == null
                    ? name()
                    : usedTable(in, key).column(referencedColumn()).name();
        }

        @Nullable
        Integer referencedPosition() {
            return key.reference() == null
                    ? null
                    : Inventory.columnIds(in.referencedIndex(key.target())).indexOf(referencedColumn()) + 1;
        }

        private int referencedColumn() {
            return key.target().referencedColumns().get(place);
        }
    }

    SystemView<TableRule> tableConstraints() {
        return inventories
                .view(ConstraintViews::ofTables)
                .named("constraint", TableRule::name)
                .named("table", rule -> rule.owner().name())
                .text("constraint_type", TableRule::type)
                .yesOrNo("is_deferrable", rule -> rule.deferral().isDeferrable())
                .yesOrNo("initially_deferred", rule -> rule.deferral() == Deferral.INITIALLY_DEFERRED)
                .yesOrNo("enforced", rule -> true)
                .text(
                        "nulls_distinct",
                        rule -> rule.key() == null || !rule.type().equals("UNIQUE")
                                ? null
                                : rule.key().traits().nullsEqual() ? "NO" : "YES");
    }

    SystemView<KeyColumn> keyColumnUsage() {
        return inventories
                .view(ConstraintViews::keyColumns)
                .named("constraint", column -> column.key.name())
                .named("table", column -> column.key.owner().name())
                .text("column_name", KeyColumn::name)
                .integer("ordinal_position", column -> column.place + 1)
                .integer("position_in_unique_constraint", KeyColumn::referencedPosition);
    }

    SystemView<KeyColumn> constraintColumnUsage() {
        return inventories
                .view(ConstraintViews::keyColumns)
                .named("table", column -> usedTable(column.in, column.key).name())
                .text("column_name", KeyColumn::usedName)
                .named("constraint", column -> column.key.name());
    }

    SystemView<Inventory.Listed<TableRule>> constraintTableUsage() {
        return inventories
                .listing(inventory -> ofTables(inventory).filter(rule -> rule.check() == null))
                .named("table", row -> usedTable(row.in(), row.it()).name())
                .named("constraint", row -> row.it().name());
    }

    SystemView<Inventory.Listed<TableRule>> referentialConstraints() {
        return inventories
                .listing(inventory -> ofTables(inventory).filter(rule -> rule.reference() != null))
                .named("constraint", row -> row.it().name())
                .named(
                        "unique_constraint",
                        row -> row.in().referencedIndex(row.it().target()).name())
                .text("match_option", row -> row.it().target().matchFull() ? "FULL" : "NONE")
                .text(
                        "update_rule",
                        row -> DefinitionSql.words(row.it().target().onUpdate()))
                .text(
                        "delete_rule",
                        row -> DefinitionSql.words(row.it().target().onDelete()));
    }

    SystemView<Inventory.Listed<TableRule>> checkConstraints() {
        return inventories
                .listing(inventory -> TableRule.all(inventory).filter(rule -> rule.check() != null))
                .named("constraint", row -> row.it().name())
                .text("check_clause", ConstraintViews::condition);
    }

    /** {@code pg_constraint}. */
    SystemView<Inventory.Listed<TableRule>> constraints() {
        return inventories
                .listing(TableRule::all)
                .value("oid", row -> row.in().ids().of(row.it()))
                .value("conname", row -> row.it().name().name())
                .value(
                        "connamespace",
                        row -> row.in().ids().ofSchema(row.it().name().schema()))
                .value("contype", row -> row.it().type().substring(0, 1).toLowerCase(Locale.ROOT))
                .value("condeferrable", row -> row.it().deferral().isDeferrable())
                .value("condeferred", row -> row.it().deferral() == Deferral.INITIALLY_DEFERRED)
                .constant("conenforced", true)
                .value("convalidated", row -> row.it().validated())
                .value("conrelid", row -> row.it().owner() instanceof TableDefinition table ? table.oid() : 0)
                .value("contypid", row -> row.it().owner() instanceof DomainDefinition domain ? domain.oid() : 0)
                .value(
                        "conindid",
                        row -> row.it().key() != null
                                ? row.it().key().oid()
                                : row.it().reference() != null
                                        ? row.in()
                                                .referencedIndex(row.it().target())
                                                .oid()
                                        : 0)
                .value("conparentid", ConstraintViews::parentOf)
                .value(
                        "confrelid",
                        ofReference(
                                0, (row, key) -> usedTable(row.in(), row.it()).oid()))
                .value("confupdtype", ofReference(" ", (row, key) -> code(key.onUpdate())))
                .value("confdeltype", ofReference(" ", (row, key) -> code(key.onDelete())))
                .value("confmatchtype", ofReference(" ", (row, key) -> key.matchFull() ? "f" : "s"))
                .value("conislocal", row -> parentOf(row) == 0)
                .value("conkey", ConstraintViews::columnNumbers)
                .value(
                        "confkey",
                        ofReference(
                                null, (row, key) -> numbers(usedTable(row.in(), row.it()), key.referencedColumns())))
                .value("conbin", ConstraintViews::condition);
    }

    private static @Nullable String condition(Inventory.Listed<TableRule> row) {
        return row.it().check() == null
                ? null
                : row.in().names().showExpression(row.it().check().condition());
    }

    private static Function<Inventory.Listed<TableRule>, @Nullable Object> ofReference(
            @Nullable Object otherwise, BiFunction<Inventory.Listed<TableRule>, ForeignKey, Object> value) {
        return row -> row.it().reference() == null
                ? otherwise
                : value.apply(row, row.it().target());
    }

    private static @Nullable List<Integer> columnNumbers(Inventory.Listed<TableRule> row) {
        if (!(row.it().owner() instanceof TableDefinition table)) {
            return null;
        }
        TableDefinition.Check check = row.it().check();
        return check == null
                ? numbers(table, row.it().columns())
                : Lists.map(row.in().names().columnsOf(check.condition()), name -> table.positionOf(name) + 1);
    }

    private static List<Integer> numbers(TableDefinition table, List<Integer> ids) {
        return Lists.map(ids, id -> table.positionOf(id) + 1);
    }

    /** The OID of the key or foreign key of its table's parent that a constraint is a copy of, or 0. */
    private static long parentOf(Inventory.Listed<TableRule> row) {
        TableRule rule = row.it();
        if (rule.check() != null || rule.table().partitionOf() == null) {
            return 0;
        }
        TableDefinition parent = row.in().catalog().ancestorsOf(rule.table()).get(0);
        Stream<String> names = rule.key() != null
                ? parent.indexes().stream()
                        .filter(index -> rule.key().equals(rule.table().indexLike(index, parent)))
                        .map(index -> index.name().name())
                : parent.foreignKeys().stream()
                        .filter(key -> key.copyFor(rule.table(), parent).isAlike(rule.target()))
                        .map(ForeignKey::name);
        return names.mapToLong(
                        name -> row.in().ids().of(new TableRule(parent, new QualifiedName("", name), null, null, null)))
                .findFirst()
                .orElse(0);
    }

    private static String code(ForeignKey.Action action) {
        return switch (action) {
            case NO_ACTION -> "a";
            case RESTRICT -> "r";
            case CASCADE -> "c";
            case SET_NULL -> "n";
            case SET_DEFAULT -> "d";
        };
    }

    private static TableDefinition usedTable(Inventory inventory, TableRule rule) {
        return rule.reference() == null
                ? rule.table()
                : inventory.catalog().table(rule.target().referencedTable());
    }

    private static Stream<KeyColumn> keyColumns(Inventory inventory) {
        return ofTables(inventory)
                .flatMap(key -> IntStream.range(0, key.columns().size())
                        .mapToObj(place -> new KeyColumn(inventory, key, place)));
    }

    private static Stream<TableRule> ofTables(Inventory inventory) {
        return TableRule.all(inventory).filter(rule -> rule.owner() instanceof TableDefinition);
    }
}
