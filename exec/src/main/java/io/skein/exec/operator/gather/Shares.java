package io.skein.exec.operator.gather;

import io.skein.core.error.SqlError;
import io.skein.core.host.HeapAllowance;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Team;
import io.skein.exec.operator.WorkerHeap;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The shares of a partial plan, for one run of a Gather or Gather Merge. Share 0 is the leader's, which it runs itself
 * when it asks for it; the others come from workers.
 */
final class Shares {
    static final int LEADER = 0;

    private final Plan.Unary gather;
    private final Participant participant;
    private final HeapAllowance.Lease heap = HeapAllowance.WORKERS.lease();
    private final Team team;
    private final Participant leader;
    private final MemoryAccount ringMemory;
    private final List<Worker> workers = new ArrayList<>();
    private final boolean[] ended;
    private final AtomicReference<@Nullable SqlError> failure = new AtomicReference<>();
    private @Nullable Operator own;

    /** It has fewer workers than are planned if the heap has no room for their batches. */
    Shares(Plan.Unary gather, int plannedWorkers, Participant participant) {
        this.gather = gather;
        this.participant = participant;
        this.team = new Team(1 + heap.take(plannedWorkers, WorkerHeap.of(gather.input(), participant)));
        this.leader = participant.fork(team, LEADER, participant.strand());
        this.ringMemory = participant.execution().memory().child(Long.MAX_VALUE);
        this.ended = new boolean[team.size()];
    }

    /** The participant that runs the leader's share. */
    Participant leader() {
        return leader;
    }

    int count() {
        return ended.length;
    }

    void launch() {
        launch(member -> member.operator(gather.input()));
    }

    /** @param share makes the operator that a participant runs */
    void launch(Function<Participant, Operator> share) {
        for (int index = 1; index < team.size(); index++) {
            workers.add(new Worker(gather.input(), share, participant, team, index, ringMemory, this::fail));
        }
        workers.forEach(Task::start);
        participant.count(gather, "Workers Launched", workers.size());
        own = share.apply(leader);
    }

    /** The next rows of a share, valid until it is next asked; or {@link Batch#PENDING}; or {@link Batch#END}. */
    Batch next(int share) {
        Batch batch;
        try {
            batch = pull(share);
        } catch (SqlError error) {
            throw Objects.requireNonNullElse(failure.get(), error);
        }
        // Looked at afterwards: once a worker has failed and left, the others work on a part of their input.
        SqlError error = failure.get();
        if (error != null) {
            throw error;
        }
        return batch;
    }

    /** Stops the workers, and only then frees what they could reach. */
    void close() {
        heap.close();
        Job.stopAll(workers);
        try {
            workers.forEach(worker -> worker.channel().report((name, value) -> participant.count(gather, name, value)));
            closeOwn();
        } finally {
            team.close();
            ringMemory.clear();
        }
    }

    private Batch pull(int share) {
        if (ended[share]) {
            return Batch.END;
        }
        Batch batch = share == LEADER
                ? Objects.requireNonNull(own).next()
                : workers.get(share - 1).channel().receive();
        if (batch.isEnd()) {
            ended[share] = true;
            if (share == LEADER) {
                closeOwn();
            }
        }
        return batch;
    }

    /** A worker's error comes out of the Gather, as it would serially, so that an unused subquery can hold it back. */
    private void fail(SqlError error) {
        if (failure.compareAndSet(null, error)) {
            workers.forEach(Task::stop);
            participant.strand().wake();
        }
    }

    private void closeOwn() {
        Operator closing = own;
        own = null;
        if (closing != null) {
            closing.close();
        }
    }
}
