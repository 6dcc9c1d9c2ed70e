package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A {@link Mirror} as the log and checkpoints hold it. */
final class MirrorFormat {
    private enum Kind {
        BASE,
        ENUMERATION,
        DOMAIN,
        COMPOSITE,
        ARRAY,
        RANGE
    }

    private MirrorFormat() {}

    static void write(Mirror mirror, RecordWriter out) {
        PublishedSchema schema = mirror.schema();
        out.list(
                        schema.publications(),
                        one -> out.number(one.oid())
                                .text(one.name())
                                .number(one.version())
                                .flag(one.viaRoot()))
                .list(schema.relations().values(), relation -> writeRelation(relation, out))
                .list(schema.types().values(), type -> writeType(type, out))
                .list(schema.unpublished(), out::number)
                .list(mirror.tables().entrySet(), table -> writeTable(table.getValue(), out.number(table.getKey())))
                .list(
                        mirror.types().entrySet(),
                        type -> out.number(type.getKey()).number(type.getValue()));
    }

    static Mirror read(RecordReader in, Map<QualifiedName, Mirror.Table> unidentified) {
        List<PublishedSchema.Publication> publications =
                in.list(() -> new PublishedSchema.Publication(in.number(), in.text(), in.number(), in.flag()));
        Map<Long, PublishedRelation> relations = new HashMap<>();
        in.list(() -> readRelation(in)).forEach(relation -> relations.put(relation.oid(), relation));
        Map<Long, PublishedType> types = new HashMap<>();
        in.list(() -> new PublishedType(in.number(), CatalogFormat.readName(in), readShape(in)))
                .forEach(type -> types.put(type.oid(), type));
        PublishedSchema schema = new PublishedSchema(publications, relations, types, Set.copyOf(in.list(in::number)));
        Map<Long, Mirror.Table> tables = new HashMap<>();
        in.repeat(() -> tables.put(in.number(), readTable(in)));
        Map<Long, Long> typeIds = new HashMap<>();
        in.repeat(() -> typeIds.put(in.number(), in.number()));
        return new Mirror(schema, tables, typeIds, unidentified);
    }

    private static void writeTable(Mirror.Table table, RecordWriter out) {
        out.number(table.id())
                .constant(table.state())
                .flag(table.copied())
                .flag(table.made())
                .flag(table.fromFormat1())
                .list(table.madeColumns(), column -> out.number(column))
                .list(table.madeKeys(), out::number);
    }

    private static Mirror.Table readTable(RecordReader in) {
        return new Mirror.Table(
                in.number(),
                in.constant(Mirror.State.class),
                in.flag(),
                in.flag(),
                in.flag(),
                Set.copyOf(in.list(in::integer)),
                Set.copyOf(in.list(in::number)));
    }

    private static void writeRelation(PublishedRelation relation, RecordWriter out) {
        CatalogFormat.writeName(relation.name(), out.number(relation.oid()));
        out.list(relation.columns(), column -> writeColumn(column, out))
                .number(relation.highestColumn())
                .list(relation.keys(), key -> out.flag(key.primary()).list(key.columns(), column -> out.number(column)))
                .list(relation.uniqueColumns(), columns -> out.list(columns, column -> out.number(column)))
                .list(relation.leaves(), leaf -> writeLeaf(leaf, out))
                .list(relation.parents(), out::number)
                .optional(relation.bound(), out::text)
                .optional(
                        relation.partitioning(),
                        by -> out.text(by.strategy())
                                .list(by.columns(), column -> out.number(column))
                                .flag(by.portable()))
                .optional(relation.membership(), membership -> writeMembership(membership, out));
    }

