package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.StatementPlan;
import io.skein.core.plan.TableWrite;
import io.skein.core.setting.Setting;
import io.skein.core.transaction.Snapshot;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.database.IdleStatements;
import io.skein.exec.operator.DeferredChecks;
import io.skein.exec.operator.Execution;
import io.skein.exec.operator.OperatorFactory;
import io.skein.exec.operator.Profile;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.TablesInUse;
import io.skein.exec.operator.assembly.Operators;
import io.skein.exec.runtime.schedule.Job;
import io.skein.planner.bind.Binder;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a statement holds while it runs and its rows are read. A prepared statement uses it again, operators and all. */
public final class StatementRun implements StatementContext {
    private final SqlSession session;
    private final @Nullable StatementRun outer;
    private final TablesInUse tablesInUse;
    private final Job job;
    private final MemoryAccount memory;
    private final SessionEnvironment environment;
    private final StatementClock clock;
    private final StatementWatch watch = new StatementWatch(this);
    private @Nullable Transaction transaction;
    private @Nullable Snapshot snapshot;

    /** The outer statement's, which this one reads in place of any of its own. */
    private @Nullable Snapshot borrowed;

    private @Nullable StatementPlan compiled;
    private @Nullable Execution execution;
    private @Nullable HeldRows heldRows;
    private IdleStatements.@Nullable Idleness idleness;
    private long number;
    private volatile boolean busy;

    /** Whether the statement is over, while what it holds may have yet to be freed. */
    private boolean disowned;

    /** Whether the caller has been told that the statement is over, though its rows have yet to be made. */
    private boolean passesForComplete;

    private boolean enforcesForeignKeys = true;
    private @Nullable Object borrower;

    public StatementRun(SqlSession session) {
        this(session, null);
    }

    /** @param outer the run of the statement that this one's statements run within */
    public StatementRun(SqlSession session, @Nullable StatementRun outer) {
        this.session = session;
        this.outer = outer;
        this.tablesInUse = new TablesInUse(outer == null ? null : outer.tablesInUse);
        this.job = new Job(session.instance().pool(), outer == null ? null : outer.job);
        this.memory = openAccount();
        this.environment = new SessionEnvironment(session, this);
        this.clock = new StatementClock(job);
    }

    /** Statements may take turns at one run, and a late cancel of one must not hit the next. */
    public synchronized void lendTo(Object statement) {
        borrower = statement;
        passesForComplete = false;
    }

    public synchronized void cancelFor(Object statement) {
        if (borrower == statement) {
            cancel();
        }
    }

    synchronized void cancel() {
        // Closing a statement cancels it, and an error is too dear to make each time for nothing.
        if (busy && (!passesForComplete || session.isRunning(this))) {
            job.fail(SqlState.QUERY_CANCELED.error("canceling statement due to user request"));
        }
    }

    /** Starts a statement. The session is locked. */
    public void begin(long timeoutMillis) {
        busy = true;
        clock.start(timeoutMillis, session.settings().get(Setting.STATEMENT_TIMEOUT));
        session.gate().run(this);
        session.runs().list(this);
        environment.begin();
        number = session.block().statements();
        session.status().becomeActive(watch.text(), environment.statementStart());
    }

    /** Starts a statement within a transaction that is not its session's. */
    public void join(Transaction other) {
        transaction = other;
        environment.begin();
    }

    /** Starts work that is no statement of the client's, in its session's transaction. {@link #leave} ends it. */
    public void enter(Transaction current, @Nullable Snapshot shared) {
        transaction = current;
        borrowed = shared;
        job.begin(0);
        environment.continueFrom(outer == null ? null : outer.environment);
    }

    public void leave() {
        clear();
        borrowed = null;
    }

    public @Nullable Snapshot snapshotIfTaken() {
        return snapshot;
    }

    public void ignoreForeignKeys() {
        enforcesForeignKeys = false;
    }

    /** The statement's place among those of its session. */
    public long number() {
        return number;
    }

    /** Whether the statement of this number has yet to end. */
    public boolean serves(long statement) {
        return busy && !disowned && number == statement;
    }

    /** Ends the statement of this number without freeing anything, which cannot fail. Its session's gate does the rest. */
    void disown(long statement) {
        disowned |= busy && number == statement;
    }

    boolean isDisowned() {
        return disowned;
    }

    /** Notes why the statement has failed. An {@link Error} may have left its operators in any state, so they serve no other. */
    public void failed(SqlError error) {
        compiled = error.getCause() instanceof Error ? null : compiled;
        watch.failed(error);
    }

    /** Frees all that the statement holds, so that another may begin. It can be repeated. */
    public void release() {
        compiled = disowned ? null : compiled;
        disowned = true;
        endIdleness();
        busy = false;
        try {
            clear();
        } catch (RuntimeException failure) {
            disowned = false;
            throw failure;
        } finally {
            watch.end();
        }
        disowned = false;
    }

    private void clear() {
        try {
            stop();
        } finally {
            if (heldRows != null) {
                heldRows.clear();
            }
            tablesInUse.clear();
            transaction = null;
        }
    }

    /**
     * Lets the rows of a plan without late events stream as if they were all there, and returns whether they may. A
     * time-out could still strike late, and so could a rollback to a savepoint, which takes away what they are made from.
     */
    public boolean tryPassForComplete() {
        passesForComplete = !clock.isLimited() && !session.block().hasSavepoints();
        return passesForComplete;
    }

    /** Hands the result to the application, whose time does not count, and who may leave it for ever. */
    public void pause() {
        clock.pause();
        MemoryAccount held = Objects.requireNonNullElse(heldMemory(), memory);
        if (held.used() > 0) {
            idleness = session.instance().idleStatements().begin(job, held);
        }
    }

