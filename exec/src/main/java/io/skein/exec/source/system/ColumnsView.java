package io.skein.exec.source.system;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of {@code information_schema.columns}. */
record ColumnsView(Inventory inventory, Inventory.Entry table, int position, ColumnDefinition column) {
    static SystemView<ColumnsView> of(Inventory.Source inventories) {
        SystemView<ColumnsView> view = inventories
                .view(inventory -> rows(inventory, inventory.entries().filter(Inventory.Entry::isStandardTable)))
                .named("table", row -> row.table.name())
                .text("column_name", row -> row.column.name())
                .integer("ordinal_position", ColumnsView::position)
                .text("column_default", row -> row.column.isGenerated() ? null : row.inventory.defaultOf(row.column))
                .yesOrNo("is_nullable", row -> row.inventory.isNullable(row.column));
        return TypeColumns.addTo(view, ColumnsView::baseType)
                .text("collation_name", row -> row.column.collation() == Collation.ASCII ? "C" : null)
                .text("domain_catalog", row -> row.isOfDomain() ? QualifiedName.DATABASE : null)
                .text(
                        "domain_schema",
                        row -> row.isOfDomain() ? row.column.type().identity().schema() : null)
                .text("domain_name", row -> row.isOfDomain() ? row.column.type().catalogName() : null)
                .named("udt", row -> TypeColumns.nameOf(row.baseType()))
                .yesOrNo("is_identity", ColumnsView::isIdentity)
                .text(
                        "identity_generation",
                        row -> row.isIdentity() ? row.column.identity().name().replace('_', ' ') : null)
                .text("identity_start", row -> row.ofIdentity(SequenceDefinition::start))
                .text("identity_increment", row -> row.ofIdentity(SequenceDefinition::increment))
                .text("identity_maximum", row -> row.ofIdentity(SequenceDefinition::maximum))
                .text("identity_minimum", row -> row.ofIdentity(SequenceDefinition::minimum))
                .yesOrNo("identity_cycle", row -> "true".equals(row.ofIdentity(SequenceDefinition::cycle)))
                .text("dtd_identifier", row -> Integer.toString(row.position))
                .yesOrNo("is_self_referencing", row -> false)
                .text("is_generated", row -> row.column.isGenerated() ? "ALWAYS" : "NEVER")
                .text(
                        "generation_expression",
                        row -> row.column.isGenerated() ? row.inventory.defaultOf(row.column) : null)
                .yesOrNo("is_updatable", row -> row.table.stored() instanceof TableDefinition);
    }

    /** The columns of some entries. */
    static Stream<ColumnsView> rows(Inventory inventory, Stream<Inventory.Entry> entries) {
        return entries.flatMap(entry -> {
            List<ColumnDefinition> columns = inventory.columnsOf(entry);
            return IntStream.range(0, columns.size())
                    .mapToObj(at -> new ColumnsView(inventory, entry, at + 1, columns.get(at)));
        });
    }

    private boolean isOfDomain() {
        return column.type() instanceof DomainType;
    }

    private SqlType baseType() {
        return column.type() instanceof DomainType domain ? domain.base() : column.type();
    }

    private boolean isIdentity() {
        return column.identity() != ColumnDefinition.Identity.NONE;
    }

    private @Nullable String ofIdentity(Function<SequenceDefinition, Object> option) {
        return isIdentity()
                ? option.apply((SequenceDefinition) inventory
                                .catalog()
                                .find(column.usedByDefault().get(0))
                                .orElseThrow())
                        .toString()
                : null;
    }
}
