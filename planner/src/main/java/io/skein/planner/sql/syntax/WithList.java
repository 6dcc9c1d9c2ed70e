package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A WITH clause. */
public record WithList(boolean recursive, List<CommonTable> tables) {

    public record CommonTable(
            Identifier name,
            List<Identifier> columns,
            Materialization materialization,
            Plannable body,
            @Nullable Search search,
            @Nullable Cycle cycle) {}

    /** {@code SEARCH DEPTH | BREADTH FIRST BY columns SET sequence}. */
    public record Search(boolean breadthFirst, List<Identifier> columns, Identifier sequence) {}

    /** {@code CYCLE columns SET mark TO marked DEFAULT unmarked USING path}. */
    public record Cycle(
            List<Identifier> columns, Identifier mark, Expression marked, Expression unmarked, Identifier path) {}

    public enum Materialization {
        DEFAULT,
        MATERIALIZED,
        NOT_MATERIALIZED
    }
}
