package io.skein.exec.operator.join;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.JoinSearch;
import io.skein.core.setting.Setting;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.type.key.OrderSummaries;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reduces the rows of one side to what an arm of a search compares: a hash of the equalities' operands, and a summary
 * for each of two bounds. A pair can satisfy the arm only if its hashes are equal and neither right summary is greater
 * than the left one. It serves one thread.
 */
final class ArmKeys {
    private static final long SEED = 0x61726d;

    private final boolean left;
    private final Evaluator[] operands;
    private final int[] allOperands;
    private final Batch values;
    private final RowHasher hasher;
    private final List<Evaluator> bounds = new ArrayList<>();
    private final List<OrderSummaries> summarizers = new ArrayList<>();
    private final long[][] summaries = new long[JoinSearch.Arm.MOST_BOUNDS][0];
    private long[] hashes = {};
    private boolean hashed;

    ArmKeys(JoinSearch.Arm arm, boolean left, Participant participant) {
        List<Expr> equated = Lists.map(arm.equalities(), equality -> left ? equality.left() : equality.right());
        boolean colliding = participant.execution().settings().get(Setting.DEBUG_COLLIDING_HASHES);
        this.left = left;
        this.operands = Evaluators.compileAll(equated, participant);
        this.allOperands = IntStream.range(0, operands.length).toArray();
        this.values = new Batch(new Vector[operands.length]);
        this.hasher = new RowHasher(
                Lists.map(equated, Expr::type),
                IntStream.of(allOperands).boxed().toList(),
                SEED,
                colliding);
        for (JoinSearch.Bound bound : arm.bounds()) {
            JoinSearch.Operand operand = left ? bound.left() : bound.right();
            SortKey order = new SortKey(0, bound.rightIsGreater(), operand.nullMatches() != left);
            bounds.add(Evaluators.compile(operand.value(), participant));
            summarizers.add(new OrderSummaries(operand.value().type(), order));
        }
    }

    /** Computes the hashes and the summaries of a batch. */
    void read(Batch batch) {
        int count = batch.size();
        hashed = succeeds(() -> hash(batch));
        hashes = hashes.length < count ? new long[count] : hashes;
        for (int bound = 0; bound < summaries.length; bound++) {
            if (bound < bounds.size()) {
                summarize(bound, batch);
            } else if (summaries[bound].length < count) {
                summaries[bound] = new long[count];
            }
        }
    }

    /** False if an operand of the equalities failed, which leaves the hashes meaningless. */
    boolean isHashed() {
        return hashed;
    }

    long[] hashes() {
        return hashes;
    }

    /** All zero for a bound that the arm lacks. */
    long[] summaries(int bound) {
        return summaries[bound];
    }

    private void hash(Batch batch) {
        int count = batch.size();
        boolean hasNulls = false;
        for (int operand = 0; operand < operands.length; operand++) {
            values.columns()[operand] = operands[operand].evaluate(batch);
            hasNulls |= values.column(operand).hasNulls();
        }
        hashes = hasher.hash(values.withSize(count));
        for (int row = 0; left && hasNulls && row < count; row++) {
            // NULL equals nothing, so the left rows that have one must not find all the right rows that do.
            hashes[row] ^= values.hasNull(allOperands, row) ? -1 : 0;
        }
    }

    private void summarize(int bound, Batch batch) {
        int count = batch.size();
        if (!succeeds(() ->
                summaries[bound] = summarizers.get(bound).of(bounds.get(bound).evaluate(batch), count))) {
            summaries[bound] = new long[count];
            Arrays.fill(summaries[bound], left ? Long.MAX_VALUE : Long.MIN_VALUE);
        }
    }

    /** If an operand fails, its test excludes no row of the batch, and the join's condition decides whether to fail. */
    private static boolean succeeds(Runnable evaluation) {
        try {
            evaluation.run();
            return true;
        } catch (SqlError failure) {
            if (!failure.state().isDataException()) {
                throw failure;
            }
            return false;
        }
    }
}
