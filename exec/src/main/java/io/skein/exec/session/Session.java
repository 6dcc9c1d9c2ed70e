package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.IsolationLevel;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.value.zone.Zone;
import io.skein.exec.session.instance.Instance;
import io.skein.exec.system.Inventory;
import io.skein.planner.parse.Parser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One connection's view of a database. */
public final class Session implements AutoCloseable {
    private final Instance instance;
    private final Runnable whenClosed;
    private final TransactionBlock block;
    private final ReentrantLock lock = new ReentrantLock();
    /** The runs whose results are being read, the latest last. */
    private final Deque<StatementRun> streaming = new ArrayDeque<>();

    private final int id;
    private final TemporaryRelations temporaries;
    private final SessionRuns runs = new SessionRuns();
    private final SequenceValues sequenceValues = new SequenceValues();
    private final AtomicBoolean closed = new AtomicBoolean();
    private final RecentStatements recent = new RecentStatements();
    private volatile @Nullable StatementRun running;
    private @Nullable StatementRun sharedRun;

    Session(Instance instance, Settings settings, Runnable whenClosed) {
        this.instance = instance;
        this.whenClosed = whenClosed;
        this.id = instance.activity().newId();
        this.temporaries = new TemporaryRelations(id);
        this.block = new TransactionBlock(
                instance.database(), this::checkCancelled, this::failResultsAfter, temporaries, settings);
        instance.activity().add(id, runs);
    }

    /**
     * Parses the statements of a text that is about to run, so a mistake in it fails the transaction as a statement would.
     * Names are looked up when a statement is described or run.
     *
     * @param placeholders whether {@code ?} stands for a parameter
     */
    public List<Prepared> prepare(String sql, boolean placeholders) {
        try {
            return prepareAhead(sql, placeholders);
        } catch (SqlError failure) {
            failTransaction();
            throw failure;
        }
    }

    /** As {@link #prepare}, for a text that may never run. A mistake in it leaves the transaction as it is. */
    public List<Prepared> prepareAhead(String sql, boolean placeholders) {
        lock();
        try {
            requireOpen();
            Prepared known = recent.recognize(sql, placeholders);
            return known == null ? parse(sql, placeholders) : List.of(known);
        } catch (RuntimeException | Error failure) {
            throw SqlError.from(failure);
        } finally {
            unlock();
        }
    }

    private List<Prepared> parse(String sql, boolean placeholders) {
        List<Prepared> statements = Parser.parse(sql, placeholders).stream()
                .map(parsed -> new Prepared(this, parsed, placeholders))
                .toList();
        statements.forEach(recent::add);
        if (statements.size() == 1) {
            recent.addText(sql, placeholders, statements.get(0));
        }
        return statements;
    }

    public boolean autoCommit() {
        return block.autoCommit();
    }

    /** Turning it on commits the transaction that is open. */
    public void setAutoCommit(boolean autoCommit) {
        change(() -> block.setAutoCommit(autoCommit));
    }

    public IsolationLevel isolation() {
        return exclusively(block::isolation);
    }

    /** Sets the level of the transactions to come. */
    public void setIsolation(IsolationLevel level) {
        change(() -> block.setDefault(Setting.DEFAULT_TRANSACTION_ISOLATION, level.toString()));
    }

    /** Sets the mode of the transactions to come. */
    public void setReadOnly(boolean readOnly) {
        change(() -> block.setDefault(Setting.DEFAULT_TRANSACTION_READ_ONLY, readOnly ? "on" : "off"));
    }

    /** Sets the mode of only those transactions to come that begin because autocommit is off. */
    public void setReadOnlyWithoutAutoCommit(boolean readOnly) {
        change(() -> block.setOpensReadOnly(readOnly));
    }

    /** As {@code SET application_name} does, but without beginning a transaction. */
    public void setApplicationName(String name) {
        change(() -> {
            if (block.isOpen()) {
                block.set(old -> old.with(Setting.APPLICATION_NAME, name), false);
            } else {
                block.setDefault(Setting.APPLICATION_NAME, name);
            }
        });
    }

    /** As COMMIT does, this rolls back a transaction in which a statement has failed. */
    public void commit() {
        change(block::commit);
    }

    /** Leaves the transaction as a statement that fails would. */
    public void failTransaction() {
        change(() -> {
            block.enter();
            block.fail();
        });
    }

    public void rollback() {
        change(block::rollback);
    }

