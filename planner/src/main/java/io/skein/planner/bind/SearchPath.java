package io.skein.planner.bind;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Relation;
import io.skein.planner.syntax.QualifiedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds relations by name. One without a schema is looked for in each of these schemas in turn. */
public record SearchPath(Catalog catalog, List<String> schemas) {
    public @Nullable Relation find(QualifiedName name) {
        return (name.schema() == null ? schemas : List.of(name.schema()))
                .stream()
                        .flatMap(schema ->
                                catalog.find(new io.skein.core.catalog.QualifiedName(schema, name.name())).stream())
                        .findFirst()
                        .orElse(null);
    }
}
