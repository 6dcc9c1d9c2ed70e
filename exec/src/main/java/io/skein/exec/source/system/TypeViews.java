package io.skein.exec.source.system;

import io.skein.core.catalog.CompositeDefinition;
import io.skein.core.catalog.DomainDefinition;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The views of the types that users have defined. */
record TypeViews(Inventory.Source inventories) {
    record DomainRow(DomainDefinition domain, @Nullable String defaultValue) {}

    record DomainConstraint(DomainDefinition domain, String name) {}

    /** An attribute of a composite type, counted from 0. */
    record AttributeRow(CompositeDefinition owner, int position) {
        SqlType type() {
            return owner.types().get(position);
        }
    }

    /** A label, counted from 0. */
    record LabelRow(EnumDefinition type, int place) {}

    SystemView<DomainRow> domains() {
        SystemView<DomainRow> view = inventories
                .view(inventory -> inventory
                        .stored(DomainDefinition.class)
                        .map(domain -> new DomainRow(
                                domain,
                                domain.defaultValue() == null
                                        ? null
                                        : inventory.sqlTexts().apply(domain.defaultValue()))))
                .named("domain", row -> row.domain.name());
        return TypeColumns.addTo(view, row -> row.domain.base())
                .text("collation_name", row -> row.domain.collation() == Collation.ASCII ? "C" : null)
                .text("domain_default", DomainRow::defaultValue)
                .named("udt", row -> TypeColumns.nameOf(row.domain.base()));
    }

    SystemView<DomainConstraint> domainConstraints() {
        return inventories
                .view(inventory -> inventory
                        .stored(DomainDefinition.class)
                        .flatMap(domain -> Stream.concat(
                                        Stream.ofNullable(domain.notNull()),
                                        domain.checks().stream().map(TableDefinition.Check::name))
                                .map(name -> new DomainConstraint(domain, name))))
                .named("constraint", row -> new QualifiedName(row.domain.name().schema(), row.name))
                .named("domain", row -> row.domain.name())
                .yesOrNo("is_deferrable", row -> false)
                .yesOrNo("initially_deferred", row -> false);
    }

    SystemView<AttributeRow> attributes() {
        SystemView<AttributeRow> view = inventories
                .view(inventory -> inventory
                        .stored(CompositeDefinition.class)
                        .flatMap(type -> IntStream.range(0, type.names().size())
                                .mapToObj(position -> new AttributeRow(type, position))))
                .named("udt", row -> row.owner.name())
                .text("attribute_name", row -> row.owner.names().get(row.position))
                .integer("ordinal_position", row -> row.position + 1);
        return TypeColumns.addTo(view, AttributeRow::type)
                .named("attribute_udt", row -> TypeColumns.nameOf(row.type()));
    }

    SystemView<LabelRow> labels() {
        return inventories
                .view(inventory -> inventory
                        .stored(EnumDefinition.class)
                        .flatMap(type -> IntStream.range(0, type.labels().all().size())
                                .mapToObj(place -> new LabelRow(type, place))))
                // Labels have no OID of their own, so this is only a number that tells them apart within one statement.
                .bigint("oid", row -> ((long) row.type.identity().oid() << Integer.SIZE) + row.place)
                .bigint("enumtypid", row -> (long) row.type.identity().oid())
                .column("enumsortorder", BuiltinTypes.REAL, row -> row.place + 1.0)
                .text(
                        "enumlabel",
                        row -> row.type.labels().all().get(row.place).text().toString());
    }
}
