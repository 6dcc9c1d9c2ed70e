package io.skein.exec.source.system;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of {@code information_schema.columns}. */
record ColumnsView(Inventory inventory, Inventory.Entry table, int position, ColumnDefinition column) {
    private static final int MICROSECOND_DIGITS = 6;
    private static final int MOST_TEXT_BYTES = 1 << 30;
    private static final int MOST_CHARACTER_BYTES = 4;

    static SystemView<ColumnsView> of(Function<ScanRequest, Inventory> inventories) {
        return new SystemView<ColumnsView>(request -> rows(inventories.apply(request)))
                .named("table", row -> row.table.name())
                .text("column_name", row -> row.column.name())
                .integer("ordinal_position", ColumnsView::position)
                .text("column_default", row -> row.inventory.defaultOf(row.column))
                .yesOrNo("is_nullable", row -> !row.column.notNull())
                .text("data_type", ColumnsView::dataType)
                .integer("character_maximum_length", row -> row.kind().isText() ? row.precision() : null)
                .integer("character_octet_length", ColumnsView::octetLength)
                .integer("numeric_precision", ColumnsView::numericPrecision)
                .integer("numeric_precision_radix", ColumnsView::radix)
                .integer("numeric_scale", ColumnsView::scale)
                .integer("datetime_precision", ColumnsView::datetimePrecision)
                .text("interval_type", ColumnsView::intervalType)
                .text("collation_name", row -> row.column.collation() == Collation.ASCII ? "C" : null)
                .text("domain_name", row -> null)
                .named(
                        "udt",
                        row -> new QualifiedName(
                                row.column.type().identity().schema(),
                                row.column.type().catalogName()))
                .yesOrNo("is_identity", ColumnsView::isIdentity)
                .text(
                        "identity_generation",
                        row -> row.isIdentity() ? row.column.identity().name().replace('_', ' ') : null)
                .text("is_generated", row -> "NEVER")
                .text("generation_expression", row -> null)
                .yesOrNo("is_updatable", row -> row.table.stored() instanceof TableDefinition);
    }

    private static Stream<ColumnsView> rows(Inventory inventory) {
        return inventory.entries().flatMap(entry -> {
            List<ColumnDefinition> columns = inventory.columnsOf(entry);
            return IntStream.range(0, columns.size())
                    .mapToObj(at -> new ColumnsView(inventory, entry, at + 1, columns.get(at)));
        });
    }

    private TypeKind kind() {
        return column.type().kind();
    }

    private String dataType() {
        if (kind() == TypeKind.ARRAY) {
            return "ARRAY";
        }
        return column.type().identity().schema().equals("pg_catalog")
                ? column.type().sqlName()
                : "USER-DEFINED";
    }

    private boolean isIdentity() {
        return column.identity() != ColumnDefinition.Identity.NONE;
    }

    private @Nullable Integer precision() {
        return column.type().hasPrecision() ? column.type().precision() : null;
    }

    private @Nullable Integer octetLength() {
        if (!kind().isText()) {
            return null;
        }
        return column.type().hasPrecision() ? column.type().precision() * MOST_CHARACTER_BYTES : MOST_TEXT_BYTES;
    }

    private @Nullable Integer numericPrecision() {
        return switch (kind()) {
            case SMALLINT -> Short.SIZE;
            case INTEGER -> Integer.SIZE;
            case BIGINT -> Long.SIZE;
            case REAL -> 24;
            case DOUBLE -> 53;
            case NUMERIC -> precision();
            default -> null;
        };
    }

    private @Nullable Integer radix() {
        if (kind() == TypeKind.NUMERIC) {
            return 10;
        }
        return numericPrecision() == null ? null : 2;
    }

    private @Nullable Integer scale() {
        boolean exact = kind().isInteger()
                || (kind() == TypeKind.NUMERIC && column.type().hasPrecision());
        return exact ? column.type().scale() : null;
    }

    private @Nullable String intervalType() {
        SqlType type = column.type();
        return type.fields() == null
                ? null
                : type.toString().substring("interval ".length()).toUpperCase(Locale.ROOT);
    }

    private @Nullable Integer datetimePrecision() {
        return switch (column.type().category()) {
            case DATE_TIME, TIME_SPAN ->
                kind() == TypeKind.DATE ? 0 : Objects.requireNonNullElse(precision(), MICROSECOND_DIGITS);
            default -> null;
        };
    }
}
