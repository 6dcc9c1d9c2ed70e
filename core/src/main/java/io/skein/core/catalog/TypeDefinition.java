package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import org.jspecify.annotations.Nullable;

/** A type that a user has created. Its name is apart from those of indexes and sequences, but not of tables and views. */
public sealed interface TypeDefinition extends Relation permits EnumDefinition, DomainDefinition, CompositeDefinition {
    /** The type that its columns and values have. */
    SqlType type();

    TypeDefinition withName(QualifiedName changed);

    /** This without the parts that cannot be without another object, or null if all of it must go with that. */
    @Nullable
    TypeDefinition independentOf(long otherId);
}
