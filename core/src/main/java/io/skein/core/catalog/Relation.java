package io.skein.core.catalog;

/** An object in the name space that tables, views, indexes and sequences share. */
public sealed interface Relation permits TableDefinition, ViewDefinition, IndexDefinition, SequenceDefinition {
    long id();

    QualifiedName name();
}
