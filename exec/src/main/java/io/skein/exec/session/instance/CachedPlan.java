package io.skein.exec.session.instance;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.transaction.Transaction;
import io.skein.exec.modify.WrittenTables;
import java.util.Arrays;

/** A plan, with what must still be true for it to be used again. */
public final class CachedPlan {
    /** A table may grow or shrink by this factor before its plans are chosen again. */
    private static final int DRIFT = 4;
    /** Below this many rows, any plan is as good as another. */
    private static final long FEW_ROWS = 16;

    private final StatementPlan plan;
    private final Catalog catalog;
    private final long[] written;
    private final long[] watched;
    private final long[] plannedRows;
    private volatile boolean retired;

    public CachedPlan(StatementPlan plan, Catalog catalog, Transaction transaction) {
        this.plan = plan;
        this.catalog = catalog;
        this.written = WrittenTables.of(plan.root()).stream()
                .mapToLong(Long::longValue)
                .toArray();
        this.watched = scans(plan.root())
                ? plan.tables().stream().mapToLong(TableDefinition::id).toArray()
                : new long[0];
        this.plannedRows =
                Arrays.stream(watched).map(table -> rows(transaction, table)).toArray();
    }

    public StatementPlan plan() {
        return plan;
    }

    public boolean writes() {
        return written.length > 0;
    }

    /** Locks the tables that the plan writes. */
    public void lock(Transaction transaction) {
        for (long table : written) {
            transaction.lockForWriting(table);
        }
    }

    /** Whether a plan that has just been chosen may still run, though definitions may have been committed since. */
    public boolean holdsIn(Catalog later) {
        return later.version() == catalog.version()
                || plan.tables().stream()
                        .allMatch(table -> later.find(table.id()).equals(catalog.find(table.id()))
                                && later.familyOf(table) == catalog.familyOf(table)
                                && later.referencesToRowsOf(table).equals(catalog.referencesToRowsOf(table)));
    }

    public boolean suits(Transaction transaction) {
        if (retired || transaction.catalog().version() != catalog.version()) {
            return false;
        }
        for (int i = 0; i < watched.length; i++) {
            long rows = rows(transaction, watched[i]);
            if (rows > plannedRows[i] * DRIFT || rows * DRIFT < plannedRows[i]) {
                return false;
            }
        }
        return true;
    }

    void retire() {
        retired = true;
    }

    private static boolean scans(Plan plan) {
        return plan instanceof Plan.SeqScan
                || plan instanceof Plan.IndexScan
                || plan.inputs().stream().anyMatch(CachedPlan::scans);
    }

    private static long rows(Transaction transaction, long table) {
        return Math.max(transaction.rowCount(table), FEW_ROWS);
    }
}
