package io.skein.exec.join;

import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.type.Layout;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.List;
import java.util.stream.IntStream;

/** Joins one left batch after another with a table. */
final class TableProbe {
    private final Plan.HashJoin plan;
    private final JoinKind kind;
    private final Participant participant;
    private final JoinKeys keys;
    private final JoinTable table;
    private final RightSummary summary;
    private final int leftWidth;
    private final int rightCapacity;
    private final PairTest test;
    private final int[] testedColumns;
    private final int[] twinColumns;
    private final LeftMatches matches;
    private final PairFinder finder = new PairFinder();
    private final Selection selection = new Selection();
    private final Batch pairs;
    private final Batch output;

    private Batch left = Batch.END;
    private int capacity;
    private int entriesEach;
    private boolean aloneRowsDue;

    TableProbe(JoinSetup setup, JoinTable table, RightSummary summary) {
        this.plan = setup.plan();
        this.kind = plan.kind();
        this.participant = setup.participant();
        this.keys = setup.leftKeys();
        this.table = table;
        this.summary = summary;
        this.leftWidth = plan.left().types().size();
        this.rightCapacity = table.rowsPerBatch(participant);
        boolean exact = keys.codesAreExact() && !(summary.hasNullKey() && kind.keepsUnmatchedRight());
        this.test = new PairTest(plan, exact ? List.of() : plan.condition().keys(), participant);
        this.testedColumns = test.columns().stream().toArray();
        this.matches = new LeftMatches(kind);
        this.pairs = Batch.of(PairTest.typesOfPairs(plan));
        this.output = Batch.of(plan.types());
        this.twinColumns = twinColumns();
    }

    LeftMatches matches() {
        return matches;
    }

    /** Begins a batch. Only if no other table follows for it are its rows without a match known as such. */
    void start(Batch batch, boolean lastTable) {
        left = batch;
        entriesEach = 1;
        capacity = batch.repeatsThatFit(rightCapacity);
        aloneRowsDue = lastTable && (kind.testsLeft() || kind.keepsUnmatchedLeft());
        matches.reset(batch.size());
        finder.start(batch, keys, table.index());
        if (plan.condition().nullAware() && summary.rows() > 0) {
            Vector key = batch.column(plan.condition().keys().get(0).left());
            for (int row = 0; row < batch.size(); row++) {
                if (summary.hasNullKey() || key.isNull(row)) {
                    matches.doubt(row);
                }
            }
        }
    }

    /** The next rows that the batch yields, or {@link Batch#PENDING}, or {@link Batch#END} when it needs another. */
    Batch next() {
        while (finder.hasMore()) {
            if (participant.shouldYield()) {
                return Batch.PENDING;
            }
            int count = findMatches();
            if (count > 0 && kind.yieldsPairs()) {
                return pairRows(count);
            }
        }
        if (!aloneRowsDue) {
            return Batch.END;
        }
        aloneRowsDue = false;
        return aloneRows();
    }

    private int findMatches() {
        int found;
        if (kind.testsLeft()) {
            // One match settles a row, so a key with a million duplicates must not cost a batch of them.
            found = finder.findSome(table.index(), capacity, entriesEach, matches);
            entriesEach = Math.min(2 * entriesEach, capacity);
        } else {
            found = finder.findAll(table.index(), capacity);
        }
        if (found == 0) {
            return 0;
        }
        for (int column : testedColumns) {
            gather(column, found, pairs.column(column));
        }
        int[] selected = selection.withRoom(found);
        int count = test.select(pairs.withSize(found), finder.leftRows(), matches, selected);
        finder.retain(selected, count);
        for (int i = 0; kind.tracksRight() && i < count; i++) {
            table.markMatched(finder.references()[i]);
        }
        return count;
    }

    private Batch pairRows(int count) {
        for (int column = 0; column < output.width(); column++) {
            gather(twinColumns[column], count, output.column(column));
        }
        return output.withSize(count);
    }

    private void gather(int pairColumn, int count, Vector values) {
        if (pairColumn < leftWidth) {
            values.gather(left.column(pairColumn), finder.leftRows(), count);
        } else {
            table.store().gather(pairColumn - leftWidth, finder.references(), count, values);
        }
    }

    private Batch aloneRows() {
        int[] rows = selection.withRoom(left.size());
        output.reset(left.size());
        int count = 0;
        for (int row = 0; row < left.size(); row++) {
            if (matches.yieldsAlone(row)) {
                matches.writeAlone(row, output.columns(), leftWidth, count);
                rows[count++] = row;
            }
        }
        for (int column = 0; column < leftWidth; column++) {
            output.column(column).gather(left.column(column), rows, count);
        }
        return count == 0 ? Batch.END : output.withSize(count);
    }

    /** For each column of a pair, where best to read it: an integer key is the same on the left, which is in cache. */
    private int[] twinColumns() {
        int[] twins = IntStream.range(0, pairs.width()).toArray();
        for (JoinCondition.Key key : plan.condition().keys()) {
            if (plan.left().types().get(key.left()).layout() == Layout.LONG) {
                twins[leftWidth + key.right()] = key.left();
            }
        }
        return twins;
    }
}
