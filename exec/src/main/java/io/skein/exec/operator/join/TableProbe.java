package io.skein.exec.operator.join;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.function.UnaryOperator;

/** Joins one left batch after another with a table. */
final class TableProbe {
    private final Plan.HashJoin plan;
    private final JoinKind kind;
    private final Participant participant;
    private final JoinTable table;
    private final RightSummary summary;
    private final int leftWidth;
    private final int rightCapacity;
    private final PairMatcher test;
    private final int[] testedColumns;
    private final int[] sources;
    private final LeftMatches matches;
    private final PairFinder finder;
    private final UnaryOperator<Batch> keyNumbering;
    private final Selection selection = new Selection();
    private final LongVector scratch = new LongVector();

    /** The vectors that the columns of pairs are gathered into, unless they can be borrowed. */
    private final Batch gathered;

    private final Batch pairs;
    private final Batch alone;
    private Batch left = Batch.END;
    private int capacity;
    private boolean aloneRowsDue;

    TableProbe(JoinSetup setup, JoinTable table, RightSummary summary) {
        this.plan = setup.plan();
        this.kind = plan.kind();
        this.participant = setup.participant();
        this.table = table;
        this.summary = summary;
        this.leftWidth = plan.left().types().size();
        this.rightCapacity = table.rowsPerBatch(participant);
        this.test = new PairMatcher(plan, table.index().keysToCompare(), participant);
        this.testedColumns = test.columns().stream().toArray();
        this.sources = setup.sourcesOfPairs(table.index().keysToCompare());
        this.matches = new LeftMatches(kind);
        this.finder = table.newFinder(setup);
        this.keyNumbering = table.newKeyNumbering();
        this.gathered = Batch.of(PairMatcher.typesOfPairs(plan));
        this.pairs = new Batch(new Vector[gathered.width()]);
        this.alone = Batch.of(plan.types());
    }

    LeftMatches matches() {
        return matches;
    }

    /** Begins a batch. Only if no other table follows for it are its rows without a match known as such. */
    void start(Batch batch, boolean lastTable) {
        left = batch;
        capacity = finder.keepsLeftOrder() ? rightCapacity : batch.repeatsThatFit(rightCapacity);
        finder.start(keyNumbering.apply(batch));
        if (kind.testsLeft() || kind.keepsUnmatchedLeft()) {
            aloneRowsDue = lastTable;
            matches.reset(batch.size());
        }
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
            int count = NotInlined.get(this::findMatches);
            if (count > 0 && kind.yieldsPairs()) {
                for (int column = 0; column < pairs.width(); column++) {
                    fetch(column, count, sources[column] != column);
                }
                return pairs.withSize(count);
            }
        }
        if (!aloneRowsDue) {
            return Batch.END;
        }
        aloneRowsDue = false;
        return NotInlined.get(this::aloneRows);
    }

    private int findMatches() {
        int found = kind.testsLeft() ? finder.findSome(capacity, matches) : finder.findAll(capacity);
        if (found == 0) {
            return 0;
        }
        for (int column : testedColumns) {
            fetch(column, found, false);
        }
        int[] selected = selection.withRoom(found);
        int count = test.select(pairs.withSize(found), finder.leftRows(), matches, selected);
        if (count < found) {
            finder.retain(selected, count);
        }
        if (kind.tracksRight()) {
            table.markMatched(finder.positions(), count);
        }
        return count;
    }

    /** Sets a column of the pairs. If every left row has just one, their columns are passed on as they are. */
    private void fetch(int column, int count, boolean sourceIsFetched) {
        int source = sources[column];
        Vector values = gathered.column(column);
        if (sourceIsFetched) {
            values = pairs.column(source);
        } else if (source >= leftWidth) {
            Vector read = values;
            NotInlined.run(() -> table.read(source - leftWidth, finder.positions(), count, read, scratch));
        } else if (count == left.size() && finder.keepsLeftOrder()) {
            values = left.column(source);
        } else {
            values.gather(left.column(source), finder.leftRows(), count);
        }
        pairs.columns()[column] = values;
    }

    private Batch aloneRows() {
        int[] rows = selection.withRoom(left.size());
        alone.reset(left.size());
        int count = matches.listAlone(rows);
        for (int i = 0; alone.width() > leftWidth && i < count; i++) {
            matches.writeAlone(rows[i], alone.columns(), leftWidth, i);
        }
        for (int column = 0; column < leftWidth; column++) {
            alone.column(column).gather(left.column(column), rows, count);
        }
        return count == 0 ? Batch.END : alone.withSize(count);
    }
}
