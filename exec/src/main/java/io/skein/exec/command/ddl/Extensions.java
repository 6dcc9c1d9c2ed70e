package io.skein.exec.command.ddl;

import io.skein.core.catalog.ExtensionDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.Set;

/** CREATE EXTENSION. The types and functions of those that Skein has are built in, so only the name is recorded. */
final class Extensions {
    private static final Set<String> KNOWN = Set.of("citext", "uuid-ossp", "pgcrypto", "hstore");

    /** These bring only operator classes, which a recorded index may name. */
    private static final Set<String> FOR_INDEXES = Set.of("btree_gin", "btree_gist", "pg_trgm");

    /** Every PostgreSQL database has this one, so old dumps mention it although they do not use it. */
    private static final String PREINSTALLED = "plpgsql";

    private Extensions() {}

    static void create(Definition.CreateExtension statement, Workspace workspace) {
        String name = statement.name();
        boolean exists =
                name.equals(PREINSTALLED) || workspace.catalog().extension(name).isPresent();
        if (!exists && !KNOWN.contains(name) && !FOR_INDEXES.contains(name)) {
            throw SqlError.unsupported("extension " + name);
        }
        if (!exists) {
            QualifiedName qualified =
                    NewNames.forCreation(new WrittenName(statement.schema(), name, SqlError.NO_POSITION), workspace);
            workspace.transaction().lockName(qualified);
            if (workspace.catalog().extension(name).isEmpty()) {
                workspace.transaction().create(new ExtensionDefinition(workspace.newId(), qualified));
                return;
            }
        }
        workspace.skipOrFail(
                statement.ifNotExists(), SqlState.DUPLICATE_OBJECT.error("extension \"%s\" already exists", name));
    }

    static boolean isPreinstalled(Definition.Comment comment) {
        return comment.kind() == Definition.ObjectKind.EXTENSION
                && comment.name().name().equals(PREINSTALLED);
    }

    static SqlError missing(String name) {
        return SqlState.UNDEFINED_OBJECT.error("extension \"%s\" does not exist", name);
    }
}
