package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.UserType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object in a schema. Tables, views, indexes and sequences share one name space. Types, functions and extensions each have
 * their own.
 */
public sealed interface Relation
        permits TableDefinition,
                ViewDefinition,
                IndexDefinition,
                SequenceDefinition,
                TypeDefinition,
                RoutineDefinition,
                ExtensionDefinition {
    long id();

    QualifiedName name();

    /** The number by which PostgreSQL's catalogs know it. A table shares it with the type of its rows. */
    default long oid() {
        return TypeIdentity.FIRST_USER_OID + 2 * id();
    }

    /** This and whatever else takes a name for it: a table's indexes. */
    default List<Relation> parts() {
        return List.of(this);
    }

    /** The ids of the relations that this cannot be without. */
    List<Long> dependencies();

    /** The types of the values that this is made of, such as those of a table's columns. */
    default List<SqlType> types() {
        return List.of();
    }

    /** The ids of the user types that {@link #types} are, or are arrays of. */
    default List<Long> heldTypes() {
        return types().stream()
                .flatMap(type -> Stream.ofNullable(UserType.within(type)))
                .map(UserType::id)
                .toList();
    }

    /** The types of the fields that its rows have as values. */
    default List<SqlType> fieldTypes() {
        return types();
    }

    /** The query that defines it, if it is a view or a materialized view. */
    default @Nullable ViewDefinition view() {
        return null;
    }

    /** This with another {@link #view}, if it has one. */
    default Relation withView(ViewDefinition changed) {
        return this;
    }

    default List<TableDefinition.Check> checks() {
        return List.of();
    }

    /** This with each of its {@link #types} changed. */
    default Relation retyped(UnaryOperator<SqlType> change) {
        return this;
    }

    /** This with each of its stored texts changed. */
    default Relation rewritten(UnaryOperator<StoredSql> change) {
        return this;
    }

    /** That of the type which has this relation's name. */
    default TypeIdentity identity() {
        return new UserType(id(), name().name()).identity(name().schema(), name().toString());
    }

    /** The type that has this relation's name, and these fields. */
    default RowType rowType(List<String> names, List<SqlType> types) {
        return new RowType(identity(), names, types);
    }
}
