package io.skein.exec.operator;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.TableWrite;
import io.skein.core.transaction.Snapshot;
import io.skein.core.transaction.Transaction;
import io.skein.exec.runtime.schedule.Job;
import java.util.List;

/** What the session lends to a statement while it runs. */
public interface StatementContext {
    Environment environment();

    /** The session has begun it, and cancels it. */
    Job job();

    /** Cleared when the execution closes, so it serves no other. */
    MemoryAccount memory();

    /** Only the calling thread may use it. */
    Transaction transaction();

    /** What the statement reads. It stays open until the execution has closed. */
    Snapshot snapshot();

    /** False for a subscription, whose publisher has checked them. */
    boolean enforcesForeignKeys();

    /** The CHECK constraints of a table that the plan does not name, over its columns. Any thread may ask. */
    List<Expr> checksOf(TableDefinition table);

    /** The generated columns of a table, in the order of computing them and over its columns. */
    List<TableWrite.Assignment> generationOf(TableDefinition table);

    /** Those of the transaction. */
    DeferredChecks deferredChecks();

    TablesInUse tablesInUse();

    /** The default of a column of such a table. */
    Expr defaultOf(ColumnDefinition column);

    /** A value that no cast has made one of its type, with the constraints of that type's domains enforced. */
    Expr enforceDomains(Expr value);
}
