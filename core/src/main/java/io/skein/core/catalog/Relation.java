package io.skein.core.catalog;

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
}
