package io.skein.exec.operator.join;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.List;

/** A join that takes one left row at a time, asks for its candidates, and so keeps the order of the left input. */
abstract class RowByRowJoin implements Operator {
    private final JoinKind kind;
    private final Participant participant;
    private final Operator left;
    private final int leftWidth;
    private final PairMatcher test;
    private final int[] testedLeftColumns;
    private final LeftMatches matches;
    private final Batch pairs;
    private final Batch output;
    private final Selection repeats = new Selection();
    private final Selection selection = new Selection();
    private final int[] outputLeftRows = new int[Batch.MAX_ROWS];

    private Batch current = Batch.END;
    private int row;
    private boolean rowStarted;
    private int nextSelected;
    private int selectedCount;
    private int capacity;
    private int outputSize;

    RowByRowJoin(Plan.Join plan, Participant participant) {
        this.kind = plan.kind();
        this.participant = participant;
        this.left = participant.operator(plan.left());
        this.leftWidth = plan.left().types().size();
        this.test = new PairMatcher(plan, List.of(), participant);
        this.testedLeftColumns = test.columns().get(0, leftWidth).stream().toArray();
        this.matches = new LeftMatches(kind);
        this.pairs = Batch.of(PairMatcher.typesOfPairs(plan));
        this.output = Batch.of(plan.types());
    }

    /** Prepares the candidates of a left row. Returns false if it has to wait, and is then called again. */
    abstract boolean startRow(Batch batch, int leftRow);

    /** The next right rows whose keys agree with the left row's, as {@link Operator#next} gives them. */
    abstract Batch nextCandidates();

    /** Frees what the right side holds. */
    abstract void closeRight();

    @Override
    public final Batch next() {
        while (!participant.shouldYield()) {
            if (row == current.size()) {
                current = left.next();
                row = 0;
                if (!current.hasRows()) {
                    return current;
                }
                matches.reset(current.size());
                capacity = current.repeatsThatFit(participant.batchSize());
            }
            output.reset(capacity);
            outputSize = 0;
            boolean waiting = !joinRows();
            if (outputSize > 0) {
                for (int column = 0; column < leftWidth; column++) {
                    output.column(column).gather(current.column(column), outputLeftRows, outputSize);
                }
                return output.withSize(outputSize);
            }
            if (waiting) {
                break;
            }
        }
        return Batch.PENDING;
    }

    @Override
    public final void close() {
        closeRight();
        left.close();
        current = Batch.END;
        row = 0;
        rowStarted = false;
        nextSelected = 0;
        selectedCount = 0;
    }

    @Override
    public final void restrict(int column, KeyFilter filter) {
        if (column < leftWidth) {
            left.restrict(column, filter);
        }
    }

    /** Goes on until the output is full or the left batch is used up. Returns false if it has to wait instead. */
    private boolean joinRows() {
        // The reader may stop at this batch, so a scalar subquery must show now whether it has a second row.
        while (row < current.size() && ((outputSize < capacity && !output.isHeavy()) || isUnconfirmed())) {
            if (nextSelected < selectedCount) {
                addPair(selection.withRoom(selectedCount)[nextSelected++]);
                continue;
            }
            rowStarted = rowStarted || startRow(current, row);
            if (!rowStarted || participant.shouldYield()) {
                return false;
            }
            Batch candidates = matches.isSettled(row) ? Batch.END : nextCandidates();
            if (candidates.isPending()) {
                return false;
            }
            if (candidates.isEnd()) {
                finishRow();
            } else {
                testCandidates(candidates);
            }
        }
        return true;
    }

    private boolean isUnconfirmed() {
        return kind == JoinKind.SINGLE && rowStarted;
    }

    private void testCandidates(Batch candidates) {
        int count = candidates.size();
        int[] leftRows = repeats.repeated(row, count);
        for (int column : testedLeftColumns) {
            pairs.column(column).gather(current.column(column), leftRows, count);
        }
        System.arraycopy(candidates.columns(), 0, pairs.columns(), leftWidth, candidates.width());
        int selected = test.select(pairs.withSize(count), leftRows, matches, selection.withRoom(count));
        selectedCount = kind.yieldsPairs() ? selected : 0;
        nextSelected = 0;
    }

    private void addPair(int pair) {
        for (int column = leftWidth; column < output.width(); column++) {
            output.column(column).copyRow(outputSize, pairs.column(column), pair);
        }
        outputLeftRows[outputSize++] = row;
    }

    private void finishRow() {
        if (matches.yieldsAlone(row)) {
            matches.writeAlone(row, output.columns(), leftWidth, outputSize);
            outputLeftRows[outputSize++] = row;
        }
        row++;
        rowStarted = false;
    }
}
