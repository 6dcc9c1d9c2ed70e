package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.StoredSql;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.EnumCast;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.type.user.EnumType;
import io.skein.core.type.user.UserType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.TypeAlteration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Creates and alters enums. */
final class Enums {
    private final Workspace workspace;

    Enums(Workspace workspace) {
        this.workspace = workspace;
    }

    void create(Definition.CreateEnum statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        workspace.transaction().create(new EnumDefinition(workspace.newId(), name, EnumLabels.of(statement.labels())));
    }

    void createCast(Definition.CreateCast statement) {
        SqlType from = workspace.resolve(statement.from());
        SqlType to = workspace.resolve(statement.to());
        boolean toEnum = to instanceof EnumType;
        SqlType text = toEnum ? from : to;
        if (!((toEnum ? to : from) instanceof EnumType)
                || !List.of(BuiltinTypes.TEXT, BuiltinTypes.VARCHAR).contains(text.withoutModifiers())) {
            throw SqlError.unsupported("CREATE CAST other than between an enum and text or varchar");
        }
        if (EnumCast.between(from, to) != null) {
            throw SqlState.DUPLICATE_OBJECT.error("cast from type %s to type %s already exists", from, to);
        }
        changeCasts(
                toEnum ? to : from,
                casts -> Lists.concat(casts, List.of(new EnumCast(text.kind(), toEnum, statement.use()))));
    }

    void dropCast(Definition.DropCast statement) {
        SqlType from = workspace.resolve(statement.from());
        SqlType to = workspace.resolve(statement.to());
        EnumCast cast = EnumCast.between(from, to);
        if (cast == null) {
            workspace.skipOrFail(
                    statement.ifExists(),
                    SqlState.UNDEFINED_OBJECT.error("cast from type %s to type %s does not exist", from, to));
        } else {
            changeCasts(cast.toEnum() ? to : from, casts -> Lists.without(casts, cast::equals));
        }
    }

    private void changeCasts(SqlType type, UnaryOperator<List<EnumCast>> change) {
        if (new Lookup(workspace)
                        .lockedAgain(workspace
                                .catalog()
                                .find(UserType.idOf(type.oid()))
                                .orElseThrow())
                instanceof EnumDefinition old) {
            workspace.replace(old, old.withCasts(change.apply(old.casts())));
        }
    }

    void alter(EnumDefinition type, TypeAlteration.OfEnum alteration) {
        if (alteration instanceof TypeAlteration.AddValue add) {
            add(type, add);
        } else {
            rename(type, (TypeAlteration.RenameValue) alteration);
        }
    }

    private void add(EnumDefinition old, TypeAlteration.AddValue add) {
        if (add.ifNotExists() && old.labels().placeOf(add.label()) >= 0) {
            return;
        }
        requireFree(old, add.label());
        int place = add.neighbour() == null
                ? old.labels().all().size()
                : placeOf(old, add.neighbour()) + (add.before() ? 0 : 1);
        EnumDefinition type = old.labels().hasRoomAt(place) ? old : new EnumRespacing(workspace, old).run();
        // If the type is itself new, a rollback removes all its values together with the label.
        boolean outlivesRollback =
                workspace.transaction().database().catalog().find(type.id()).isPresent();
        workspace.replace(type, type.withLabels(type.labels().with(place, add.label(), outlivesRollback)));
    }

    private void rename(EnumDefinition type, TypeAlteration.RenameValue rename) {
        int place = placeOf(type, rename.label());
        requireFree(type, rename.newLabel());
        relabel(type, type.labels().renamed(place, rename.newLabel()));
    }

    /** Each old key must be among the new labels. Rows hold keys and stay as they are, but views, defaults and checks spell labels out. */
    void relabel(EnumDefinition type, EnumLabels labels) {
        Catalog before = workspace.catalog();
        workspace.replace(type, type.withLabels(labels));
        Catalog after = workspace.catalog();
        UnaryOperator<StoredSql> respelling =
                sql -> sql.withText(DefinitionText.respellUserLiterals(sql.text(), (id, isArray, literal) -> {
                    if (!sql.dependencies().contains(id) || before.type(id).isEmpty()) {
                        return literal;
                    }
                    try {
                        return formOf(after, id, isArray)
                                .print(formOf(before, id, isArray).parse(literal));
                    } catch (SqlError unknownLabel) {
                        // A replica's view outlives a label that the publisher has removed.
                        return literal;
                    }
                }));
        Stream.concat(Stream.of(type), after.holdersOf(type.id()).stream())
                .flatMap(named -> after.dependentsOf(named.id()).stream())
                .filter(user -> !user.rewritten(respelling).equals(user))
                .distinct()
                .flatMap(user -> Stream.ofNullable(new Lookup(workspace).lockedAgain(user)))
                .forEach(user -> workspace.replace(user, user.rewritten(respelling)));
    }

    private static TextForm formOf(Catalog catalog, long typeId, boolean isArray) {
        SqlType type = catalog.type(typeId).orElseThrow();
        return TextForm.of((isArray ? ArrayType.of(type) : type).withoutModifiers(), Zone.UTC);
    }

    private static int placeOf(EnumDefinition type, String label) {
        int place = type.labels().placeOf(label);
        if (place < 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("\"%s\" is not an existing enum label", label);
        }
        return place;
    }

    private static void requireFree(EnumDefinition type, String label) {
        if (type.labels().placeOf(label) >= 0) {
            throw SqlState.DUPLICATE_OBJECT.error("enum label \"%s\" already exists", label);
        }
    }
}
