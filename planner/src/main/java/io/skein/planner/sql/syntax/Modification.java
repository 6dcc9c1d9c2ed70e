package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that changes the rows of one table. */
public sealed interface Modification extends Plannable {
    /** The table to change; its alias has no column names. */
    FromItem.Table target();

    List<SelectItem> returning();

    /** An INSERT; {@code source} is null for DEFAULT VALUES. */
    record Insert(
            @Nullable WithList with,
            FromItem.Table target,
            List<Destination> columns,
            Overriding overriding,
            @Nullable Query source,
            @Nullable OnConflict onConflict,
            List<SelectItem> returning,
            int position)
            implements Modification {}

    record Update(
            @Nullable WithList with,
            FromItem.Table target,
            List<Assignment> assignments,
            List<FromItem> from,
            @Nullable Expression where,
            List<SelectItem> returning)
            implements Modification {}

    record Delete(
            @Nullable WithList with,
            FromItem.Table target,
            List<FromItem> using,
            @Nullable Expression where,
            List<SelectItem> returning)
            implements Modification {}

    /** A MERGE. */
    record Merge(
            @Nullable WithList with,
            FromItem.Table target,
            FromItem source,
            Expression condition,
            List<When> clauses,
            List<SelectItem> returning)
            implements Modification {}

    /** Which rows a clause of MERGE is for. */
    enum Match {
        MATCHED,
        NOT_MATCHED_BY_SOURCE,
        NOT_MATCHED_BY_TARGET
    }

    /** {@code WHEN … THEN action}. The action is a write of the target without clauses of its own, or null for DO NOTHING. */
    record When(
            Match match,
            @Nullable Expression condition,
            @Nullable Modification action,
            int position) {}

    enum Overriding {
        NONE,
        SYSTEM_VALUE,
        USER_VALUE
    }

    /**
     * A column, or a part of one, that is given a value.
     *
     * @param path from the column to the part
     */
    record Destination(Identifier column, List<Step> path) {
        public boolean isWhole() {
            return path.isEmpty();
        }
    }

    /** Leads from a value to a part of it. */
    sealed interface Step {}

    record IntoField(String name) implements Step {}

    /** Subscripts that follow one another, which are those of one array's dimensions. */
    record IntoElement(List<Expression.Index> subscripts) implements Step {}

    /** An item of SET. */
    sealed interface Assignment {}

    record SetColumn(Destination destination, Expression value) implements Assignment {
        public SetColumn(Identifier column, Expression value) {
            this(new Destination(column, List.of()), value);
        }
    }

    /** {@code (a, b) = …}, from an {@link Expression.Row} or an {@link Expression.Subquery}. */
    record SetColumns(List<Destination> destinations, Expression source) implements Assignment {}

    /**
     * ON CONFLICT, with a target of columns and expressions, a named constraint, or neither.
     *
     * @param indexPredicate the WHERE that follows the target columns
     * @param assignments empty for DO NOTHING
     * @param where the condition of DO UPDATE
     */
    record OnConflict(
            List<Expression> keys,
            @Nullable Expression indexPredicate,
            @Nullable Identifier constraint,
            List<Assignment> assignments,
            @Nullable Expression where,
            int position) {}
}