    /**
     * Runs several statements as PostgreSQL runs a text or a pipeline of them. Outside a block they share one transaction,
     * which a COMMIT or a ROLLBACK among them ends early, and a BEGIN turns into a block.
     */
    public <T, E extends Exception> T inSeries(Work<T, E> work) throws E {
        boolean succeeded = false;
        lock();
        try {
            block.beginSeries();
            T outcome = work.run();
            succeeded = true;
            return outcome;
        } finally {
            endSeries(succeeded);
        }
    }

    private void endSeries(boolean succeeded) {
        try {
            block.endSeries(succeeded);
        } catch (RuntimeException | Error failure) {
            throw SqlError.from(failure);
        } finally {
            unlock();
        }
    }

    /** Runs work in the open block, or else in a transaction that leaves no trace, whether or not autocommit is on. */
    <T> T withoutOpeningABlock(Supplier<T> work) {
        return exclusively(() -> {
            boolean wasOpen = block.isOpen();
            try {
                return work.get();
            } finally {
                if (!wasOpen) {
                    block.rollback();
                }
            }
        });
    }

    /** Work that runs statements. */
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    public boolean inTransaction() {
        return exclusively(block::isOpen);
    }

    public Settings settings() {
        return block.settings().current();
    }

    public Zone timeZone() {
        return settings().get(Setting.TIME_ZONE).zone();
    }

    /** The definitions that the next statement would see. */
    public Catalog catalog() {
        return exclusively(block::catalog);
    }

    /** What the next statement could name. */
    public Inventory inventory() {
        return Inventories.of(catalog(), instance.externals(), temporaries.searchPath(settings()));
    }

    public boolean isClosed() {
        return closed.get();
    }

    /** Stops the running statement, frees every result and rolls back. Any thread may call it. */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        StatementRun run = running;
        if (run != null) {
            run.job().fail(SqlState.QUERY_CANCELED.error("canceling statement because its connection was closed"));
        }
        lock.lock();
        try {
            while (!streaming.isEmpty()) {
                streaming.removeLast().release();
            }
            block.rollback();
            temporaries.close(instance.database());
        } finally {
            lock.unlock();
            instance.activity().remove(id);
            whenClosed.run();
        }
    }

    public Instance instance() {
        return instance;
    }

    TransactionBlock block() {
        return block;
    }

    int id() {
        return id;
    }

    TemporaryRelations temporaries() {
        return temporaries;
    }

    SessionRuns runs() {
        return runs;
    }

    boolean isRunning(StatementRun run) {
        return running == run;
    }

    SequenceValues sequenceValues() {
        return sequenceValues;
    }

    void lock() {
        lock.lock();
    }

    void unlock() {
        running = null;
        lock.unlock();
    }

    /** Makes a run the one that closing stops, until {@link #unlock}. */
    void run(StatementRun run) {
        // Announce first and look second; close does the opposite, so at least one of the two notices the other.
        running = run;
        requireOpen();
    }

    /** The run of statements that may share a plan, so that one after another finds its operators built. */
    StatementRun idleSharedRun() {
        if (sharedRun == null || sharedRun.isBusy()) {
            sharedRun = new StatementRun(this);
        }
        return sharedRun;
    }

    void startStreaming(StatementRun run) {
        streaming.addLast(run);
    }

    void endStreaming(StatementRun run) {
        if (streaming.removeLastOccurrence(run)) {
            run.release();
        }
    }

    /** Such a result may have yet to read rows that are about to be undone. PostgreSQL closes its cursors likewise. */
    private void failResultsAfter(long statement) {
        for (StatementRun run : streaming) {
            if (run.number() > statement) {
                run.job()
                        .fail(SqlState.INVALID_CURSOR_STATE.error(
                                "the result was closed by a rollback to an earlier savepoint"));
            }
        }
    }

    private void checkCancelled() {
        StatementRun run = running;
        if (run != null) {
            run.job().caller().checkCancelled();
        }
    }

    private void requireOpen() {
        if (closed.get()) {
            throw SqlState.CONNECTION_DOES_NOT_EXIST.error("the connection is closed");
        }
    }

    private void change(Runnable action) {
        exclusively(() -> {
            action.run();
            return this;
        });
    }

    private <T> T exclusively(Supplier<T> action) {
        lock();
        try {
            requireOpen();
            return action.get();
        } catch (RuntimeException | Error failure) {
            throw SqlError.from(failure);
        } finally {
            unlock();
        }
    }
}
