package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.row.RowType;
import java.util.List;

/** An object in the name space that tables, views, indexes and sequences share. */
public sealed interface Relation permits TableDefinition, ViewDefinition, IndexDefinition, SequenceDefinition {
    long id();

    QualifiedName name();

    /** This and whatever else takes a name for it: a table's indexes. */
    default List<Relation> parts() {
        return List.of(this);
    }

    /** The ids of the relations that this cannot be without. */
    List<Long> dependencies();

    /** The type that has this relation's name, and these fields. */
    default RowType rowType(List<String> names, List<SqlType> types) {
        int oid = Math.toIntExact(TypeIdentity.FIRST_USER_OID + 2 * id());
        return new RowType(
                new TypeIdentity(oid, oid + 1, name().schema(), name().name(), name().toString()), names, types);
    }
}
