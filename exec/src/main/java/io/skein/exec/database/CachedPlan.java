package io.skein.exec.database;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.Externals;
import io.skein.core.transaction.Transaction;
import io.skein.exec.operator.modify.WrittenTables;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan, with what must still be true for it to be used again. */
public final class CachedPlan {
    /** A table may grow or shrink by this factor before its plans are chosen again. */
    private static final int DRIFT = 4;
    /** Below this many rows, any plan is as good as another. */
    private static final long FEW_ROWS = 16;

    private final StatementPlan plan;
    private final boolean mayHaveLateEvents;
    private final Catalog catalog;
    private final long[] written;
    private final long[] watched;
    private final long[] plannedRows;
    private final Externals externals;
    private final long externalsVersion;
    private final ExternalTable[] externalTables;
    private final long[] plannedExternalRows;
    private final @Nullable ReplicaReads replicaReads;

    /** The version of a catalog in which no subscription replicates into what the plan changes. */
    private volatile long unsubscribedIn;

    /** @param externalsVersion as it was before the statement was bound */
    public CachedPlan(
            StatementPlan plan, Catalog catalog, Transaction transaction, Externals externals, long externalsVersion) {
        this.externals = externals;
        this.externalsVersion = externalsVersion;
        this.externalTables = externalTables(plan.root()).toArray(ExternalTable[]::new);
        this.plannedExternalRows =
                Arrays.stream(externalTables).mapToLong(CachedPlan::rows).toArray();
        this.plan = plan;
        this.mayHaveLateEvents = LateEvents.mayOccurIn(plan);
        this.catalog = catalog;
        this.written = WrittenTables.of(plan.root()).stream()
                .mapToLong(Long::longValue)
                .toArray();
        this.replicaReads = ReplicaReads.of(plan.tables(), written, catalog);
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

    /** Whether an error or an effect may come after the first rows. */
    public boolean mayHaveLateEvents() {
        return mayHaveLateEvents;
    }

    /** Null if the plan reads no table of a subscription. */
    public @Nullable ReplicaReads replicaReads() {
        return replicaReads;
    }

    /** Locks the tables that the plan writes. */
    public void lock(Transaction transaction) {
        for (long table : written) {
            transaction.lockForWriting(table);
        }
    }

    /** Fails if the plan changes a subscription's table. It holds in the catalog. */
    public void requireUnsubscribed(Catalog current) {
        if (!current.subscriptions().isEmpty() && unsubscribedIn != current.version()) {
            WrittenTables.changedBy(plan.root()).forEach(id -> current.requireUnsubscribed(current.table(id)));
            unsubscribedIn = current.version();
        }
    }

    /** Whether a plan that has just been chosen may still run, though definitions may have been committed since. */
    public boolean holdsIn(Catalog later) {
        return later.version() == catalog.version()
                || (later.hasTypesOf(catalog)
                        && plan.tables().stream()
                                .allMatch(table -> later.find(table.id()).equals(catalog.find(table.id()))
                                        && later.familyOf(table) == catalog.familyOf(table)
                                        && later.referencesToRowsOf(table).equals(catalog.referencesToRowsOf(table))));
    }

    public boolean suits(Transaction transaction) {
        if (externals.version() != externalsVersion || transaction.catalog().version() != catalog.version()) {
            return false;
        }
        for (int i = 0; i < watched.length; i++) {
            if (hasDrifted(rows(transaction, watched[i]), plannedRows[i])) {
                return false;
            }
        }
        for (int i = 0; i < externalTables.length; i++) {
            if (!externalTables[i].isCurrent() || hasDrifted(rows(externalTables[i]), plannedExternalRows[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasDrifted(long rows, long planned) {
        return (double) rows / DRIFT > planned || rows < (double) planned / DRIFT;
    }

    private static Stream<ExternalTable> externalTables(Plan plan) {
        return plan instanceof Plan.ForeignScan scan
                ? Stream.of(scan.read().source().table())
                : plan.inputs().stream().flatMap(CachedPlan::externalTables);
    }

    private static long rows(ExternalTable table) {
        return Math.max(table.rows(), FEW_ROWS);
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
