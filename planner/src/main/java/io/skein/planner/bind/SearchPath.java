package io.skein.planner.bind;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Relation;
import io.skein.core.error.SqlError;
import io.skein.planner.syntax.QualifiedName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds relations by name. One without a schema is looked for in each of these schemas in turn. */
public record SearchPath(Catalog catalog, List<String> schemas) {
    public @Nullable Relation find(QualifiedName name) {
        return candidates(name)
                .flatMap(schema -> catalog.find(new io.skein.core.catalog.QualifiedName(schema, name.name())).stream())
                .findFirst()
                .orElse(null);
    }

    private Stream<String> candidates(QualifiedName name) {
        String written = name.schema();
        if (written == null) {
            return schemas.stream();
        }
        if (name.isTemporary()) {
            return schemas.stream().filter(io.skein.core.catalog.QualifiedName::isTemporary);
        }
        if (io.skein.core.catalog.QualifiedName.isTemporary(written) && !schemas.contains(written)) {
            throw SqlError.unsupported("access to temporary relations of other sessions")
                    .at(name.position());
        }
        return Stream.of(written);
    }
}
