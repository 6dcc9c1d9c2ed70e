package io.skein.planner.estimate;

import io.skein.core.plan.JoinKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many rows a join yields. The side with fewer values of a key is taken to have only values that the other has. */
public final class JoinSize {
    /** An anti join that seems to leave nothing usually leaves something. */
    private static final double LEAST_UNMATCHED = 0.1;

    /** If one side covers less than this share of the other's range, most of the other's values are never referred to. */
    private static final double NARROW_RANGE = 0.1;

    private JoinSize() {}

    /** The values of a key on each side. */
    public record Key(ColumnEstimate left, ColumnEstimate right) {
        double domain() {
            return left.domain() > right.domain() ? domain(left, right) : domain(right, left);
        }

        /**
         * A calendar has far more days than the facts that refer to it, and a filter on it asks for days in their time. So
         * such a key counts only for its values within the other side's range, or for as many as its side has left.
         */
        private static double domain(ColumnEstimate larger, ColumnEstimate smaller) {
            double share = (smaller.greatest() - smaller.least()) / (larger.greatest() - larger.least());
            return share < NARROW_RANGE
                    ? Math.max(Math.max(smaller.domain(), larger.distinct()), share * larger.domain())
                    : larger.domain();
        }
    }

    /** @param residual the selectivity of the conjuncts that are not keys */
    public static double rows(JoinKind kind, double left, double right, List<Key> keys, double residual) {
        double domain = domain(keys);
        double pairs = left * right / domain * residual;
        double rightValues = Math.min(
                right * residual,
                keys.stream().mapToDouble(key -> key.right.distinct()).reduce(1, (a, b) -> a * b));
        double matched = Math.min(1, rightValues / domain) * (residual < 1 ? 0.75 : 1);
        return Math.max(
                1,
                switch (kind) {
                    case INNER -> pairs;
                    case LEFT -> Math.max(left, pairs);
                    case FULL -> Math.max(Math.max(left, right), pairs);
                    case SEMI -> left * matched;
                    case ANTI -> left * Math.max(LEAST_UNMATCHED, 1 - matched);
                    case SINGLE, MARK -> left;
                    case RIGHT, RIGHT_SEMI, RIGHT_ANTI ->
                        throw new IllegalArgumentException("not a logical join: " + kind);
                });
    }

    /** Several keys between the same two tables are likely one composite key, with a value for each row of the smaller. */
    private static double domain(List<Key> keys) {
        double domain = 1;
        Map<List<ColumnEstimate.Source>, Double> byTables = new HashMap<>();
        for (Key key : keys) {
            ColumnEstimate.Source left = key.left.source();
            ColumnEstimate.Source right = key.right.source();
            if (left == null || right == null || keys.size() == 1) {
                domain *= key.domain();
            } else {
                double most = Math.min(left.rows(), right.rows());
                byTables.merge(
                        List.of(left, right), key.domain(), (a, b) -> Math.max(Math.max(a, b), Math.min(a * b, most)));
            }
        }
        return byTables.values().stream().reduce(domain, (a, b) -> a * b);
    }
}
