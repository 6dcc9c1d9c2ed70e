package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.user.EnumCast;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.type.user.EnumType;
import java.util.List;

/** An enum. */
public record EnumDefinition(long id, QualifiedName name, EnumLabels labels, List<EnumCast> casts)
        implements TypeDefinition {
    public EnumDefinition(long id, QualifiedName name, EnumLabels labels) {
        this(id, name, labels, List.of());
    }

    public EnumDefinition withCasts(List<EnumCast> changed) {
        return new EnumDefinition(id, name, labels, changed);
    }

    @Override
    public SqlType type() {
        return new EnumType(identity(), labels, casts);
    }

    @Override
    public List<Long> dependencies() {
        return List.of();
    }

    @Override
    public EnumDefinition withName(QualifiedName changed) {
        return new EnumDefinition(id, changed, labels, casts);
    }

    public EnumDefinition withLabels(EnumLabels changed) {
        return new EnumDefinition(id, name, changed, casts);
    }

    @Override
    public EnumDefinition independentOf(long otherId) {
        return this;
    }
}
