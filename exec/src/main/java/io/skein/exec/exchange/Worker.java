package io.skein.exec.exchange;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Team;
import io.skein.exec.schedule.Task;
import org.jspecify.annotations.Nullable;

/** Runs one participant's share of a plan, and sends its rows to the leader. */
final class Worker extends Task {
    private final Plan plan;
    private final Participant participant;
    private final BatchChannel channel;
    private @Nullable Operator input;
    private Batch unsent = Batch.PENDING;
    private int sent;

    Worker(Plan plan, Participant leader, Team team, int index, MemoryAccount memory) {
        super(leader.execution().context().job());
        this.plan = plan;
        this.participant = leader.fork(team, index, this);
        long ringBytes = leader.execution().settings().get(Setting.PARALLEL_QUEUE_SIZE);
        this.channel =
                BatchChannel.open(plan.types(), memory, ringBytes, team.size(), this::wake, leader.strand()::wake);
    }

    BatchChannel channel() {
        return channel;
    }

    @Override
    protected boolean step() {
        if (input == null) {
            input = participant.operator(plan);
        }
        while (true) {
            sent = channel.send(unsent, sent, unsent.size());
            if (sent < unsent.size()) {
                return false;
            }
            unsent = shouldYield() ? Batch.PENDING : input.next();
            sent = 0;
            if (unsent.isPending()) {
                channel.flush();
                return false;
            }
            if (unsent.isEnd()) {
                // Only here does the channel end. If the task fails or is stopped, the leader learns it from the job.
                channel.finish();
                return true;
            }
        }
    }

    @Override
    protected void release() {
        if (input != null) {
            input.close();
        }
    }
}