    private static PublishedRelation readRelation(RecordReader in) {
        return new PublishedRelation(
                in.number(),
                CatalogFormat.readName(in),
                in.list(() -> readColumn(in)),
                in.integer(),
                in.list(() -> new PublishedRelation.Key(in.flag(), in.list(in::integer))),
                in.list(() -> in.list(in::integer)),
                in.list(() -> new PublishedRelation.Leaf(
                        in.number(),
                        in.number(),
                        in.flag(),
                        in.number(),
                        in.list(in::number),
                        in.flag(),
                        in.list(in::integer))),
                in.list(in::number),
                in.optional(in::text),
                in.optional(() -> new PublishedRelation.Partitioning(in.text(), in.list(in::integer), in.flag())),
                in.optional(() -> readMembership(in)));
    }

    private static void writeLeaf(PublishedRelation.Leaf leaf, RecordWriter out) {
        out.number(leaf.oid())
                .number(leaf.file())
                .flag(leaf.logged())
                .number(leaf.toast())
                .list(leaf.attachments(), out::number)
                .flag(leaf.fresh())
                .list(leaf.identity(), column -> out.number(column));
    }

    private static void writeColumn(PublishedRelation.Column column, RecordWriter out) {
        out.number(column.number())
                .text(column.name())
                .number(column.type())
                .number(column.modifier())
                .optional(column.collation(), out::text)
                .flag(column.notNull())
                .number(column.version())
                .optional(column.olderValue(), out::text)
                .flag(column.olderValuesDiffer());
    }

    private static PublishedRelation.Column readColumn(RecordReader in) {
        return new PublishedRelation.Column(
                in.integer(),
                in.text(),
                in.number(),
                in.integer(),
                in.optional(in::text),
                in.flag(),
                in.number(),
                in.optional(in::text),
                in.flag());
    }

    private static void writeMembership(PublishedRelation.Membership membership, RecordWriter out) {
        out.list(membership.grounds(), out::number)
                .flag(membership.listed())
                .number(membership.schemaVersion())
                .flag(membership.columnList())
                .flag(membership.allChanges())
                .flag(membership.truncates())
                .flag(membership.lacksIdentity());
    }

    private static PublishedRelation.Membership readMembership(RecordReader in) {
        return new PublishedRelation.Membership(
                in.list(in::number), in.flag(), in.number(), in.flag(), in.flag(), in.flag(), in.flag());
    }

    private static void writeType(PublishedType type, RecordWriter out) {
        CatalogFormat.writeName(type.name(), out.number(type.oid()));
        if (type.shape() instanceof PublishedType.Enumeration enumeration) {
            out.constant(Kind.ENUMERATION)
                    .list(
                            enumeration.labels(),
                            label -> out.number(label.oid()).text(label.text()).number(label.version()));
        } else if (type.shape() instanceof PublishedType.Domain domain) {
            out.constant(Kind.DOMAIN).number(domain.base()).number(domain.modifier());
        } else if (type.shape() instanceof PublishedType.Composite composite) {
            out.constant(Kind.COMPOSITE).list(composite.fields(), field -> writeField(field, out));
        } else if (type.shape() instanceof PublishedType.Array array) {
            out.constant(Kind.ARRAY).number(array.element());
        } else if (type.shape() instanceof PublishedType.Range range) {
            out.constant(Kind.RANGE).number(range.subtype()).flag(range.multirange());
        } else {
            out.constant(Kind.BASE).number(((PublishedType.Base) type.shape()).delimiter());
        }
    }

    private static void writeField(PublishedType.Field field, RecordWriter out) {
        out.number(field.number()).text(field.name()).number(field.type()).number(field.modifier());
    }

    private static PublishedType.Shape readShape(RecordReader in) {
        return switch (in.constant(Kind.class)) {
            case BASE -> new PublishedType.Base((char) in.integer());
            case ENUMERATION ->
                new PublishedType.Enumeration(
                        in.list(() -> new PublishedType.Label(in.number(), in.text(), in.number())));
            case DOMAIN -> new PublishedType.Domain(in.number(), in.integer());
            case COMPOSITE ->
                new PublishedType.Composite(
                        in.list(() -> new PublishedType.Field(in.integer(), in.text(), in.number(), in.integer())));
            case ARRAY -> new PublishedType.Array(in.number());
            case RANGE -> new PublishedType.Range(in.number(), in.flag());
        };
    }
}
