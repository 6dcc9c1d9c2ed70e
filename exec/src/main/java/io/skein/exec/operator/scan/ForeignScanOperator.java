package io.skein.exec.operator.scan;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.host.FinallyGuard;
import io.skein.core.plan.ExternalRead;
import io.skein.core.plan.Plan;
import io.skein.core.plan.PushedFilter;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.SharedState;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.runtime.schedule.Progress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads an external table, and tests its rows. The participants of a parallel scan each have a reader of one pass. */
public final class ForeignScanOperator implements Operator {
    private final Plan.ForeignScan plan;
    private final Participant participant;
    private final Shared<Pass> pass;
    private final Selector selector;
    private final RowPicker picker;
    private final ForeignGuide guide;
    private ExternalScan.@Nullable Reader reader;
    private boolean ended;

    /** Opening may wait for a file or for the application, so it is not done under the team's monitor. */
    private static final class Pass implements SharedState {
        private final ReentrantLock lock = new ReentrantLock();
        private final AtomicLong rowsRead = new AtomicLong();
        private @Nullable ExternalScan scan;

        ExternalScan opened(Supplier<ExternalScan> opening, Progress.Gauge gauge, double expectedRows) {
            return FinallyGuard.holding(lock, () -> {
                if (scan == null) {
                    ExternalScan opened = opening.get();
                    scan = opened;
                    gauge.follow(() -> {
                        double own = opened.progress();
                        return Double.isNaN(own) ? rowsRead.get() / expectedRows : own;
                    });
                }
                return scan;
            });
        }

        @Override
        public void close() {
            if (scan != null) {
                scan.close();
            }
        }
    }

    public ForeignScanOperator(Plan.ForeignScan plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.pass = participant.share(plan, Pass::new);
        this.selector = Evaluators.selector(plan.read().filter(), participant);
        this.picker = new RowPicker(plan.types());
        this.guide = new ForeignGuide(plan, participant);
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        guide.restrict(column, filter);
    }

    @Override
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        guide.dropAfter(key, lastValue);
    }

    @Override
    public Batch next() {
        while (!ended) {
            if (participant.shouldYield()) {
                return Batch.PENDING;
            }
            if (reader == null) {
                List<ColumnFilter> filters = Lists.map(plan.read().pushed(), this::evaluate);
                guide.addAll(filters);
                reader = pass.get()
                        .opened(
                                () -> open(filters),
                                participant.execution().gauge(plan),
                                plan.read().rowsRead())
                        .reader(guide);
            }
            Batch batch = reader.next(participant.batchSize());
            ended = batch.isEnd();
            if (batch.hasRows()) {
                pass.get().rowsRead.addAndGet(batch.size());
                int kept = selector.select(batch, picker.rowsOf(batch));
                participant.count(plan, "Rows Removed by Filter", batch.size() - kept);
                if (kept > 0) {
                    return picker.pick(batch, kept);
                }
            }
        }
        return Batch.END;
    }

    @Override
    public void close() {
        ExternalScan.Reader open = reader;
        reader = null;
        ended = false;
        guide.clear();
        try {
            if (open != null) {
                open.close();
            }
        } finally {
            pass.close();
        }
    }

    private ExternalScan open(List<ColumnFilter> filters) {
        ExternalRead read = plan.read();
        if (filters.stream().anyMatch(filter -> filter.values().isEmpty())) {
            return unguided -> most -> Batch.END;
        }
        StatementContext context = participant.execution().context();
        return read.source()
                .table()
                .open(new ScanRequest(
                        read.columns(), filters, context.environment(), context.snapshot(), context.memory()));
    }

    private ColumnFilter evaluate(PushedFilter filter) {
        Set<Object> values = new LinkedHashSet<>();
        for (Expr value : filter.values()) {
            Object datum = value instanceof Expr.Constant constant
                    ? constant.value()
                    : Evaluators.compile(value, participant).value();
            if (datum != null && value.type().kind() == TypeKind.ARRAY) {
                ArrayValue.elements(value.type().elementType(), (Bytes) datum).stream()
                        .filter(Objects::nonNull)
                        .forEach(values::add);
            } else if (datum != null) {
                values.add(datum);
            }
        }
        return new ColumnFilter(filter.column(), filter.test(), List.copyOf(values));
    }
}
