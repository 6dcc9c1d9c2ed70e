package io.skein.exec.operator;

import io.skein.core.function.Environment;
import io.skein.core.host.DeepStack;
import io.skein.core.host.Footprint;
import io.skein.core.host.HeapShare;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.schedule.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The run-time state of a plan. It can be run again and again, so that a prepared statement builds its operators once.
 * Only the calling thread starts, reads and closes it.
 */
public final class Execution {
    private final OperatorFactory factory;
    private final StatementContext context;

    private final ScanGauges gauges;
    private final Participant leader;
    private final Operator root;
    private final Footprint footprint;
    private final List<Epilogue> epilogues = new ArrayList<>();
    private final List<BooleanSupplier> unfinishedWrites = new ArrayList<>();
    private final Supplier<Batch> rows = this::next;
    private @Nullable Settings settings;
    private int batchSize = Batch.MAX_ROWS;
    private final long largeBuffersBefore = HeapShare.largeBuffers();
    private long rowsWritten;

    public Execution(StatementPlan plan, OperatorFactory factory, StatementContext context, @Nullable Profile profile) {
        this.factory = factory;
        this.context = context;

        this.footprint = plan.footprint();
        this.gauges = DeepStack.callIf(footprint.deep(), () -> new ScanGauges(plan.root()));
        this.leader = new Participant(this, context.job().caller(), plan, profile);

        this.root = DeepStack.callIf(footprint.deep(), () -> leader.operator(plan.root()));
    }

    /** Begins a run with these datums as its bind parameters. */
    public void start(@Nullable Object[] parameters) {
        Settings current = settings();
        if (current != settings) {
            settings = current;
            batchSize = (int) Math.min(current.get(Setting.DEBUG_BATCH_SIZE), footprint.batchRows());
        }
        for (int slot = 0; slot < parameters.length; slot++) {
            leader.setParameter(slot, parameters[slot]);
        }
        rowsWritten = 0;
        unfinishedWrites.clear();
        gauges.start(context.job().progress());
    }

    /** The next rows, valid until the next call, or {@link Batch#END}. Whatever it throws, the run must be closed. */
    public Batch next() {
        return footprint.deep() ? DeepStack.call(this::pull) : pull();
    }

    private Batch pull() {
        Batch batch = root.next();
        while (batch.isPending()) {
            context.job().helpUntilWoken();
            batch = root.next();
        }
        if (batch.isEnd()) {
            // A failed worker ends its share early, which must not pass for the end of the result.
            context.job().checkCancelled();
            finishWrites();
            for (int i = 0; i < epilogues.size(); i++) {
                epilogues.get(i).finish();
            }
        }
        return batch;
    }

    /** The last writing CTE goes first, as in PostgreSQL. The update count stays that of the main statement. */
    private void finishWrites() {
        long count = rowsWritten;
        while (!unfinishedWrites.isEmpty()) {
            BooleanSupplier write = unfinishedWrites.remove(unfinishedWrites.size() - 1);
            while (!write.getAsBoolean()) {
                context.job().helpUntilWoken();
            }
        }
        rowsWritten = count;
    }

    /** Calls {@link #next}. */
    public Supplier<Batch> rows() {
        return rows;
    }

    /** Runs a write as far as its input reaches, for a caller who supplies that input. */
    public void advance() {
        root.next();
    }

    /** Ends the run: stops every worker and frees every buffer. */
    public void close() {
        if (!footprint.deep() || !DeepStack.tryRun(this::release)) {
            release();
        }
    }

    private void release() {
        context.job().stopAll();
        try {
            root.close();
            while (!epilogues.isEmpty()) {
                epilogues.remove(epilogues.size() - 1).close();
            }
        } finally {
            context.memory().clear();
        }
    }

    /** Whether its operators may hold large buffers, which an idle statement must not keep on the heap. */
    public boolean mayBeBloated() {
        return HeapShare.largeBuffers() != largeBuffersBefore;
    }

    /** Adds to what the end of this run does. Only the calling thread may. */
    public void defer(Epilogue epilogue) {
        epilogues.add(epilogue);
    }

    /** Has a write run to its end after the main statement, and before the epilogues. It returns false while it waits. */
    public void finishLater(BooleanSupplier write) {
        unfinishedWrites.add(write);
    }

    /** Where a scan shows how far it has come. */
    public Progress.Gauge gauge(Plan scan) {
        return gauges.of(scan);
    }

    public StatementContext context() {
        return context;
    }

    public Environment environment() {
        return context.environment();
    }

    public Settings settings() {
        return context.environment().settings();
    }

    public MemoryAccount memory() {
        return context.memory();
    }

    /** The update count of the run. */
    public long rowsWritten() {
        return rowsWritten;
    }

    /** The outermost write ends last, so its count is the one that stays. */
    public void setRowsWritten(long count) {
        rowsWritten = count;
    }

    /** In a deep plan, many operators ask whether to yield on the way to each batch. A turn must outlast them. */
    int extraTurn() {
        return footprint.deep() ? footprint.vectors() : 0;
    }

    long affordableRows() {
        return footprint.batchRows();
    }

    int batchSize() {
        return batchSize;
    }

    Operator operator(Plan plan, Participant participant, @Nullable Profile profile) {
        Operator operator = factory.create(plan, participant);
        return profile == null ? new Seam(operator) : new ProfiledOperator(operator, profile.of(plan));
    }
}
