package io.skein.exec.source.system;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The views of {@code information_schema} that list keys and checks. */
record ConstraintViews(Inventory.Source inventories) {
    /** A constraint, with the ids of its columns if it is a key. */
    record Constraint(
            TableDefinition table,
            QualifiedName name,
            String type,
            List<Integer> columns,
            @Nullable Reference reference) {
        Constraint(
                TableDefinition table, String name, String type, List<Integer> columns, @Nullable Reference reference) {
            this(table, new QualifiedName(table.name().schema(), name), type, columns, reference);
        }

        Reference target() {
            return Objects.requireNonNull(reference);
        }
    }

    /** What a foreign key refers to. */
    record Reference(ForeignKey key, TableDefinition table, IndexDefinition index) {}

    /** A key's column, counted from 0. */
    record KeyColumn(Constraint key, int place) {
        String name() {
            return key.table.column(key.columns.get(place)).name();
        }

        /** For a foreign key, the column that it refers to. */
        String usedName() {
            return key.reference == null
                    ? name()
                    : key.reference.table.column(referencedColumn()).name();
        }

        @Nullable
        Integer referencedPosition() {
            return key.reference == null
                    ? null
                    : Inventory.columnIds(key.reference.index).indexOf(referencedColumn()) + 1;
        }

        private int referencedColumn() {
            return key.target().key.referencedColumns().get(place);
        }
    }

    SystemView<Constraint> tableConstraints() {
        return inventories
                .view(ConstraintViews::constraintsOf)
                .named("constraint", Constraint::name)
                .named("table", constraint -> constraint.table.name())
                .text("constraint_type", Constraint::type)
                .yesOrNo("is_deferrable", constraint -> false)
                .yesOrNo("initially_deferred", constraint -> false)
                .yesOrNo("enforced", constraint -> true);
    }

    SystemView<KeyColumn> keyColumnUsage() {
        return inventories
                .view(ConstraintViews::keyColumns)
                .named("constraint", column -> column.key.name)
                .named("table", column -> column.key.table.name())
                .text("column_name", KeyColumn::name)
                .integer("ordinal_position", column -> column.place + 1)
                .integer("position_in_unique_constraint", KeyColumn::referencedPosition);
    }

    SystemView<KeyColumn> constraintColumnUsage() {
        return inventories
                .view(ConstraintViews::keyColumns)
                .named(
                        "table",
                        column -> (column.key.reference == null ? column.key.table : column.key.reference.table).name())
                .text("column_name", KeyColumn::usedName)
                .named("constraint", column -> column.key.name);
    }

    SystemView<Constraint> referentialConstraints() {
        return inventories
                .view(inventory -> constraintsOf(inventory).filter(key -> key.reference != null))
                .named("constraint", Constraint::name)
                .named("unique_constraint", key -> key.target().index.name())
                .text("match_option", key -> key.target().key.matchFull() ? "FULL" : "NONE")
                .text("update_rule", key -> key.target().key.onUpdate().name().replace('_', ' '))
                .text("delete_rule", key -> key.target().key.onDelete().name().replace('_', ' '));
    }

    SystemView<Map.Entry<QualifiedName, String>> checkConstraints() {
        return inventories
                .view(inventory -> inventory
                        .stored(Relation.class)
                        .flatMap(owner -> owner.checks().stream()
                                .map(check -> Map.entry(
                                        new QualifiedName(owner.name().schema(), check.name()),
                                        inventory.sqlTexts().apply(check.condition())))))
                .named("constraint", Map.Entry::getKey)
                .text("check_clause", Map.Entry::getValue);
    }

    private static Stream<KeyColumn> keyColumns(Inventory inventory) {
        return constraintsOf(inventory)
                .flatMap(key -> IntStream.range(0, key.columns.size()).mapToObj(place -> new KeyColumn(key, place)));
    }

    static Stream<Constraint> constraintsOf(Inventory inventory) {
        return inventory.stored(TableDefinition.class).flatMap(table -> constraintsOf(table, inventory).stream());
    }

    private static List<Constraint> constraintsOf(TableDefinition table, Inventory inventory) {
        List<Constraint> constraints = new ArrayList<>();
        for (IndexDefinition index : table.indexes()) {
            boolean primary = index.kind() == IndexDefinition.Kind.PRIMARY_KEY;
            if (primary || index.kind() == IndexDefinition.Kind.UNIQUE_CONSTRAINT) {
                constraints.add(new Constraint(
                        table, index.name(), primary ? "PRIMARY KEY" : "UNIQUE", Inventory.columnIds(index), null));
            }
        }
        for (ForeignKey key : table.foreignKeys()) {
            Reference reference = new Reference(
                    key, inventory.catalog().table(key.referencedTable()), inventory.referencedIndex(key));
            constraints.add(new Constraint(table, key.name(), "FOREIGN KEY", key.columns(), reference));
        }
        table.checks().forEach(check -> constraints.add(new Constraint(table, check.name(), "CHECK", List.of(), null)));
        return constraints;
    }
}
