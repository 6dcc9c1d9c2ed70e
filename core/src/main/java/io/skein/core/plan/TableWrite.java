package io.skein.core.plan;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import java.util.List;
import java.util.Map;

/**
 * What a statement that writes must hold each row to, and what it returns. Keys, NOT NULL and foreign keys follow from
 * the table.
 *
 * @param checks the table's CHECK constraints in order, over its columns
 * @param returning over the row as written or deleted, and then the input's columns
 * @param cascades the same for each table that a foreign key's action may change, directly or not, by id
 */
public record TableWrite(TableDefinition table, List<Expr> checks, List<Expr> returning, Map<Long, Cascade> cascades) {
    /** The new value of the column at a position, already of its type. */
    public record Assignment(int column, Expr value) {}

    /** The CHECK constraints of a referring table, and the default of each of its columns. */
    public record Cascade(List<Expr> checks, List<Expr> defaults) {}

    /**
     * {@code ON CONFLICT}. Expressions read the existing row and then the proposed one.
     *
     * @param arbiters the unique indexes whose conflicts it handles
     * @param assignments none for {@code DO NOTHING}
     */
    public record OnConflict(List<IndexDefinition> arbiters, List<Assignment> assignments, Expr condition) {}
}
