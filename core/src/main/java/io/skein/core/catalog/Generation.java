package io.skein.core.catalog;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a column is computed from the others of its row. Every write stores the value, whatever the kind.
 *
 * @param condition if there is one, the column is NULL where it is not true
 */
public record Generation(
        Kind kind, StoredSql expression, @Nullable StoredSql condition) {
    /** How the column was declared. */
    public enum Kind {
        STORED,
        VIRTUAL,
        /**
         * It serves an index or a partition key that is written as an expression. SQL does not see it, while storage and
         * plans treat it as any other column.
         */
        HIDDEN
    }

    /** The first key of a partial index. It is NULL for the rows that the index leaves out, so those conflict with none. */
    public static Generation guard(StoredSql condition) {
        return new Generation(Kind.HIDDEN, new StoredSql("true", List.of(), true), condition);
    }

    public List<StoredSql> texts() {
        return condition == null ? List.of(expression) : List.of(expression, condition);
    }

    public Generation rewritten(UnaryOperator<StoredSql> change) {
        return new Generation(kind, change.apply(expression), condition == null ? null : change.apply(condition));
    }

    /** The name of a hidden column. Partitions match columns by name, and no identifier holds a NUL. */
    public String hiddenName() {
        return expression.text() + "\0" + (condition == null ? "" : condition.text());
    }
}
