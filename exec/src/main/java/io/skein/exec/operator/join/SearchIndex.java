package io.skein.exec.operator.join;

import io.skein.core.catalog.Lists;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinSearch;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.schedule.Strand;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Finds rows by a {@link JoinSearch}, with an index for each of its arms. */
final class SearchIndex implements JoinIndex {
    private final JoinSetup setup;
    private final JoinTable table;
    private final List<JoinSearch.Arm> arms;
    private final List<ArmIndex> indexes;

    SearchIndex(JoinSetup setup, JoinTable table, MemoryAccount memory) {
        this.setup = setup;
        this.table = table;
        this.arms = setup.plan().condition().search().arms();
        this.indexes = Lists.map(arms, arm -> new ArmIndex(arm, table.rows(), memory));
    }

    /** Rows keep the order of their arrival. */
    @Override
    public BiConsumer<Batch, int[]> admit(int party, TableShare share, int rowsBefore) {
        AtomicInteger nextPosition = new AtomicInteger(rowsBefore);
        return (batch, positions) -> {
            int first = nextPosition.getAndAdd(batch.size());
            for (int row = 0; row < batch.size(); row++) {
                positions[row] = first + row;
            }
        };
    }

    /** The participant that made the table does all the work, since the expressions are bound to it. */
    @Override
    public void fill(Strand strand) {
        Participant participant = setup.participant();
        if (strand != participant.strand()) {
            return;
        }
        List<ArmKeys> keys = Lists.map(arms, arm -> new ArmKeys(arm, false, participant));
        Batch rows = Batch.of(setup.plan().right().types());
        Selection positions = new Selection();
        LongVector scratch = new LongVector();
        int step = table.rowsPerBatch(participant);
        for (int first = 0; first < table.rows(); first += step) {
            strand.checkCancelled();
            int count = Math.min(step, table.rows() - first);
            for (int column = 0; column < rows.width(); column++) {
                table.read(column, positions.range(first, count), count, rows.column(column), scratch);
            }
            for (int arm = 0; arm < arms.size(); arm++) {
                keys.get(arm).read(rows.withSize(count));
                indexes.get(arm).add(first, count, keys.get(arm));
            }
        }
        indexes.forEach(index -> index.build(strand));
    }

    @Override
    public List<JoinCondition.Key> keysToCompare() {
        return setup.plan().condition().keys();
    }

    @Override
    public PairFinder newFinder(JoinKeys leftKeys, Participant participant) {
        return new SearchWalk(indexes, Lists.map(arms, arm -> new ArmKeys(arm, true, participant)));
    }

    @Override
    public String describe() {
        return "Rows Indexed: " + table.rows();
    }
}
