package io.skein.exec.database;

import io.skein.core.error.HeapReserve;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.memory.TemporaryDirectory;
import io.skein.core.source.Externals;
import io.skein.core.storage.durable.DirectoryLock;
import io.skein.core.storage.durable.Disk;
import io.skein.core.storage.durable.LocalDisk;
import io.skein.core.transaction.Store;
import io.skein.exec.replication.CommitListeners;
import io.skein.exec.replication.Subscriptions;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.csv.detect.ReadCsv;
import io.skein.exec.source.dataset.FileFormat;
import io.skein.exec.source.dataset.FileFunction;
import io.skein.exec.source.file.DraftFolder;
import io.skein.exec.source.file.EngineFiles;
import io.skein.exec.source.json.ReadJson;
import io.skein.exec.source.parquet.ReadParquet;
import io.skein.exec.source.system.Activity;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One open database. */
public final class Instance implements AutoCloseable {
    /** The system's directory may be large, and a program may open databases by the thousand. */
    private static final AtomicBoolean SWEPT_DEFAULT_DIRECTORY = new AtomicBoolean();

    private final DatabaseOptions options;
    private final @Nullable Path directory;
    private final Runnable releaseLock;
    private final Store database;
    private final MemoryBudget budget;
    private final WorkerPool pool;
    private final Subscriptions subscriptions;
    private final CommitListeners commitListeners = new CommitListeners();
    private final IdleStatements idleStatements = new IdleStatements();
    private final PlanCache plans = new PlanCache();
    private final Externals externals = new Externals();
    private final Activity activity = new Activity();

    /** Opens the database in a directory, or a new one in memory. */
    public Instance(@Nullable Path directory, DatabaseOptions options) {
        this(directory, LocalDisk::new, options);
    }

    /** The same, with a directory's files reached through a disk of the caller's choice. */
    public Instance(@Nullable Path directory, Function<Path, Disk> disks, DatabaseOptions options) {
        this.options = options;
        TemporaryDirectory temporary = new TemporaryDirectory(options.temporaryDirectory());
        if (!options.temporaryDirectory().equals(DatabaseOptions.defaults().temporaryDirectory())
                || !SWEPT_DEFAULT_DIRECTORY.getAndSet(true)) {
            temporary.removeOrphans();
        }
        this.directory = directory;
        if (directory == null && options.readOnly()) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "read_only needs a directory, since a database in memory would stay empty");
        }
        this.releaseLock = directory == null
                ? () -> {}
                : options.readOnly() ? DirectoryLock.share(directory) : DirectoryLock.acquire(directory)::close;
        Store opened = null;
        try {
            if (directory != null) {
                EngineFiles.add(directory);
            }
            opened = directory == null
                    ? new Store(options.storageLimit(), temporary)
                    : DefinitionUpgrade.of(
                            options.readOnly()
                                    ? Store.readOnly(options.storageLimit(), new LocalDisk(directory, false), temporary)
                                    : new Store(options.storageLimit(), disks.apply(directory), temporary));
            this.database = opened;
            this.budget = MemoryBudget.strict(options.memoryLimit(), temporary, idleStatements::reclaim);
            this.pool = new WorkerPool(options.threads(), budget::trim);
            for (FileFormat format :
                    List.of(new ReadCsv(pool, ColumnTypes::parse), new ReadParquet(), new ReadJson())) {
                externals.putTableFunction(format.function(), new FileFunction(format, options.fileAccess()));
            }
            this.subscriptions = new Subscriptions(database);
        } catch (RuntimeException | Error failure) {
            // If the heap is full, unlocking needs the reserve.
            HeapReserve.spend();
            try {
                if (opened != null) {
                    opened.close();
                }
            } finally {
                unlock();
            }
            throw failure;
        }
    }

    public DatabaseOptions options() {
        return options;
    }

    public Store database() {
        return database;
    }

    /** Writes a copy that appears whole or not at all. */
    public void backUp(String name, Path target, Runnable checkCancelled) {
        try (DraftFolder draft = new DraftFolder(name, target)) {

            database.backUp(new LocalDisk(draft.path()), checkCancelled);
            draft.publish();
        }
    }

    public MemoryBudget budget() {
        return budget;
    }

    public IdleStatements idleStatements() {
        return idleStatements;
    }

    public WorkerPool pool() {
        return pool;
    }

    public Externals externals() {
        return externals;
    }

    public Activity activity() {
        return activity;
    }

    public Subscriptions subscriptions() {
        return subscriptions;
    }

    public CommitListeners commitListeners() {
        return commitListeners;
    }

    public PlanCache plans() {
        return plans;
    }

    /** Every session must have been closed. */
    @Override
    public void close() {
        subscriptions.close();
        commitListeners.close();
        pool.close();
        try {
            database.close();
        } catch (OutOfMemoryError full) {
            // The log has every commit, and unlocking needs the reserve.
            HeapReserve.spend();
            throw full;
        } finally {
            budget.close();
            unlock();
        }
    }

    private void unlock() {
        if (directory != null) {
            EngineFiles.remove(directory);
            releaseLock.run();
        }
    }
}
