package io.skein.planner.sql.syntax;

import java.util.List;

/** A WITH clause. */
public record WithList(boolean recursive, List<CommonTable> tables) {

    public record CommonTable(
            Identifier name, List<Identifier> columns, Materialization materialization, Plannable body) {}

    public enum Materialization {
        DEFAULT,
        MATERIALIZED,
        NOT_MATERIALIZED
    }
}
