package io.skein.planner.sql.syntax;

import io.skein.core.catalog.Deferral;
import io.skein.core.type.Collation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action of ALTER TABLE. */
public sealed interface Alteration {

    record AddColumn(ColumnDeclaration column, boolean ifNotExists) implements Alteration {}

    record DropColumn(Identifier column, boolean ifExists, boolean cascade) implements Alteration {}

    record RenameColumn(Identifier column, Identifier newName) implements Alteration {}

    /** SET DEFAULT, or DROP DEFAULT when there is no value. */
    record SetDefault(Identifier column, @Nullable Sourced<Expression> value) implements Alteration {}

    /** SET NOT NULL or DROP NOT NULL. */
    record SetNotNull(Identifier column, boolean notNull) implements Alteration {}

    record SetType(
            Identifier column,
            TypeName type,
            @Nullable Collation collation,
            @Nullable Expression using) implements Alteration {}

    record AddIdentity(Identifier column, ColumnDeclaration.Identity identity) implements Alteration {}

    /** SET GENERATED, RESTART and the other options of the column's sequence; {@code always} is null if not written. */
    record SetIdentity(Identifier column, @Nullable Boolean always, List<Option> options) implements Alteration {}

    record DropIdentity(Identifier column, boolean ifExists) implements Alteration {}

    record AddConstraint(TableConstraint constraint) implements Alteration {}

    record DropConstraint(Identifier name, boolean ifExists, boolean cascade) implements Alteration {}

    record ValidateConstraint(Identifier name) implements Alteration {}

    record SetDeferral(Identifier name, Deferral deferral) implements Alteration {}

    /** SET EXPRESSION, or DROP EXPRESSION when there is no value. */
    record SetExpression(Identifier column, @Nullable Sourced<Expression> value, boolean ifExists)
            implements Alteration {}

    /** {@code OWNER TO}. */
    record SetOwner() implements Alteration {}

    /** An action that only tunes PostgreSQL's own storage, statistics or replication, perhaps for one column. */
    record Tuning(@Nullable Identifier column) implements Alteration {}

    record RenameConstraint(Identifier name, Identifier newName) implements Alteration {}

    /** {@code SET (name = value, …)}, or {@code RESET (name, …)} when {@code reset} holds. */
    record SetOptions(List<Option> options, boolean reset) implements Alteration {}

    record Attach(WrittenName table, Partitioning.Bound bound) implements Alteration {}

    record Detach(WrittenName table) implements Alteration {}
}
