package io.skein.exec.operator.window;

import io.skein.core.function.CallSite;
import io.skein.core.function.WindowFunction;
import io.skein.core.function.window.WindowFunctions;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import java.util.List;
import java.util.stream.Stream;

/** One run of a window node: it decides when a batch may leave, and has its columns computed. */
final class WindowRun implements AutoCloseable {
    private final Plan.Window plan;
    private final Participant participant;
    private final MemoryAccount memory;
    private final int width;
    private final RunNumbers partitionNumbers;
    private final RunNumbers peerNumbers;
    private final Batch numbered;
    private final RowBuffer buffer;
    private final RowBuffer.Cursor leaving;
    private final Runs partitions;
    private final Runs peers;
    private final List<WindowColumn> columns;
    private final Lookahead lookahead;
    private final boolean buffered;
    private final Batch output;
    private long nextRow;
    private boolean ended;

    WindowRun(Plan.Window plan, Participant participant) {
        List<SqlType> types = plan.input().types();
        this.plan = plan;
        this.participant = participant;
        this.memory = participant.workMemory();
        this.width = types.size();
        this.partitionNumbers = new RunNumbers(types, plan.partition());
        this.peerNumbers = new RunNumbers(types, peerColumns(plan));
        this.numbered = new Batch(new Vector[width + 2]);
        this.buffer = new RowBuffer(
                Stream.concat(types.stream(), Stream.of(BuiltinTypes.BIGINT, BuiltinTypes.BIGINT))
                        .toList(),
                memory);
        this.leaving = buffer.cursor();
        this.partitions = new Runs(width, buffer);
        this.peers = new Runs(width + 1, buffer);
        this.columns = plan.calls().stream().map(this::columnOf).toList();
        this.lookahead = columns.stream().map(WindowColumn::lookahead).reduce(Lookahead.NONE, Lookahead::and);
        this.buffered = !lookahead.equals(Lookahead.NONE) || !columns.stream().allMatch(Ranking.class::isInstance);
        this.output = Batch.of(plan.types());
    }

    /** Comparing the order's columns is most of what {@code row_number} would cost, and it has no use for peers. */
    private static List<Integer> peerColumns(Plan.Window plan) {
        if (plan.calls().stream().allMatch(call -> call.function().equals(WindowFunctions.ROW_NUMBER))) {
            return List.of();
        }
        return Stream.concat(plan.partition().stream(), plan.order().stream().map(SortKey::column))
                .toList();
    }

    private WindowColumn columnOf(WindowCall call) {
        if (call.function() instanceof WindowFunction function) {
            return switch (function.kind()) {
                case ROW_NUMBER, RANK, DENSE_RANK, PERCENT_RANK, CUME_DIST -> new Ranking(function.kind());
                case NTILE -> new Tiles(call);
                case LAG -> new Neighbour(call, -1, plan.input(), buffer);
                case LEAD -> new Neighbour(call, 1, plan.input(), buffer);
                case FIRST_VALUE, NTH_VALUE -> new FrameValue(call, false, framesOf(call), buffer);
                case LAST_VALUE -> new FrameValue(call, true, framesOf(call), buffer);
            };
        }
        List<SqlType> arguments =
                call.arguments().stream().map(plan.input().types()::get).toList();
        CallSite site = new CallSite(arguments, call.type(), participant.environment());
        return new FrameAggregate(call, framesOf(call), () -> new States(call, site, buffer, memory));
    }

    private Frames framesOf(WindowCall call) {
        return new Frames(call.frame(), plan, participant, buffer);
    }

    /** The next rows with their new columns, as an operator yields them. */
    Batch next(Operator input) {
        while (!canLeave()) {
            Batch batch = ended ? Batch.END : input.next();
            if (batch.isPending() || ended) {
                return batch;
            } else if (batch.isEnd()) {
                ended = true;
            } else if (buffered) {
                buffer.append(number(batch));
            } else {
                return compute(number(batch));
            }
        }
        return participant.shouldYield() ? Batch.PENDING : compute(leaving.rows());
    }

    String describe() {
        long disk = buffer.diskBytes();
        return "Storage: " + (disk > 0 ? "Disk" : "Memory") + "  Maximum Storage: "
                + Profile.kilobytes(memory.peak() + disk);
    }

    @Override
    public void close() {
        try {
            buffer.close();
        } finally {
            memory.clear();
        }
    }

    private Batch number(Batch batch) {
        System.arraycopy(batch.columns(), 0, numbered.columns(), 0, width);
        numbered.columns()[partitions.column()] = partitionNumbers.of(batch);
        numbered.columns()[peers.column()] = peerNumbers.of(batch);
        return numbered.withSize(batch.size());
    }

    /** Whether there is a next page, and all that its last row reaches for has arrived. */
    private boolean canLeave() {
        if (nextRow >= buffer.end()) {
            return false;
        }
        leaving.seek(nextRow);
        long last = nextRow + leaving.rows().size() - 1;
        if (ended || leaving.longAt(partitions.column(), last) < partitionNumbers.last()) {
            return true;
        }
        return buffer.end() - 1 - last >= lookahead.rows()
                && (!lookahead.peers() || leaving.longAt(peers.column(), last) < peerNumbers.last());
    }

    private Batch compute(Batch rows) {
        partitions.advance(rows, nextRow);
        peers.advance(rows, nextRow);
        Position position = new Position(rows, nextRow, partitions, peers);
        nextRow += rows.size();
        long earliest = nextRow;
        for (int call = 0; call < columns.size(); call++) {
            Vector result = output.column(width + call);
            result.reset(rows.size());
            earliest = Math.min(earliest, columns.get(call).compute(position, result));
        }
        buffer.dropBefore(earliest);
        System.arraycopy(rows.columns(), 0, output.columns(), 0, width);
        return output.withSize(rows.size());
    }
}