    /** Takes the result back from the application, to make more of it. */
    public void resume() {
        session.gate().run(this);
        session.status().becomeActive(watch.text(), environment.statementStart());
        endIdleness();
        clock.resume();
    }

    @Override
    public TablesInUse tablesInUse() {
        return tablesInUse;
    }

    public StatementWatch watch() {
        return watch;
    }

    /** Any thread may ask. */
    long memoryBytes() {
        MemoryAccount held = heldMemory();
        return memory.used() + (held == null ? 0 : held.used());
    }

    public boolean isBusy() {
        return busy || disowned;
    }

    /** Whether the statement ran in the transaction that is still open. */
    boolean isInOpenTransaction() {
        return transaction != null && session.block().includes(number);
    }

    public SqlSession session() {
        return session;
    }

    public Binder binder() {
        return binderOn(transaction().catalog());
    }

    public Binder binderOn(Catalog catalog) {
        return new Binder(catalog, session.instance().externals(), environment.searchPath(), environment);
    }

    /** Takes the snapshot that the next plan reads, in place of any that no plan has used. */
    public Snapshot takeSnapshot() {
        stop();
        snapshot = borrowed != null ? borrowed : transaction().snapshot();
        return snapshot;
    }

    /** As {@link #takeSnapshot}, but with all commits whatever the isolation. */
    public void takeLatestSnapshot() {
        stop();
        snapshot = transaction().latestSnapshot();
    }

    /** Starts a plan with the operators that it had last time. */
    @SuppressWarnings("ReferenceEquality")
    public Execution start(StatementPlan plan, @Nullable Object[] parameters) {
        if (execution == null || compiled != plan) {
            execution = new Execution(plan, Operators.ALL, this, null);
            compiled = plan;
        }
        execution.start(parameters);
        return execution;
    }

    /** Starts a plan with operators that serve this once. */
    public Execution startOnce(
            StatementPlan plan, OperatorFactory operators, @Nullable Profile profile, @Nullable Object[] parameters) {
        compiled = null;
        execution = new Execution(plan, operators, this, profile);
        execution.start(parameters);
        return execution;
    }

    /** Runs a plan to its end, and returns how many rows it wrote or else yielded. */
    public long finish(Execution started, boolean writes) {
        long rows = 0;
        for (Batch batch = started.next(); batch.hasRows(); batch = started.next()) {
            rows += batch.size();
        }
        stop();
        return writes ? started.rowsWritten() : rows;
    }

    /** Runs a plan to its end, and keeps its rows until the run is released. */
    public Supplier<Batch> finishHolding(Execution started, List<SqlType> types) {
        Supplier<Batch> rows = hold(started.rows(), types);
        stop();
        return rows;
    }

    /** Copies rows, and keeps them until the run is released. */
    public Supplier<Batch> hold(Supplier<Batch> rows, List<SqlType> types) {
        if (heldRows == null || !heldRows.suits(types)) {
            heldRows = new HeldRows(types, this::openAccount);
        }
        heldRows.fill(rows);
        return heldRows;
    }

    /** Runs work that reads tables without a plan. If it fails, releasing the run cleans up. */
    public <T> T inSnapshot(Supplier<T> work) {
        takeSnapshot();
        T result = work.get();
        stop();
        return result;
    }

    private MemoryAccount openAccount() {
        return session.instance().budget().openAccount().observedBy(watch);
    }

    private @Nullable MemoryAccount heldMemory() {
        HeldRows rows = heldRows;
        return rows == null ? null : rows.memory();
    }

    private void endIdleness() {
        if (idleness != null) {
            idleness.end();
            idleness = null;
        }
    }

    /** Workers first, then their memory, and last the snapshot, which keeps what they read alive. */
    private void stop() {
        Snapshot taken = snapshot;
        if (taken == null) {
            return;
        }
        // Operators that fail to close are dropped, and a second attempt does without them.
        Execution closing = execution;
        execution = null;
        try {
            if (closing != null) {
                closing.close();
                execution = closing.mayBeBloated() ? null : closing;
            }
        } finally {
            if (execution == null) {
                job.stopAll();
                memory.clear();
            }
            if (taken != borrowed) {
                taken.close();
            }
            snapshot = null;
        }
    }

    @Override
    public SessionEnvironment environment() {
        return environment;
    }

    @Override
    public Job job() {
        return job;
    }

    @Override
    public MemoryAccount memory() {
        return memory;
    }

    @Override
    public Transaction transaction() {
        if (transaction == null) {
            transaction = session.block().transaction();
        }
        return transaction;
    }

    @Override
    public Snapshot snapshot() {
        return Objects.requireNonNull(snapshot);
    }

    @Override
    public boolean enforcesForeignKeys() {
        return enforcesForeignKeys;
    }

    @Override
    public List<Expr> checksOf(TableDefinition table) {
        // A write to a partitioned table asks for each partition that it reaches, and most have none.
        return table.checks().isEmpty()
                ? List.of()
                : binderOn(snapshot().catalog()).checksOf(table);
    }

    @Override
    public List<TableWrite.Assignment> generationOf(TableDefinition table) {
        return table.hasGeneratedColumns() ? binderOn(snapshot().catalog()).generationOf(table) : List.of();
    }

    @Override
    public DeferredChecks deferredChecks() {
        return session.block().deferredChecks();
    }

    @Override
    public Expr enforceDomains(Expr value) {
        return binderOn(snapshot().catalog()).enforceDomains(value);
    }

    @Override
    public Expr defaultOf(ColumnDefinition column) {
        return binderOn(snapshot().catalog()).defaultOf(column);
    }
}
