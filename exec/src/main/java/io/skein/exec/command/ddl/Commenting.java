package io.skein.exec.command.ddl;

import io.skein.core.catalog.Comments;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import java.util.List;
import java.util.Objects;

/** COMMENT ON. */
final class Commenting {
    private final Workspace workspace;

    Commenting(Workspace workspace) {
        this.workspace = workspace;
    }

    void comment(Definition.Comment statement) {
        if (!Extensions.isPreinstalled(statement)) {
            workspace.transaction().describe(subject(statement), statement.text());
        }
    }

    /** Gives the columns and constraints of a new table the comments of their models. */
    void copy(TableDefinition source, TableDefinition table) {
        for (Comments.Part part : List.of(Comments.Part.COLUMN, Comments.Part.CONSTRAINT)) {
            for (String name : Comments.names(table, part)) {
                String text = workspace.catalog().comments().on(new Comments.Subject(source.id(), part, name));
                if (text != null) {
                    workspace.transaction().describe(new Comments.Subject(table.id(), part, name), text);
                }
            }
        }
    }

    private Comments.Subject subject(Definition.Comment statement) {
        if (statement.kind() == Definition.ObjectKind.SCHEMA) {
            return Comments.Subject.ofSchema(statement.name().name());
        }
        Lookup lookup = new Lookup(workspace);
        if (statement.part() == Comments.Part.WHOLE) {
            return Comments.Subject.of(lookup.locked(statement.kind(), statement.name()));
        }
        boolean ofType = statement.kind().isType()
                || (lookup.find(statement.name()) == null && workspace.path().findType(statement.name()) != null);
        Relation owner = ofType
                ? lookup.locked(Definition.ObjectKind.TYPE, statement.name())
                : Objects.requireNonNull(lookup.lockedRelation(statement.name(), false));
        if (!Comments.names(owner, statement.part()).contains(statement.partName())) {
            throw statement.part() == Comments.Part.COLUMN
                    ? NameErrors.missingColumn(statement.partName(), owner.name())
                    : SqlState.UNDEFINED_OBJECT.error(
                            "constraint \"%s\" for \"%s\" does not exist", statement.partName(), owner.name());
        }
        return new Comments.Subject(owner.id(), statement.part(), statement.partName());
    }
}
