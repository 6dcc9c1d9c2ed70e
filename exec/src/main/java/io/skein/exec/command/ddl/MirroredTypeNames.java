package io.skein.exec.command.ddl;

import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TypeDefinition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives a subscription's types the names that they have on the publisher. A type whose name is taken here, by a table or by a
 * type of the user's that does not fit, has a spare one such as {@code mood_type}.
 */
final class MirroredTypeNames {
    private final Workspace workspace;
    private final PublishedSchema schema;
    private final Set<QualifiedName> ofTables = new HashSet<>();
    private final Set<QualifiedName> ofTypes = new HashSet<>();

    MirroredTypeNames(Workspace workspace, PublishedSchema schema) {
        this.workspace = workspace;
        this.schema = schema;
        schema.relations().values().forEach(table -> ofTables.add(table.name()));
        schema.types().values().forEach(type -> ofTypes.add(type.name()));
    }

    /** A name like this one that nothing has, on either side. Its schema is created if need be. */
    QualifiedName spare(QualifiedName like) {
        createSchemaOf(like);
        String name = NewNames.choose(like.name(), List.of(), "type", candidate -> {
            QualifiedName qualified = new QualifiedName(like.schema(), candidate);
            return ofTypes.contains(qualified) || !isFree(qualified);
        });
        return new QualifiedName(like.schema(), name);
    }

    /**
     * Names may have been swapped, so first each type makes way that has another's name, and then each takes its own.
     *
     * @param current by OID, the ids of the types that stand for the publisher's
     * @param made the ids of all types that the subscription has made
     */
    void assign(Map<Long, Long> current, Set<Long> made) {
        Map<Long, QualifiedName> wanted = new HashMap<>();
        current.forEach((oid, id) -> wanted.put(id, schema.type(oid).name()));
        Set<Long> movable = new HashSet<>(made);
        movable.addAll(wanted.keySet());
        for (long id : movable) {
            if (workspace.catalog().find(id).orElse(null) instanceof TypeDefinition type
                    && (ofTables.contains(type.name())
                            || (ofTypes.contains(type.name()) && !type.name().equals(wanted.get(id))))) {
                workspace.replace(type, type.withName(spare(type.name())));
            }
        }
        wanted.forEach((id, name) -> {
            if (isFree(name) && workspace.catalog().find(id).orElse(null) instanceof TypeDefinition type) {
                createSchemaOf(name);
                workspace.replace(type, type.withName(name));
            }
        });
    }

    private boolean isFree(QualifiedName name) {
        return !ofTables.contains(name)
                && workspace.catalog().find(name).isEmpty()
                && workspace.catalog().findType(name).isEmpty();
    }

    private void createSchemaOf(QualifiedName name) {
        if (!workspace.catalog().hasSchema(name.schema())) {
            workspace.transaction().createSchema(name.schema());
        }
    }
}
