package io.skein.planner.bound;

import io.skein.core.expr.Expr;
import io.skein.planner.syntax.With.Materialization;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A query that WITH names. Once the whole statement is bound, it knows whether it is to be inlined. */
public final class CommonTable {
    private final int number;
    private final String name;
    private final Relational query;
    private final Materialization materialization;
    private final Set<Expr.Column> freeVariables;
    private final boolean isVolatile;
    private final boolean writes;
    private int readers;

    public CommonTable(int number, String name, Relational query, Materialization materialization, boolean writes) {
        this.number = number;
        this.name = name;
        this.query = query;
        this.materialization = materialization;
        this.freeVariables = query.freeVariables();
        this.isVolatile = query.isVolatile();
        this.writes = writes;
    }

    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    public Relational query() {
        return query;
    }

    Set<Expr.Column> freeVariables() {
        return freeVariables;
    }

    boolean isVolatile() {
        return isVolatile;
    }

    /** This table, with all its readers, for another query of the same columns. */
    public CommonTable withQuery(Relational other) {
        CommonTable copy = new CommonTable(number, name, other, materialization, writes);
        copy.readers = readers;
        return copy;
    }

    public Relational read(List<Expr.Column> columns) {
        readers++;
        return new Relational.CommonScan(this, columns);
    }

    /** Whether it runs once and its rows are kept. Otherwise each reader, if it has any, runs its query. */
    public boolean isMaterialized() {
        if (writes || readers == 0) {
            return writes;
        }
        // Kept rows that depend on an outer row would stand in the way of decorrelation.
        return isVolatile
                || (freeVariables.isEmpty()
                        && switch (materialization) {
                            case MATERIALIZED -> true;
                            case NOT_MATERIALIZED -> false;
                            case DEFAULT -> readers > 1;
                        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CommonTable table
                && number == table.number
                && name.equals(table.name)
                && isMaterialized() == table.isMaterialized()
                && query.equals(table.query);
    }

    @Override
    public int hashCode() {
        return number;
    }
}
