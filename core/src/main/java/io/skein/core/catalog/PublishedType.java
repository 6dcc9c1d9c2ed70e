package io.skein.core.catalog;

import java.util.List;

/** A type on a publisher. Built-in types are in the schema {@code pg_catalog}, under names such as {@code int4}. */
public record PublishedType(long oid, QualifiedName name, Shape shape) {
    /** What a type is made of. Other types are given by their OIDs. */
    public sealed interface Shape {}

    /** A type that is built in or that an extension brings, with what stands between its values in the text of an array. */
    public record Base(char delimiter) implements Shape {}

    /** The labels are in their order. */
    public record Enumeration(List<Label> labels) implements Shape {}

    /** A label keeps its OID when it is renamed, and gets another version, which is that of its row in {@code pg_enum}. */
    public record Label(long oid, String text, long version) {}

    /** A domain, without its constraints. */
    public record Domain(long base, int modifier) implements Shape {}

    /** A composite type, or the row type of a table. */
    public record Composite(List<Field> fields) implements Shape {}

    /** A field keeps its number when it is renamed. */
    public record Field(int number, String name, long type, int modifier) {}

    /** An array. */
    public record Array(long element) implements Shape {}

    /** A range, or a multirange. */
    public record Range(long subtype, boolean multirange) implements Shape {}

    /** The OIDs of the types that it is directly built from. */
    public List<Long> parts() {
        if (shape instanceof Domain domain) {
            return List.of(domain.base);
        }
        if (shape instanceof Composite composite) {
            return composite.fields.stream().map(Field::type).toList();
        }
        if (shape instanceof Array array) {
            return List.of(array.element);
        }
        return shape instanceof Range range ? List.of(range.subtype) : List.of();
    }
}
