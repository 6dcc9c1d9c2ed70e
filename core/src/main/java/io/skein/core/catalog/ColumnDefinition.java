package io.skein.core.catalog;

import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table.
 *
 * @param id unique within the table and never used again, unlike the column's position
 * @param defaultValue that of a serial or identity column calls {@code nextval}
 * @param missingValue the datum of the rows that were written before the column was added
 */
public record ColumnDefinition(
        int id,
        String name,
        SqlType type,
        boolean notNull,
        @Nullable StoredSql defaultValue,
        Identity identity,
        @Nullable Object missingValue,
        Collation collation,
        @Nullable Generation generation) {
    /** Whether and how the column is {@code GENERATED … AS IDENTITY}. */
    public enum Identity {
        NONE,
        BY_DEFAULT,
        ALWAYS
    }

    /** A column of the default collation. */
    public ColumnDefinition(
            int id,
            String name,
            SqlType type,
            boolean notNull,
            @Nullable StoredSql defaultValue,
            Identity identity,
            @Nullable Object missingValue) {
        this(id, name, type, notNull, defaultValue, identity, missingValue, Collation.UNICODE, null);
    }

    /** A column that is not generated. */
    public ColumnDefinition(
            int id,
            String name,
            SqlType type,
            boolean notNull,
            @Nullable StoredSql defaultValue,
            Identity identity,
            @Nullable Object missingValue,
            Collation collation) {
        this(id, name, type, notNull, defaultValue, identity, missingValue, collation, null);
    }

    /** False if a row that gives it no value simply gets NULL. A domain may have a default, or refuse NULL. */
    public boolean mayHaveDefault() {
        return defaultValue != null || type instanceof DomainType;
    }

    /** Whether its default is the next value of a sequence. */
    public boolean isSequenced() {
        return defaultValue != null && defaultValue.text().startsWith("nextval(");
    }

    /** The ids of the sequences and types that its default uses. */
    public List<Long> usedByDefault() {
        return defaultValue == null ? List.of() : defaultValue.dependencies();
    }

    public ColumnDefinition withDefault(@Nullable StoredSql changed) {
        return new ColumnDefinition(id, name, type, notNull, changed, identity, missingValue, collation, generation);
    }

    public ColumnDefinition withType(SqlType changed) {
        return new ColumnDefinition(
                id, name, changed, notNull, defaultValue, identity, missingValue, collation, generation);
    }

    public ColumnDefinition withName(String changed) {
        return new ColumnDefinition(
                id, changed, type, notNull, defaultValue, identity, missingValue, collation, generation);
    }

    public ColumnDefinition withNotNull(boolean changed) {
        return new ColumnDefinition(
                id, name, type, changed, defaultValue, identity, missingValue, collation, generation);
    }

    public ColumnDefinition withIdentity(Identity changed) {
        return new ColumnDefinition(
                id, name, type, notNull, defaultValue, changed, missingValue, collation, generation);
    }

    public ColumnDefinition withMissingValue(@Nullable Object changed) {
        return new ColumnDefinition(id, name, type, notNull, defaultValue, identity, changed, collation, generation);
    }

    public ColumnDefinition withCollation(Collation changed) {
        return new ColumnDefinition(id, name, type, notNull, defaultValue, identity, missingValue, changed, generation);
    }

    public ColumnDefinition withId(int changed) {
        return new ColumnDefinition(
                changed, name, type, notNull, defaultValue, identity, missingValue, collation, generation);
    }

    public ColumnDefinition withGeneration(@Nullable Generation changed) {
        String newName = changed != null && changed.kind() == Generation.Kind.HIDDEN ? changed.hiddenName() : name;
        return new ColumnDefinition(
                id, newName, type, notNull, defaultValue, identity, missingValue, collation, changed);
    }

    public boolean isGenerated() {
        return generation != null;
    }

    public boolean isHidden() {
        return generation != null && generation.kind() == Generation.Kind.HIDDEN;
    }

    /** The name for messages and EXPLAIN, which for a hidden column is its expression. */
    public String shownName() {
        if (generation == null || !isHidden()) {
            return name;
        }
        StoredSql condition = generation.condition();
        return condition != null && generation.equals(Generation.guard(condition))
                ? "(" + condition.text() + ")"
                : generation.expression().text();
    }

    /** The texts from which it is generated. */
    public List<StoredSql> generatingTexts() {
        return generation == null ? List.of() : generation.texts();
    }

    ColumnDefinition rewritten(UnaryOperator<StoredSql> change) {
        return withDefault(defaultValue == null ? null : change.apply(defaultValue))
                .withGeneration(generation == null ? null : generation.rewritten(change));
    }
}
