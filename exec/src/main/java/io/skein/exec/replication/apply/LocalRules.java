package io.skein.exec.replication.apply;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.transaction.Transaction;
import java.util.List;

/** The checks and defaults of local tables, which the catalog holds as SQL text. The installer's thread calls. */
public interface LocalRules {
    /** The CHECK constraints of a local table, over its columns. */
    List<Expr> checksOf(Catalog catalog, TableDefinition table);

    /** The default of a column that only the local table has. */
    Expr defaultOf(Catalog catalog, ColumnDefinition column);

    /** A value of a local column, with the constraints of its type's domains enforced. */
    Expr enforceDomains(Catalog catalog, Expr value);

    /** What those expressions are evaluated in. */
    Environment environment(Transaction transaction);
}
