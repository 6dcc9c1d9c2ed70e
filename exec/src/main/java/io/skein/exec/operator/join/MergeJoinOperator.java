package io.skein.exec.operator.join;

import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.basic.RememberedRow;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins inputs that both ascend by their keys. It keeps the right rows of one key, in a file if they are very many. */
public final class MergeJoinOperator extends RowByRowJoin {
    private final Plan.MergeJoin plan;
    private final Participant participant;
    private final Operator right;
    private final List<JoinCondition.Key> keys;
    private final ValueOrder[] orders;
    private final RememberedRow groupKey;

    private Batch current = Batch.PENDING;
    private int position;

    /** The first rows of the group, and then the rest. */
    private final Batch group;

    private @Nullable BatchSpool overflow;
    private BatchSpool.@Nullable Reader overflowReader;
    private boolean groupServed;

    public MergeJoinOperator(Plan.MergeJoin plan, Participant participant) {
        super(plan, participant);
        this.plan = plan;
        this.participant = participant;
        this.right = participant.operator(plan.right());
        this.keys = plan.condition().keys();
        List<SqlType> leftTypes = plan.left().types();
        this.orders =
                keys.stream().map(key -> leftTypes.get(key.left()).order()).toArray(ValueOrder[]::new);
        this.groupKey = new RememberedRow(
                leftTypes, keys.stream().map(JoinCondition.Key::left).toList());
        this.group = Batch.of(plan.right().types());
    }

    @Override
    boolean startRow(Batch batch, int leftRow) {
        if (!groupKey.matches(batch, leftRow)) {
            clearGroup();
            groupKey.remember(batch, leftRow);
        }
        if (canMatch(batch, leftRow) && !collectGroup(batch, leftRow)) {
            return false;
        }
        groupServed = !group.hasRows();
        overflowReader = overflow == null ? null : overflow.reader();
        return true;
    }

    @Override
    Batch nextCandidates() {
        if (!groupServed) {
            groupServed = true;
            return group;
        }
        return overflowReader == null ? Batch.END : overflowReader.next();
    }

    @Override
    void closeRight() {
        right.close();
        clearGroup();
        groupKey.forget();
        current = Batch.PENDING;
        position = 0;
    }

    private boolean canMatch(Batch batch, int leftRow) {
        for (JoinCondition.Key key : keys) {
            if (!key.nullsEqual() && batch.column(key.left()).isNull(leftRow)) {
                return false;
            }
        }
        return true;
    }

    /** Reads on to the first greater right row, keeping the equal ones. Returns false if it has to wait. */
    private boolean collectGroup(Batch batch, int leftRow) {
        while (!current.isEnd()) {
            while (position < current.size() && compare(batch, leftRow, position) > 0) {
                position++;
            }
            int from = position;
            while (position < current.size() && compare(batch, leftRow, position) == 0) {
                position++;
            }
            addToGroup(from, position - from);
            if (position < current.size()) {
                break;
            }
            current = right.next();
            position = 0;
            if (current.isPending()) {
                return false;
            }
        }
        return true;
    }

    private int compare(Batch batch, int leftRow, int rightRow) {
        int order = 0;
        for (int i = 0; order == 0 && i < orders.length; i++) {
            JoinCondition.Key key = keys.get(i);
            order = orders[i].compareNullsLast(
                    batch.column(key.left()), leftRow, current.column(key.right()), rightRow);
        }
        return order;
    }

    private void addToGroup(int from, int count) {
        if (count == 0) {
            return;
        }
        if (group.size() + count <= Batch.MAX_ROWS && !group.isHeavy()) {
            group.append(current, from, count);
            return;
        }
        if (overflow == null) {
            overflow = participant.spool(plan.right().types());
        }
        overflow.append(current, from, count);
    }

    private void clearGroup() {
        group.reset(0);
        if (overflow != null) {
            overflow.close();
            overflow = null;
        }
    }
}
