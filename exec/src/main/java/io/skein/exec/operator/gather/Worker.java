package io.skein.exec.operator.gather;

import io.skein.core.error.SqlError;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Team;
import io.skein.exec.runtime.exchange.BatchChannel;
import io.skein.exec.runtime.schedule.Task;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one participant's share of a plan, and sends its rows to the leader. */
final class Worker extends Task {
    private final Function<Participant, Operator> share;
    private final Participant participant;
    private final BatchChannel channel;
    private final Consumer<SqlError> onError;
    private @Nullable Operator input;
    private Batch unsent = Batch.PENDING;
    private int sent;

    Worker(
            Plan plan,
            Function<Participant, Operator> share,
            Participant leader,
            Team team,
            int index,
            MemoryAccount memory,
            Consumer<SqlError> onError) {
        super(leader.execution().context().job());
        this.share = share;
        this.onError = onError;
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
        try {
            return sendRows();
        } catch (SqlError error) {
            onError.accept(error);
            return true;
        }
    }

    @Override
    protected void release() {
        if (input != null) {
            input.close();
        }
    }

    private boolean sendRows() {
        if (input == null) {
            input = share.apply(participant);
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
                // Only here does the channel end. A task that fails or is stopped must not look finished.
                channel.finish();
                return true;
            }
        }
    }
}
