package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item of FROM, or of DELETE's USING. */
public sealed interface FromItem {
    @Nullable
    Alias alias();

    int position();

    /** {@code AS name (columns)}. */
    record Alias(String name, List<Identifier> columns) {}

    /** A table, view or common table, by name. */
    record Table(WrittenName name, boolean only, @Nullable Alias alias) implements FromItem {
        @Override
        public int position() {
            return name.position();
        }
    }

    /** A table with {@code TABLESAMPLE method (percentage) REPEATABLE (seed)}. */
    record Sample(
            Table table,
            Identifier method,
            Expression percentage,
            @Nullable Expression seed) implements FromItem {
        @Override
        public @Nullable Alias alias() {
            return table.alias();
        }

        @Override
        public int position() {
            return table.position();
        }
    }

    record Derived(Query query, boolean lateral, @Nullable Alias alias, int position) implements FromItem {}

    /** A function in FROM, which is always lateral. Only {@code ROWS FROM (f(), g())} has more than one call. */
    record Function(
            List<Invocation> invocations,
            boolean withOrdinality,
            @Nullable Alias alias,
            int position) implements FromItem {}

    /** A call with its column definition list, which is empty if it has none. */
    record Invocation(Expression.Call call, List<TypedColumn> columns) {}

    record TypedColumn(Identifier name, TypeName type) {}

    /** A join; it has an alias only when written as {@code (a JOIN b …) AS name}. */
    record Join(
            JoinKind kind,
            FromItem left,
            FromItem right,
            JoinCondition condition,
            @Nullable Alias alias,
            int position) implements FromItem {}

    enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        FULL
    }

    /** How a join pairs rows. */
    sealed interface JoinCondition {}

    record On(Expression condition) implements JoinCondition {}

    /** {@code USING (columns) [AS alias]}. */
    record Using(List<Identifier> columns, @Nullable String alias) implements JoinCondition {}

    record Natural() implements JoinCondition {}

    record Cross() implements JoinCondition {}
}
