package io.skein.core.plan;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import java.util.List;
import java.util.Set;

/**
 * What a statement that writes must hold each row to, and what it returns. Keys, NOT NULL and foreign keys follow from
 * the table.
 *
 * @param checks the table's CHECK constraints in order, over its columns
 * @param returning over the row as written or deleted, and then the input's columns
 * @param cascades the ids of the tables that a foreign key's action may change, directly or not
 */
public record TableWrite(TableDefinition table, List<Expr> checks, List<Expr> returning, Set<Long> cascades) {
    /** The new value of the column at a position, already of its type. */
    public record Assignment(int column, Expr value) {}

    /**
     * {@code ON CONFLICT}. Expressions read the existing row and then the input: the proposed row, and the values of their subqueries.
     *
     * @param arbiters the unique indexes whose conflicts it handles
     * @param anyKey whether it names none, and so handles those that only a partition has as well
     * @param assignments none for {@code DO NOTHING}
     */
    public record OnConflict(
            List<IndexDefinition> arbiters, boolean anyKey, List<Assignment> assignments, Expr condition) {}
}
