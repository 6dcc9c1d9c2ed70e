package io.skein.planner.sql.syntax;

import org.jspecify.annotations.Nullable;

/** One action of ALTER TYPE or ALTER DOMAIN, or one clause of CREATE DOMAIN. */
public sealed interface TypeAlteration {
    /** An action that only an enum takes. */
    sealed interface OfEnum extends TypeAlteration {}

    /** An action that only a domain takes. */
    sealed interface OfDomain extends TypeAlteration {}

    /** An action that only a composite type takes. */
    sealed interface OfComposite extends TypeAlteration {}

    /** A label without a neighbour goes last. */
    record AddValue(
            String label, boolean ifNotExists, @Nullable String neighbour, boolean before) implements OfEnum {}

    record RenameValue(String label, String newLabel) implements OfEnum {}

    /** A null value drops the default. */
    record SetDefault(@Nullable Sourced<Expression> value) implements OfDomain {}

    record AddNotNull(@Nullable String name) implements OfDomain {}

    record DropNotNull() implements OfDomain {}

    /** @param validate false for {@code NOT VALID} */
    record AddCheck(@Nullable String name, Sourced<Expression> condition, boolean validate) implements OfDomain {}

    record DropConstraint(String name, boolean ifExists) implements OfDomain {}

    record RenameConstraint(String name, String newName) implements OfDomain {}

    record ValidateConstraint(String name) implements OfDomain {}

    record AddAttribute(Definition.Attribute attribute) implements OfComposite {}

    record DropAttribute(Identifier name, boolean ifExists) implements OfComposite {}

    record RetypeAttribute(Definition.Attribute attribute) implements OfComposite {}

    record RenameAttribute(Identifier name, Identifier newName) implements OfComposite {}
}
