package io.skein.core.catalog;

import java.util.List;

/** An extension that has been created. What it brings is built in and always there, so this only records it. */
public record ExtensionDefinition(long id, QualifiedName name) implements Relation {
    @Override
    public List<Long> dependencies() {
        return List.of();
    }
}
