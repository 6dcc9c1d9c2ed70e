package io.skein.exec.command.ddl;

import io.skein.core.catalog.CompositeDefinition;
import io.skein.core.catalog.DomainDefinition;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.bind.SearchPath;
import io.skein.planner.bind.TypeResolver;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import io.skein.planner.sql.syntax.TypeAlteration;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the user type that a statement names, and hands its alteration to the class that knows its kind. */
final class UserTypes {
    private static final String OWNED = "which is built in or is the type of a relation's rows";

    private final Workspace workspace;

    UserTypes(Workspace workspace) {
        this.workspace = workspace;
    }

    void alter(Definition.AlterType statement) {
        for (TypeAlteration alteration : statement.alterations()) {
            TypeDefinition type = locked(statement.kind(), statement.name());
            if (alteration instanceof TypeAlteration.OfEnum change && type instanceof EnumDefinition enumeration) {
                new Enums(workspace).alter(enumeration, change);
            } else if (alteration instanceof TypeAlteration.OfDomain change
                    && type instanceof DomainDefinition domain) {
                new Domains(workspace).alter(domain, change);
            } else if (alteration instanceof TypeAlteration.OfComposite change
                    && type instanceof CompositeDefinition composite) {
                RowTypeUsers users = new RowTypeUsers(workspace);
                new Composites(workspace).alter(composite, change);
                users.requireUnharmed(composite);
            } else if (alteration instanceof TypeAlteration.OfEnum) {
                throw SqlState.WRONG_OBJECT_TYPE.error("%s is not an enum", type.name());
            } else {
                throw SqlState.UNDEFINED_TABLE.error("composite type \"%s\" does not exist", type.name());
            }
        }
    }

    /** The type as it is once no other transaction may change it, or make anything depend on it. */
    TypeDefinition locked(ObjectKind kind, WrittenName name) {
        if (hasOwner(name)) {
            throw SqlState.WRONG_OBJECT_TYPE.error("cannot alter type %s, %s", name, OWNED);
        }
        return Objects.requireNonNull(locked(kind, name, false));
    }

    /** Null only if the type is absent and may be. */
    @Nullable
    TypeDefinition locked(ObjectKind kind, WrittenName name, boolean ifExists) {
        return Lookup.locked(() -> find(kind, name, ifExists), workspace.transaction()::lockExclusively);
    }

    private @Nullable TypeDefinition find(ObjectKind kind, WrittenName name, boolean ifExists) {
        SearchPath path = workspace.path();
        TypeDefinition found = path.findType(name);
        boolean hasOwner = hasOwner(name);
        if (kind == ObjectKind.DOMAIN && (hasOwner || (found != null && !(found instanceof DomainDefinition)))) {
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is not a domain", name);
        }
        if (hasOwner) {
            throw SqlState.DEPENDENT_OBJECTS_STILL_EXIST.error("cannot drop type %s, %s", name, OWNED);
        }
        if (found == null && !ifExists) {
            throw path.missingType(name);
        }
        return found;
    }

    private boolean hasOwner(WrittenName name) {
        SearchPath path = workspace.path();
        Relation relation = path.findType(name) == null ? path.find(name) : null;
        return TypeResolver.isBuiltIn(name)
                || relation instanceof TableDefinition
                || relation instanceof ViewDefinition;
    }
}
