package io.skein.exec.operator.join;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A hash join or, without keys, a nested loop over a stored right input. */
public final class HashJoinOperator implements Operator {
    private final Plan.HashJoin plan;
    private final Participant participant;
    private final Operator left;
    private final Operator right;
    private final Shared<SharedJoin> shared;
    private @Nullable HashJoinRun run;
    private boolean closed;

    public HashJoinOperator(Plan.HashJoin plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.left = participant.operator(plan.left());
        this.right = participant.operator(plan.right());
        this.shared = participant.share(
                plan, () -> new SharedJoin(JoinSetup.of(plan, participant), participant.parties(plan)));
    }

    @Override
    public Batch next() {
        if (run == null) {
            int party = shared.parties() == 1 ? 0 : participant.index();
            run = NotInlined.get(() -> new HashJoinRun(
                    JoinSetup.of(plan, participant), left, right, shared.get(), party, HashJoinRun.Level.TOP));
        }
        return run.next();
    }

    @Override
    public void close() {
        // The inputs go first: a Gather among them may still be reading the table's filters.
        left.close();
        right.close();
        if (run != null) {
            run.close();
        } else if (shared.parties() > 1 && !closed) {
            shared.get().abandon();
        }
        closed = true;
        run = null;
        shared.close();
    }

    /** A condition beyond the keys, or a subquery's second row, may raise an error, so those joins must see every row. */
    @Override
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        JoinKind kind = plan.kind();
        boolean cannotFail = kind != JoinKind.SINGLE && plan.condition().hasOnlyKeys();
        if (cannotFail
                && !kind.tracksRight()
                && key.column() < plan.left().types().size()) {
            left.dropAfter(key, lastValue);
        }
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        JoinKind kind = plan.kind();
        int leftWidth =
                kind.yieldsPairs() || kind.testsLeft() ? plan.left().types().size() : 0;
        if (column < leftWidth && !kind.keepsUnmatchedRight()) {
            left.restrict(column, filter);
            for (JoinCondition.Key key : plan.condition().keys()) {
                if (key.left() == column && !plan.condition().nullAware()) {
                    right.restrict(key.right(), filter);
                }
            }
        } else if (column >= leftWidth && !kind.keepsUnmatchedLeft()) {
            right.restrict(column - leftWidth, filter);
        }
    }
}
