package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.type.user.EnumType;
import java.util.List;

/** An enum. */
public record EnumDefinition(long id, QualifiedName name, EnumLabels labels) implements TypeDefinition {
    @Override
    public SqlType type() {
        return new EnumType(identity(), labels);
    }

    @Override
    public List<Long> dependencies() {
        return List.of();
    }

    @Override
    public EnumDefinition withName(QualifiedName changed) {
        return new EnumDefinition(id, changed, labels);
    }

    public EnumDefinition withLabels(EnumLabels changed) {
        return new EnumDefinition(id, name, changed);
    }

    @Override
    public EnumDefinition independentOf(long otherId) {
        return this;
    }
}
