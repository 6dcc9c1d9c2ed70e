package io.skein.exec.operator.join;

import io.skein.core.plan.JoinCondition;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.schedule.Strand;
import java.util.List;
import java.util.function.BiConsumer;

/** Gives each row of a table its position, and finds the positions of the rows that may match a left row. */
sealed interface JoinIndex permits JoinHashIndex, RankIndex, SearchIndex {
    /**
     * Begins to take in one participant's rows, and returns what writes the positions of each of its batches in turn.
     *
     * @param rowsBefore those of the participants before it
     */
    BiConsumer<Batch, int[]> admit(int party, TableShare share, int rowsBefore);

    /** Once all rows have been admitted, all participants do this at once. */
    default void fill(Strand strand) {}

    /** Frees what only building needed. */
    default void finish() {}

    /** The keys in which the rows that it finds may still differ from the left row. */
    List<JoinCondition.Key> keysToCompare();

    PairFinder newFinder(JoinKeys leftKeys, Participant participant);

    /** As EXPLAIN prints it. */
    String describe();
}
