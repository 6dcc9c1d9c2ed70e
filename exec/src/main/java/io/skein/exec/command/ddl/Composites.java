package io.skein.exec.command.ddl;

import io.skein.core.catalog.CompositeDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.row.RowType;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.TypeAlteration;
import java.util.ArrayList;
import java.util.List;

/** Creates and alters composite types. */
final class Composites {
    private static final int MAX_ATTRIBUTES = 1600;

    private final Workspace workspace;

    Composites(Workspace workspace) {
        this.workspace = workspace;
    }

    void create(Definition.CreateComposite statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        List<Definition.Attribute> attributes = statement.attributes();
        workspace
                .transaction()
                .create(checked(new CompositeDefinition(
                        workspace.newId(),
                        name,
                        Lists.map(attributes, attribute -> attribute.name().name()),
                        Lists.map(attributes, this::typeOf))));
    }

    void alter(CompositeDefinition type, TypeAlteration.OfComposite alteration) {
        workspace.replace(type, checked(changed(type, alteration)));
    }

    private CompositeDefinition changed(CompositeDefinition type, TypeAlteration.OfComposite alteration) {
        List<String> names = new ArrayList<>(type.names());
        List<SqlType> types = new ArrayList<>(type.types());
        if (alteration instanceof TypeAlteration.AddAttribute add) {
            names.add(add.attribute().name().name());
            types.add(typeOf(add.attribute()));
        } else if (alteration instanceof TypeAlteration.RenameAttribute rename) {
            names.set(positionOf(type, rename.name()), rename.newName().name());
        } else if (alteration instanceof TypeAlteration.RetypeAttribute retype) {
            types.set(positionOf(type, retype.attribute().name()), typeOf(retype.attribute()));
        } else if (alteration instanceof TypeAlteration.DropAttribute drop
                && (!drop.ifExists() || names.contains(drop.name().name()))) {
            int dropped = positionOf(type, drop.name());
            return type.without(position -> position == dropped);
        }
        return type.withAttributes(names, types);
    }

    private static int positionOf(CompositeDefinition type, Identifier attribute) {
        int position = type.names().indexOf(attribute.name());
        if (position < 0) {
            throw SqlState.UNDEFINED_COLUMN
                    .error("attribute \"%s\" of type \"%s\" does not exist", attribute.name(), type.name())
                    .at(attribute.position());
        }
        return position;
    }

    private SqlType typeOf(Definition.Attribute attribute) {
        SqlType type = workspace.resolve(attribute.type());
        RowType.requireStorable(attribute.name().name(), type);
        if (attribute.collation() != null) {
            Collation.requireAppliesTo(type);
            if (attribute.collation() != type.collation()) {
                throw SqlError.unsupported("a collation for an attribute of a composite type");
            }
        }
        return type;
    }

    private static CompositeDefinition checked(CompositeDefinition type) {
        if (type.names().size() > MAX_ATTRIBUTES) {
            throw SqlState.TOO_MANY_COLUMNS.error("composite types can have at most %d attributes", MAX_ATTRIBUTES);
        }
        type.type().requireDistinctNames();
        return type;
    }
}
